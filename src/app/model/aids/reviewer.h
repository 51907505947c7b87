/* The review of the game (core/review.h). It shows the board as it stood at a moment or at any
 * move, and leaves the game as it is. Of an unfinished game it judges nothing until it is asked. */
#pragma once

#include "app/model/aids/aid.h"
#include "core/review.h"

#define NF_TYPE_REVIEWER (nf_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (NfReviewer, nf_reviewer, NF, REVIEWER, NfAid)

/* Only the functions below change it. */
struct _NfReviewer
{
  NfAid parent_instance;
  NfReview *review;       /* NULL while it is thinking */
  const NfMoment *moment; /* (nullable) the one on show */
  guint place; /* an index of the review's moves, or their number for the game as it stands now */

  /*< private >*/
  NfDocument *document;
  GCancellable *job;
  gboolean is_judging;
};

/* It starts thinking at once. */
NfAid *nf_reviewer_new (NfDocument *document);

/* Whether the review's judgements and moments may be shown. */
gboolean nf_reviewer_is_judging (NfReviewer *self);

void nf_reviewer_show_moment (NfReviewer *self, guint index);
void nf_reviewer_show_place (NfReviewer *self, guint place);

/* The technique to learn from what is on show, or NF_TECHNIQUE_NONE. */
NfTechnique nf_reviewer_get_lesson (NfReviewer *self);
gboolean nf_reviewer_can_try_again (NfReviewer *self);
/* Opens a second game from what is on show, which is the end of @self. */
void nf_reviewer_try_again (NfReviewer *self);
