#include "picture/attempt.h"

#include "core/notes.h"
#include "engine/engine.h"
#include "picture/marks/marks.h"

enum
{
  FEWEST_DIGITS = 4,
  MOST_VARIANT_CLUES = 35,
};

static gboolean
reaches_all_sides (NfCellSet filled)
{
  for (int index = 0; index < NF_SIDE; index += NF_SIDE - 1)
    if (!nf_cells_overlap (filled, nf_unit_sets[nf_unit_at (NF_UNIT_ROW, index)])
        || !nf_cells_overlap (filled, nf_unit_sets[nf_unit_at (NF_UNIT_COLUMN, index)]))
      return FALSE;
  return TRUE;
}

/* 0 for a calendar, a crossword or part of a larger grid. */
static double
rate_reading (const NfPlacement *placement, const NfSight *sight, const NfSettlement *settlement)
{
  const NfGrid *clues = &settlement->game.puzzle.clues;
  const NfCellSet filled = nf_grid_filled_cells (clues);
  const int count = nf_cells_count (filled);
  const NfLineSupport *lines = &placement->support;
  double foreign = 0, unsure = 0;

  if (count < FEWEST_DIGITS)
    return 0;
  NF_FOR_EACH_CELL (cell, filled)
    {
      foreign += (double) sight->cells[cell].is_foreign / count;
      unsure += (1.0 - nf_cell_confidence (&sight->cells[cell])) / count;
    }

  const double clashing = (double) nf_cells_count (nf_grid_clashing_cells (clues)) / count;
  const gboolean is_ruled = lines->weakest > 0.45 && lines->beyond < 0.7 * lines->weakest;
  const gboolean has_sudoku_lines =
      is_ruled && foreign < 0.25 && unsure < 0.25 && clashing < (lines->boxes > 0.1 ? 0.45 : 0.3);
  const gboolean has_sudoku_digits = count >= NF_FEWEST_CLUES + 3 && foreign < 0.08 && unsure < 0.1
                                     && clashing < 0.17 && reaches_all_sides (filled);

  if (!(settlement->has_one_solution && foreign < 0.4) && !has_sudoku_lines && !has_sudoku_digits)
    return 0;

  /* Size counts, since yesterday's solution is often printed small beside the puzzle. */
  return nf_placement_size (placement) * (settlement->has_one_solution ? 1.4 : 1)
         * (1 - clashing / 2) * (1 - foreign) * (1 - unsure) * (2 + lines->mean + lines->boxes)
         * MIN (count, NF_FEWEST_CLUES);
}

NfGridAttempt
nf_attempt_grid (const NfPyramid *pyramid, const NfPlacement *placement)
{
  NfGridAttempt attempt = { .placement = *placement };
  const gboolean is_square_on = nf_placement_is_square_on (placement);
  g_autoptr (NfPicture) straight =
      nf_placement_straighten (placement, pyramid, NF_CUT_CELL, NF_CUT_MARGIN);
  g_autofree NfCutGrid *grid = nf_cut_grid (straight, is_square_on);
  const int turns = nf_count_turns (grid);
  NfSight sight;

  if (turns > 0)
    {
      for (int i = 0; i < turns; i++)
        nf_placement_turn (&attempt.placement);
      nf_picture_unref (straight);
      g_free (grid);
      straight = nf_placement_straighten (&attempt.placement, pyramid, NF_CUT_CELL, NF_CUT_MARGIN);
      grid = nf_cut_grid (straight, is_square_on);
    }
  nf_sight_init (&sight, grid);
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (sight.cells[cell].has_marks)
      nf_cells_add (&attempt.marked, cell);
  attempt.has_regions = nf_has_drawn_regions (straight, &sight);
  attempt.settlement = nf_settle (&sight, attempt.has_regions);
  attempt.merit = rate_reading (&attempt.placement, &sight, &attempt.settlement);
  return attempt;
}

gboolean
nf_grid_attempt_is_trusted (const NfGridAttempt *attempt)
{
  const NfLineSupport *lines = &attempt->placement.support;

  return attempt->merit > 0
         && (attempt->settlement.has_one_solution
             || (lines->weakest > 0.65 && lines->beyond < 0.7 * lines->weakest));
}

/* Marks that could not be read may be anything. They must not make the others seem partial, nor a
 * pair of Snyder's seem to miss its digit's place. */
static void
interpret_notes (NfPictureReading *reading)
{
  NfGame *game = &reading->game;
  const NfCellSet unread = reading->unread_marks;
  const NfGrid solution = nf_engine_solve_grid (&game->puzzle.clues).solution;

  nf_notes_fill (game, unread);
  nf_notes_interpret (game);
  NF_FOR_EACH_CELL (cell, unread)
    {
      const NfCellSet box = nf_unit_sets[nf_cell_units[cell][NF_UNIT_BOX]];

      NF_FOR_EACH_CELL (other, nf_cells_without (box, game->memory.complete))
        if (solution.digits[cell] != 0
            && nf_digits_has (game->notes.in[other], solution.digits[cell])
            && !nf_digits_has (game->notes.in[other], solution.digits[other]))
          nf_cells_add (&reading->unread_marks, other);
    }
  NF_FOR_EACH_CELL (cell, reading->unread_marks)
    nf_notes_erase (game, cell);
}

NfPictureReading *
nf_grid_attempt_finish (const NfGridAttempt *attempt, const NfPyramid *pyramid)
{
  const NfGrid digits = nf_game_grid (&attempt->settlement.game);
  const NfCellSet filled = nf_grid_filled_cells (&digits);
  const int clues = nf_cells_count (nf_grid_filled_cells (&attempt->settlement.game.puzzle.clues));
  NfPictureReading *reading = g_new (NfPictureReading, 1);

  *reading = (NfPictureReading){
    .game = attempt->settlement.game,
    .doubtful = attempt->settlement.doubtful,
    .changed = attempt->settlement.changed,
    .unread_marks = nf_cells_without (attempt->marked, filled),
    .may_be_variant = attempt->has_regions && !attempt->settlement.has_one_solution
                      && clues <= MOST_VARIANT_CLUES,
    .straight = nf_placement_straighten (&attempt->placement, pyramid, NF_MARKS_CELL, 0),
  };
  memcpy (reading->corners, attempt->placement.corners, sizeof reading->corners);

  /* A variant's small digits may be the sums of cages. */
  if (!nf_cells_is_empty (reading->unread_marks) && !reading->may_be_variant
      && nf_placement_is_square_on (&attempt->placement))
    nf_read_marks (reading->straight, nf_cells_without (NF_ALL_CELLS, filled), &reading->game.notes,
                   &reading->unread_marks);
  if (nf_game_has_notes (&reading->game))
    interpret_notes (reading);
  return reading;
}
