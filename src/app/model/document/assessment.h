/* The verdict on a document's clues, and their rating, worked out off the UI thread after every
 * edit. Its signal "changed" tells of either, and of a flip between solutions. */
#pragma once

#include "app/model/document/document.h"
#include "core/technique.h"
#include "diagnosis/later-digits.h"

#define NF_TYPE_ASSESSMENT (nf_assessment_get_type ())
G_DECLARE_FINAL_TYPE (NfAssessment, nf_assessment, NF, ASSESSMENT, GObject)

/* Only the functions below change it. */
struct _NfAssessment
{
  GObject parent_instance;
  NfVerdict *verdict;  /* on the document as it is now; NULL while that is not known */
  NfLaterDigits later; /* those that spoilt the puzzle; none while its verdict is not whole */
  int sample;          /* which of the verdict's sample solutions is on show, or NF_NO_SAMPLE */

  /*< private >*/
  NfDocument *document;
  GCancellable *cancellable;
  NfVerdict *stale_verdict;
  NfRating rating;
  gboolean rated;
  gboolean typing; /* into an empty grid, and not yet at its end */
};

enum
{
  NF_NO_SAMPLE = -1
};

NfAssessment *nf_assessment_new (NfDocument *document);
/* The puzzle has changed. After an edit, as against an opening, the old verdict stays for a moment.
 */
void nf_assessment_start (NfAssessment *self, gboolean was_opened);

/* (transfer none) (nullable): the verdict, or else the one from before the last edit. Showing it
 * for those few milliseconds keeps the window from flickering at every key. */
const NfVerdict *nf_assessment_get_latest_verdict (NfAssessment *self);
/* (transfer none) (nullable) */
const NfRating *nf_assessment_get_rating (NfAssessment *self);

/* Whether the clues are being typed, are right so far, and cannot be complete yet. There is no use
 * in telling of their many solutions. */
gboolean nf_assessment_is_premature (NfAssessment *self);
/* The last cell has been typed, so the verdict is due whatever it is. */
void nf_assessment_end_typing (NfAssessment *self);

void nf_assessment_set_sample (NfAssessment *self, int sample);
