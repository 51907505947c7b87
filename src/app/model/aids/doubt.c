#include "app/model/aids/doubt.h"

#include "words/game-text.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (NfDoubt, nf_doubt, NF_TYPE_AID)

/* With a rim of its neighbours, since handwriting strays over the lines. */
static NfPicture *
cut_patch (const NfPicture *straight, int cell)
{
  const int pitch = straight->width / NF_SIDE, rim = pitch / 8, side = pitch + 2 * rim;
  const int left = CLAMP (nf_cell_column (cell) * pitch - rim, 0, straight->width - side);
  const int top = CLAMP (nf_cell_row (cell) * pitch - rim, 0, straight->height - side);
  NfPicture *patch = nf_picture_new (side, side);

  for (int y = 0; y < side; y++)
    memcpy (nf_picture_pixel (patch, 0, y), nf_picture_pixel (straight, left, top + y),
            (gsize) side * NF_CHANNELS);
  return patch;
}

NfAid *
nf_doubt_new (NfDocument *document)
{
  const NfPictureReading *reading = nf_document_get_origin (document)->reading;
  const int cell = nf_cells_first (nf_find_misread_suspects (nf_document_get_unsure (document),
                                                             nf_document_get_game (document),
                                                             nf_document_get_mistakes (document)));

  if (cell == NF_NO_CELL)
    return NULL;

  NfDoubt *self = g_object_new (NF_TYPE_DOUBT, NULL);

  self->game = *nf_document_get_game (document);
  self->cell = cell;
  self->patch = reading != NULL ? cut_patch (reading->straight, cell) : NULL;
  return NF_AID (self);
}

static void
nf_doubt_describe (NfAid *aid, NfAidPage *page)
{
  NfDoubt *self = NF_DOUBT (aid);
  const gboolean is_clue = self->game.puzzle.clues.digits[self->cell] != 0;

  page->title = g_strdup (_ ("Check"));
  page->text = nf_doubt_question (&self->game, self->cell);
  page->detail = g_strdup (is_clue ? _ ("If not, correct it among the clues.")
                                   : _ ("If not, type the digit that you wrote, or erase it."));
  page->picture = self->patch;
  page->next = _ ("Yes, Go On");
  page->next_action = "win.confirm-reading";
  page->offers = is_clue ? NF_OFFER_CLUES : 0;
}

static void
nf_doubt_mark (NfAid *aid, NfScene *scene)
{
  scene->doubtful = nf_cells_of (NF_DOUBT (aid)->cell);
}

static gboolean
nf_doubt_follow (NfAid *aid, const NfGame *game)
{
  return nf_game_equal (game, &NF_DOUBT (aid)->game);
}

static void
nf_doubt_finalize (GObject *object)
{
  g_clear_pointer (&NF_DOUBT (object)->patch, nf_picture_unref);
  G_OBJECT_CLASS (nf_doubt_parent_class)->finalize (object);
}

static void
nf_doubt_class_init (NfDoubtClass *klass)
{
  NfAidClass *aid_class = NF_AID_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nf_doubt_finalize;
  aid_class->describe = nf_doubt_describe;
  aid_class->mark = nf_doubt_mark;
  aid_class->follow = nf_doubt_follow;
}

static void
nf_doubt_init (NfDoubt *self)
{
}
