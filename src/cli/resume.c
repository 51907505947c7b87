#include "cli/resume.h"

#include "diagnosis/mistakes.h"
#include "picture/reading.h"
#include "words/game-text.h"

#include <glib/gi18n.h>

static void
leave_out_mistakes (NfGame *game, const NfInputItem *item)
{
  NfMistakes mistakes;

  nf_mistakes_find (game, &mistakes);
  if (!nf_mistakes_exist (&mistakes))
    return;

  const NfPictureReading *reading = item->record->reading;
  const NfCellSet suspects =
      reading != NULL ? nf_picture_reading_find_suspects (reading, &mistakes) : NF_NO_CELLS;
  g_autofree char *where = nf_mistakes_text (&mistakes, NF_CHECK_WHERE);
  /* Translators: sentences that say where the mistakes are. */
  g_autofree char *warning = g_strdup_printf (_ ("mistakes are left out. %s"), where);

  nf_input_item_warn (
      item,
      nf_cells_is_empty (suspects)
          ? warning
          : _ (
              "digits that do not fit are left out, and may have been misread; “ninefold-cli check” shows which"));
  nf_mistakes_remove (&mistakes, game);
}

NfPuzzle
nf_resume (const NfInputItem *item)
{
  NfGame game = item->record->game;

  if (!nf_game_has_work (&game))
    return game.puzzle;
  leave_out_mistakes (&game, item);
  return nf_game_puzzle_left (&game);
}
