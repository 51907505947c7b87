#include "game/note-taker.h"

#include "logic/logic.h"
#include "support/puzzles.h"

typedef struct
{
  NfHistory *history;
  NfPosition seen;
  NfCandidate omitted;
} Taker;

static void
note (const Taker *taker, int cell, int digit)
{
  const NfGame *game = &nf_history_get_current (taker->history)->game;

  if (!nf_digits_has (game->notes.in[cell], digit)
      && (cell != taker->omitted.cell || digit != taker->omitted.digit))
    play_move (taker->history,
               &(NfMove){ .kind = NF_MOVE_TOGGLE_NOTE, .cell = cell, .digit = digit });
}

static void
note_cells (const Taker *taker, NfCellSet cells, gboolean only_pairs)
{
  NF_FOR_EACH_CELL (cell, cells)
    if (!only_pairs || nf_digits_count (taker->seen.candidates.in[cell]) == 2)
      NF_FOR_EACH_DIGIT (digit, taker->seen.candidates.in[cell])
        note (taker, cell, digit);
}

static void
note_digits (const Taker *taker, NfCellSet cells, gboolean only_pairs)
{
  for (int digit = 1; digit <= NF_SIDE; digit++)
    for (int box = nf_unit_at (NF_UNIT_BOX, 0); box < NF_UNITS; box++)
      {
        const NfCellSet places =
            nf_cells_and (nf_candidates_places (&taker->seen.candidates, digit), nf_unit_sets[box]);

        if (!only_pairs || nf_cells_count (places) == 2)
          NF_FOR_EACH_CELL (cell, nf_cells_and (places, cells))
            note (taker, cell, digit);
      }
}

static void
see_pointing_pairs (NfPosition *position)
{
  g_autoptr (GPtrArray) steps =
      nf_logic_find_hints (position, nf_technique_bit (NF_TECHNIQUE_POINTING), NULL, NULL);

  for (guint i = 0; i < steps->len; i++)
    nf_step_apply (steps->pdata[i], position);
}

void
take_notes_except (NfHistory *history, NoteStyle style, NfCandidate omitted)
{
  Taker taker = { history, nf_game_board (&nf_history_get_current (history)->game), omitted };

  if (style == STYLE_SHARP_SNYDER)
    see_pointing_pairs (&taker.seen);
  if (style == STYLE_FILLED)
    play_move (history, &(NfMove){ .kind = NF_MOVE_FILL_NOTES });
  if (style == STYLE_BY_CELL || style == STYLE_PAIRS || style == STYLE_PAIRS_THEN_SNYDER)
    note_cells (&taker, NF_ALL_CELLS, style != STYLE_BY_CELL);
  if (style == STYLE_BY_DIGIT || (style >= STYLE_SNYDER && style != STYLE_BY_BOX))
    note_digits (&taker, NF_ALL_CELLS, style != STYLE_BY_DIGIT);
  if (style == STYLE_SNYDER_THEN_PAIRS)
    note_cells (&taker, NF_ALL_CELLS, TRUE);
  for (int box = 0; style == STYLE_BY_BOX && box < NF_SIDE; box++)
    (box % 3 == 0 ? note_digits : note_cells) (&taker, nf_unit_sets[nf_unit_at (NF_UNIT_BOX, box)],
                                               box % 3 != 1);
  for (int cell = 0; style == STYLE_PATCHWORK && cell < NF_CELLS; cell++)
    if ((cell + nf_cell_row (cell)) % 3 != 0)
      note_cells (&taker, nf_cells_of (cell), FALSE);
}

void
take_notes (NfHistory *history, NoteStyle style)
{
  take_notes_except (history, style, (NfCandidate){ 0 });
}
