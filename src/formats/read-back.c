#include "formats/read-back.h"

#include "core/fact.h"
#include "core/notes.h"
#include "formats/reader.h"
#include "formats/writer.h"

#include <glib/gi18n.h>

static NfFactId
name_first (NfCellSet cells)
{
  return nf_fact_id (nf_fact_for_cell (nf_cells_first (cells)));
}

char *
nf_pencil_marks_loss (const NfPosition *position)
{
  g_autofree char *text = nf_write_pencil_marks (position);
  NfGame read;

  if (!nf_read_one_game (text, strlen (text), &read))
    return g_strdup (_ ("These pencil marks cannot be opened again."));

  const NfCellSet before = nf_grid_filled_cells (&position->grid);
  const NfCellSet after = nf_grid_filled_cells (&read.puzzle.clues);
  const NfCellSet emptied = nf_cells_without (before, after);
  const NfCellSet filled = nf_cells_without (after, before);
  const int n_emptied = nf_cells_count (emptied);
  const int n_filled = nf_cells_count (filled);
  GString *loss = g_string_new (NULL);

  if (n_emptied > 0)
    g_string_append_printf (
        loss,
        /* Translators: a count, and a cell such as r1c1. */
        ngettext ("Opened again, %d digit that clashes, in %s, will be a pencil mark.",
                  "Opened again, %d digits that clash, the first in %s, will be pencil marks.",
                  n_emptied),
        n_emptied, name_first (emptied).text);
  if (n_emptied > 0 && n_filled > 0)
    g_string_append_c (loss, '\n');
  if (n_filled > 0)
    g_string_append_printf (
        loss,
        /* Translators: a count, and a cell such as r1c1. */
        ngettext ("Opened again, %d lone pencil mark, in %s, will be a clue.",
                  "Opened again, %d lone pencil marks, the first in %s, will be clues.", n_filled),
        n_filled, name_first (filled).text);
  return g_string_free (loss, loss->len == 0);
}

char *
nf_game_line_loss (const NfGame *game)
{
  g_autofree char *line = nf_write_game_line (game);
  NfGame read;

  if (!nf_read_one_game (line, strlen (line), &read))
    g_return_val_if_reached (NULL);
  if (game->puzzle.has_marks)
    return g_strdup (_ ("The puzzle’s own pencil marks will come back as notes."));
  if (nf_notes_are_partial (game))
    return g_strdup (_ (
        "The line cannot hold partial notes, which list only some of a cell’s candidates. They are left out."));
  if (nf_game_equal (game, &read))
    return NULL;
  return g_strdup (
      nf_game_has_notes (&read)
          ? _ (
              "The line holds only what the notes rule out, so every blank cell will come back with its other candidates.")
          : _ (
              "The line holds only what the notes rule out. These rule out nothing, so they will not come back."));
}
