/* A repair's weight is the chance of its slip, times the chance that somebody set the puzzle that
 * it leaves. Setters like symmetric patterns and spare few clues, and a false repair seldom does
 * either. */
#include "diagnosis/fixes.h"

#include "engine/engine.h"

enum
{
  SYMMETRIES = 7,
  SYMMETRY_WEIGHT = 1000
};

/* Next to each other on the keyboard, or alike in print. */
static gboolean
are_easily_confused (int a, int b)
{
  const NfDigits both = nf_digit_bit (a) | nf_digit_bit (b);
  static const guint8 alike[][2] = { { 1, 7 }, { 2, 7 }, { 3, 8 }, { 4, 9 }, { 6, 8 }, { 6, 9 } };

  for (gsize i = 0; i < G_N_ELEMENTS (alike); i++)
    if (both == (nf_digit_bit (alike[i][0]) | nf_digit_bit (alike[i][1])))
      return TRUE;
  return ABS (a - b) == 1;
}

/* Any blank of a run can be the one that was left out or typed twice, and with the same result. */
static double
weigh_shift (const NfFix *fix, const NfGrid *clues)
{
  const int start = fix->last == NF_CELLS - 1 ? 0 : fix->last - (NF_SIDE - 1);
  int blanks = 0;

  while (fix->first - blanks > start && clues->digits[fix->first - blanks - 1] == 0)
    blanks++;

  const double ways = fix->slip == NF_SLIP_BLANK_LEFT_OUT ? blanks + 1 : MAX (blanks - 1, 0.25);

  return fix->lost != 0 ? ways / 2 : ways * 2;
}

/* Whether the clue moves along its row, and is the last one there. */
static gboolean
is_also_a_shift (const NfFix *fix, const NfGrid *clues)
{
  const int cell = fix->edits[0].cell;

  for (int later = cell + 1; nf_cell_row (later) == nf_cell_row (cell); later++)
    if (clues->digits[later] != 0)
      return FALSE;
  return nf_cell_row (fix->edits[1].cell) == nf_cell_row (cell);
}

/* A wrong digit is the commonest kind of slip, but there are far fewer ways to shift or swap clues,
 * so that each of those ways is likelier than one particular wrong digit. */
static double
weigh_slip (const NfFix *fix, const NfGrid *clues)
{
  const NfCandidate edit = fix->edits[0];

  switch (fix->slip)
    {
    case NF_SLIP_WRONG_DIGIT:
      return are_easily_confused (edit.digit, clues->digits[edit.cell]) ? 1.25 : 1;
    case NF_SLIP_EXTRA_CLUE:
      return 0.5;
    case NF_SLIP_ONE_CELL_OFF:
      return is_also_a_shift (fix, clues) ? 5 : 1.5;
    case NF_SLIP_SWAPPED:
      return 3;
    case NF_SLIP_BLANK_LEFT_OUT:
    case NF_SLIP_BLANK_TWICE:
    case NF_SLIP_PUSHED_OFF:
      return weigh_shift (fix, clues);
    case NF_SLIP_LATER_DIGITS: /* goes first unweighed */
      break;
    }
  g_return_val_if_reached (0);
}

/* Where one of the square's turns and reflections, numbered from 1, takes @cell. */
static int
image_of (int cell, int symmetry)
{
  const int row = symmetry & 1 ? NF_SIDE - 1 - nf_cell_row (cell) : nf_cell_row (cell);
  const int column = symmetry & 2 ? NF_SIDE - 1 - nf_cell_column (cell) : nf_cell_column (cell);

  return symmetry & 4 ? nf_cell_at (column, row) : nf_cell_at (row, column);
}

static gboolean
has_symmetric_pattern (const NfGrid *clues)
{
  const NfCellSet filled = nf_grid_filled_cells (clues);

  for (int symmetry = 1; symmetry <= SYMMETRIES; symmetry++)
    {
      NfCellSet image = NF_NO_CELLS;

      NF_FOR_EACH_CELL (cell, filled)
        nf_cells_add (&image, image_of (cell, symmetry));
      if (nf_cells_equal (image, filled))
        return TRUE;
    }
  return FALSE;
}

/* The clues whose cell could hold no other digit if it were blank. */
static int
count_spare_clues (const NfGrid *clues, GCancellable *cancellable)
{
  NfPosition others[NF_CELLS];
  NfSolutions results[NF_CELLS] = { 0 };
  int n_clues = 0;
  int n_spare = 0;

  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (clues))
    {
      NfGrid without = *clues;

      without.digits[cell] = 0;
      nf_position_init_from_grid (&others[n_clues], &without);
      others[n_clues++].candidates.in[cell] &= ~nf_digit_bit (clues->digits[cell]);
    }
  nf_engine_count (others, n_clues, 1, results, cancellable);
  for (int i = 0; i < n_clues; i++)
    n_spare += results[i].count == 0;
  return n_spare;
}

static double
weigh (const NfPuzzle *puzzle, const NfFix *fix, GCancellable *cancellable)
{
  NfPuzzle repaired = *puzzle;

  nf_fix_apply (fix, &repaired);

  const int n_spare = count_spare_clues (&repaired.clues, cancellable);

  return weigh_slip (fix, &puzzle->clues) / ((1 + n_spare) * (1 + n_spare))
         * (has_symmetric_pattern (&repaired.clues) ? SYMMETRY_WEIGHT : 1);
}

static int
heaviest_first (gconstpointer a, gconstpointer b)
{
  const NfFix *first = a, *second = b;

  return (first->weight < second->weight) - (first->weight > second->weight);
}

gboolean
nf_sort_fixes (const NfPuzzle *puzzle, GArray *fixes, GCancellable *cancellable)
{
  for (guint i = 0; i < fixes->len && fixes->len > 1 && !g_cancellable_is_cancelled (cancellable);
       i++)
    g_array_index (fixes, NfFix, i).weight =
        weigh (puzzle, &g_array_index (fixes, NfFix, i), cancellable);
  g_array_sort (fixes, heaviest_first);
  return !g_cancellable_is_cancelled (cancellable);
}
