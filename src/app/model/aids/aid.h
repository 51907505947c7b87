/* Something that helps the player: a hint, a check, an exercise or the review. The workspace has
 * at most one, which lives only while it is on show. Each says what the panel and the board are to
 * show.
 *
 * Signals:
 *   changed  its page, or what it marks on the board, differs */
#pragma once

#include "app/model/document/document.h"
#include "render/scene.h"

#define NF_TYPE_AID (nf_aid_get_type ())
G_DECLARE_DERIVABLE_TYPE (NfAid, nf_aid, NF, AID, GObject)

/* The buttons that a page can have beside the one that goes on. */
typedef enum
{
  NF_OFFER_NOTHING = 0,
  NF_OFFER_PREVIOUS = 1 << 0,
  NF_OFFER_GO_BACK = 1 << 1,
  NF_OFFER_APPLY = 1 << 2,
  NF_OFFER_EXPLAIN = 1 << 3,
  NF_OFFER_TECHNIQUES = 1 << 4,
  NF_OFFER_CLUES = 1 << 5,
  NF_OFFER_ASIDES = 1 << 6,
} NfOffers;

/* All but the title may be left out. The texts are plain. */
typedef struct
{
  char *title;
  char *text;
  char *detail;
  char *spoken; /* for somebody who cannot see the panel, where the text is not enough */

  NfPicture *picture; /* (unowned) that the text asks about */

  NfStep *step; /* (unowned), taken in @position */
  const NfPosition *position;
  NfStep *sketch;           /* (unowned): without a step, an unfinished one that is only drawn */
  gboolean hides_technique; /* only the step's links are shown */

  const char *next; /* the label of the button that goes on */
  const char *next_action;
  NfOffers offers;
} NfAidPage;

struct _NfAidClass
{
  GObjectClass parent_class;

  void (*describe) (NfAid *self, NfAidPage *page);
  void (*mark) (NfAid *self, NfScene *scene);
  /* These may be left out. Without @follow, any change of the game ends the aid. */
  void (*advance) (NfAid *self);
  gboolean (*follow) (NfAid *self, const NfGame *game);
};

/* Fills @page, which the caller clears. */
void nf_aid_describe (NfAid *self, NfAidPage *page);
/* Adds to @scene, which shows the game, as much as it has given away. */
void nf_aid_mark (NfAid *self, NfScene *scene);
/* Gives a little more away. */
void nf_aid_advance (NfAid *self);
/* The game has changed. FALSE where that is the end of the aid. */
gboolean nf_aid_follow (NfAid *self, const NfGame *game);

/* For the aids themselves. */
void nf_aid_emit_changed (gpointer self);

void nf_aid_page_clear (NfAidPage *page);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfAidPage, nf_aid_page_clear)
