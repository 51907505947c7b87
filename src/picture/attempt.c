#include "picture/attempt.h"

#include "core/notes.h"
#include "picture/judge/clues.h"
#include "picture/judge/merit.h"
#include "picture/judge/regions.h"
#include "picture/marks/marks.h"

enum
{
  MOST_VARIANT_CLUES = 35
};

static NfPicture *
straighten (const NfPyramid *pyramid, const NfPlacement *placement)
{
  return nf_placement_straighten (placement, pyramid, NF_CUT_CELL, NF_CUT_MARGIN);
}

NfGridAttempt
nf_attempt_grid (const NfPyramid *pyramid, NfDigitNet *net, const NfPlacement *placement)
{
  NfGridAttempt attempt = { .placement = *placement };
  const gboolean is_square_on = nf_placement_is_square_on (placement);
  g_autoptr (NfPicture) straight = straighten (pyramid, placement);
  g_autofree NfCutGrid *grid = nf_cut_grid (straight, is_square_on);
  const int turns = nf_count_turns (net, grid);
  NfSight sight;

  if (turns > 0)
    {
      for (int i = 0; i < turns; i++)
        nf_placement_turn (&attempt.placement);
      nf_picture_unref (straight);
      g_free (grid);
      straight = straighten (pyramid, &attempt.placement);
      grid = nf_cut_grid (straight, is_square_on);
    }
  nf_sight_init (&sight, net, grid);
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (sight.cells[cell].has_marks)
      nf_cells_add (&attempt.marked, cell);
  attempt.has_regions = nf_has_drawn_regions (straight, &sight);
  attempt.settlement = nf_settle (&sight, attempt.has_regions);
  attempt.merit = nf_rate_reading (&attempt.placement, &sight, &attempt.settlement);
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
  const NfGrid solution = nf_try_clues (&game->puzzle.clues).solution;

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
nf_grid_attempt_finish (const NfGridAttempt *attempt, const NfPyramid *pyramid, NfDigitNet *net)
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
    nf_read_marks (reading->straight, net, nf_cells_without (NF_ALL_CELLS, filled),
                   &reading->game.notes, &reading->unread_marks);
  if (nf_game_has_notes (&reading->game))
    interpret_notes (reading);
  return reading;
}
