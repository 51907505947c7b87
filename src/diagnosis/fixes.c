#include "diagnosis/fixes.h"

#include "engine/engine.h"

#include <string.h>

static void
add_fix (GArray *fixes, NfFix fix)
{
  g_array_append_val (fixes, fix);
}

/* Exchanges the contents of two cells side by side. A clue that moves is listed first. */
static void
add_exchange (GArray *fixes, const NfGrid *clues, NfCellSet suspects, int a, int b)
{
  const int from = clues->digits[a] != 0 ? a : b;
  const int to = a + b - from;

  if (clues->digits[a] != clues->digits[b]
      && (nf_cells_has (suspects, a) || nf_cells_has (suspects, b)))
    add_fix (fixes,
             (NfFix){ .slip = clues->digits[to] != 0 ? NF_SLIP_SWAPPED : NF_SLIP_ONE_CELL_OFF,
                      .n_edits = 2,
                      .edits = { { from, clues->digits[to] }, { to, clues->digits[from] } } });
}

/* A blank that was left out or typed twice shifts the rest of its row, or of the grid. */
static void
add_shift (GArray *repairs, NfFix fix, const NfGrid *clues, const NfGrid *repaired)
{
  if (nf_grid_equal (clues, repaired) || nf_grid_has_clash (repaired))
    return;
  NF_FOR_EACH_CELL (cell, nf_grid_differences (clues, repaired))
    fix.edits[fix.n_edits++] = (NfCandidate){ cell, repaired->digits[cell] };
  g_array_append_val (repairs, fix);
}

/* Whoever left a blank out ended a cell early, so @last is blank. */
static void
add_shift_right (GArray *repairs, const NfGrid *clues, int first, int last)
{
  NfGrid repaired = *clues;

  if (clues->digits[first] == 0 || clues->digits[last] != 0)
    return;
  memcpy (&repaired.digits[first + 1], &clues->digits[first], last - first);
  repaired.digits[first] = 0;
  add_shift (repairs, (NfFix){ .slip = NF_SLIP_BLANK_LEFT_OUT, .first = first, .last = last },
             clues, &repaired);
}

/* A blank too many pushed what belongs in @last off the end, and that may have been any clue. Where
 * only blanks came after it, the loss is all that shows. */
static void
add_shifts_left (GArray *repairs, const NfGrid *clues, int first, int last)
{
  const gboolean moves_clues = clues->digits[first] != 0;
  NfGrid repaired = *clues;

  if (clues->digits[first - 1] != 0 || (!moves_clues && first != last))
    return;
  memcpy (&repaired.digits[first - 1], &clues->digits[first], last - first + 1);
  repaired.digits[last] = 0;
  if (nf_grid_has_clash (&repaired))
    return;
  for (int lost = 0; lost <= NF_SIDE; lost++)
    {
      const NfFix fix = { .slip = moves_clues ? NF_SLIP_BLANK_TWICE : NF_SLIP_PUSHED_OFF,
                          .first = first,
                          .last = last,
                          .lost = lost };

      repaired.digits[last] = lost;
      add_shift (repairs, fix, clues, &repaired);
    }
}

/* Those that end at the end of the cells from @start to @last. */
static void
add_shifts (GArray *repairs, const NfGrid *clues, int start, int last)
{
  for (int first = start; first <= last; first++)
    {
      add_shift_right (repairs, clues, first, last);
      if (first > start)
        add_shifts_left (repairs, clues, first, last);
    }
}

static GArray *
list_repairs (const NfPuzzle *puzzle, NfCellSet suspects)
{
  const NfGrid *clues = &puzzle->clues;
  GArray *repairs = g_array_new (FALSE, FALSE, sizeof (NfFix));

  NF_FOR_EACH_CELL (cell, suspects)
    for (int digit = 0; digit <= NF_SIDE; digit++)
      if (digit != clues->digits[cell])
        add_fix (repairs, (NfFix){ .slip = digit != 0 ? NF_SLIP_WRONG_DIGIT : NF_SLIP_EXTRA_CLUE,
                                   .n_edits = 1,
                                   .edits = { { cell, digit } } });
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      if (nf_cell_column (cell) < NF_SIDE - 1)
        add_exchange (repairs, clues, suspects, cell, cell + 1);
      if (nf_cell_row (cell) < NF_SIDE - 1)
        add_exchange (repairs, clues, suspects, cell, cell + NF_SIDE);
    }

  /* Marks would not move with the clues. A shift gives back one clue at most. */
  if (puzzle->has_marks || nf_cells_count (nf_grid_filled_cells (clues)) + 1 < NF_FEWEST_CLUES)
    return repairs;
  for (int row = 0; row < NF_SIDE; row++)
    add_shifts (repairs, clues, nf_cell_at (row, 0), nf_cell_at (row, NF_SIDE - 1));
  add_shifts (repairs, clues, 0, NF_CELLS - 1);
  return repairs;
}

/* Shifting one clue is also moving it, and the last row's end is also the grid's. */
static gboolean
is_listed (const GArray *fixes, const NfFix *fix, const NfPuzzle *puzzle)
{
  NfPuzzle repaired = *puzzle;

  nf_fix_apply (fix, &repaired);
  for (guint i = 0; i < fixes->len; i++)
    {
      NfPuzzle other = *puzzle;

      nf_fix_apply (&g_array_index (fixes, NfFix, i), &other);
      if (nf_grid_equal (&other.clues, &repaired.clues))
        return TRUE;
    }
  return FALSE;
}

gboolean
nf_find_fixes (const NfPuzzle *puzzle, NfCellSet suspects, GArray *fixes, GCancellable *cancellable)
{
  g_autoptr (GArray) repairs = list_repairs (puzzle, suspects);
  g_autofree NfPosition *positions = g_new (NfPosition, repairs->len);
  g_autofree NfSolutions *results = g_new (NfSolutions, repairs->len);

  for (guint i = 0; i < repairs->len; i++)
    {
      NfPuzzle repaired = *puzzle;

      nf_fix_apply (&g_array_index (repairs, NfFix, i), &repaired);
      nf_position_init (&positions[i], &repaired);
    }
  if (!nf_engine_count (positions, repairs->len, 2, results, cancellable))
    return FALSE;
  for (guint i = 0; i < repairs->len; i++)
    if (results[i].count == 1 && !is_listed (fixes, &g_array_index (repairs, NfFix, i), puzzle))
      add_fix (fixes, g_array_index (repairs, NfFix, i));
  return nf_sort_fixes (puzzle, fixes, cancellable);
}
