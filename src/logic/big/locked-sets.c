/* SK loops and multi-sector locked sets. A unit can supply a digit to one cell only. So where it
 * takes no more such supplies to reach every candidate of some cells than there are cells, all the
 * supplies are used up. The two techniques differ in the cells that they try. */
#include "logic/big/big.h"

enum
{
  /* Fewer cells are a smaller pattern in disguise, and more are too many to count. */
  FEWEST_CELLS = 12,
  MOST_CELLS = 21,

  /* A multi-sector locked set lies where four or five rows cross four or five columns. */
  FEWEST_LINES = 4,
  MOST_LINES = 5,
  FEWEST_CELLS_IN_LINE = 3,
  MOST_FILLED_CROSSINGS = 4,

  ANY_UNIT = (1 << NF_UNITS) - 1
};

/* The search for the units that supply one digit. */
typedef struct
{
  NfUnitSet allowed;
  NfCellSet inside; /* the digit's places in the set */
  NfCellSet wanted; /* its places that are worth eliminating */
  NfUnitSet best;
  int gain; /* of the best, or -1 */
} Supply;

/* The places outside the set, and those in it that would use up two supplies at once. */
static NfCellSet
ruled_out_by (NfUnitSet units, NfCellSet inside)
{
  NfCellSet once = NF_NO_CELLS;
  NfCellSet twice = NF_NO_CELLS;

  for (; units != 0; units &= units - 1)
    {
      twice = nf_cells_or (twice, nf_cells_and (once, nf_unit_sets[__builtin_ctz (units)]));
      once = nf_cells_or (once, nf_unit_sets[__builtin_ctz (units)]);
    }
  return nf_cells_or (nf_cells_without (once, inside), twice);
}

static void
reach_places (Supply *supply, NfCellSet unreached, NfUnitSet units, int spare)
{
  if (nf_cells_is_empty (unreached))
    {
      const int gain =
          nf_cells_count (nf_cells_and (supply->wanted, ruled_out_by (units, supply->inside)));

      if (gain > supply->gain)
        {
          supply->gain = gain;
          supply->best = units;
        }
      return;
    }

  for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX && spare > 0; kind++)
    {
      const int unit = nf_cell_units[nf_cells_first (unreached)][kind];

      if (supply->allowed >> unit & 1)
        reach_places (supply, nf_cells_without (unreached, nf_unit_sets[unit]), units | 1U << unit,
                      spare - 1);
    }
}

/* Some of @places that do not see each other, each of which needs a supply of its own. */
static int
count_apart (NfCellSet places)
{
  int count = 0;

  for (int cell; (cell = nf_cells_take_first (&places)) != NF_NO_CELL; count++)
    places = nf_cells_without (places, nf_peer_sets[cell]);
  return count;
}

/* Whether the fewest supplies for each digit add up to the number of @cells. Of equally few, it
 * takes those that eliminate most of @wanted. */
static gboolean
is_locked (const NfFinder *finder, NfCellSet cells, NfUnitSet allowed, const NfCellSet *wanted,
           Supply *supplies)
{
  int spare = nf_cells_count (cells);
  int needed[NF_SIDE + 1];

  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      needed[digit] = count_apart (nf_cells_and (finder->places[digit], cells));
      spare -= needed[digit];
      if (spare < 0)
        return FALSE;
    }

  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      Supply *supply = &supplies[digit];

      *supply =
          (Supply){ allowed, nf_cells_and (finder->places[digit], cells), wanted[digit], 0, -1 };
      reach_places (supply, supply->inside, 0, needed[digit]);
      while (supply->gain < 0)
        {
          if (spare-- == 0)
            return FALSE;
          reach_places (supply, supply->inside, 0, ++needed[digit]);
        }
    }
  return spare == 0;
}

/* Where a digit has a choice of supplies, each choice that eliminates more is a step. */
static void
try_cells (NfFinder *finder, NfTechnique technique, NfLockedSetPattern shape, NfUnitSet allowed)
{
  const int size = nf_cells_count (shape.cells);
  NfCellSet wanted[NF_SIDE + 1];
  Supply supplies[NF_SIDE + 1];
  int gain = 1;

  if (size < FEWEST_CELLS || size > MOST_CELLS)
    return;

  memcpy (wanted, finder->places, sizeof wanted);
  while (gain > 0 && is_locked (finder, shape.cells, allowed, wanted, supplies))
    {
      NfStep *step = nf_step_new (NF_STEP_DEDUCTION, technique);

      gain = 0;
      step->pattern.locked_set = shape;
      nf_step_use_cells (step, shape.cells);
      for (int digit = 1; digit <= NF_SIDE; digit++)
        {
          const NfCellSet ruled_out = ruled_out_by (supplies[digit].best, supplies[digit].inside);

          for (NfUnitSet rest = supplies[digit].best; rest != 0; rest &= rest - 1)
            step->pattern.locked_set.supplies[__builtin_ctz (rest)] |= nf_digit_bit (digit);
          nf_step_eliminate (step, finder, ruled_out, nf_digit_bit (digit));
          wanted[digit] = nf_cells_without (wanted[digit], ruled_out);
          gain += supplies[digit].gain;
        }
      if (gain > 0)
        nf_big_step_report (finder, step);
      else
        nf_step_unref (step);
    }
}

/* The loop runs through the row and the column of each corner, within the corner's box. */
static void
try_corners (NfFinder *finder, int top_left, int bottom_right)
{
  NfLockedSetPattern loop = { .corners = nf_cells_or (nf_cells_of (top_left),
                                                      nf_cells_of (bottom_right)) };
  NfUnitSet lines = 0;
  NfUnitSet boxes = 0;

  nf_cells_add (&loop.corners, nf_cell_at (nf_cell_row (top_left), nf_cell_column (bottom_right)));
  nf_cells_add (&loop.corners, nf_cell_at (nf_cell_row (bottom_right), nf_cell_column (top_left)));
  if (nf_cells_overlap (loop.corners, finder->empty))
    return;

  NF_FOR_EACH_CELL (cell, loop.corners)
    {
      lines |= 1U << nf_cell_units[cell][NF_UNIT_ROW] | 1U << nf_cell_units[cell][NF_UNIT_COLUMN];
      boxes |= 1U << nf_cell_units[cell][NF_UNIT_BOX];
    }
  loop.cells =
      nf_cells_and (finder->empty, nf_cells_and (nf_units_cells (lines), nf_units_cells (boxes)));
  try_cells (finder, NF_TECHNIQUE_SK_LOOP, loop, lines | boxes);
}

void
nf_find_sk_loop (NfFinder *finder)
{
  const NfCellSet filled = nf_cells_without (NF_ALL_CELLS, finder->empty);

  NF_FOR_EACH_CELL (first, filled)
    NF_FOR_EACH_CELL (last, filled)
      if (nf_cell_row (first) / 3 < nf_cell_row (last) / 3
          && nf_cell_column (first) / 3 < nf_cell_column (last) / 3)
        try_corners (finder, first, last);
}

/* The columns that may cross some rows. */
typedef struct
{
  NfFinder *finder;
  NfUnitSet rows;
  int n_columns; /* to be chosen */
  NfCellSet empty[NF_SIDE];
  int n_filled[NF_SIDE];
} Crossing;

static gboolean
rows_have_enough (NfUnitSet rows, NfCellSet cells)
{
  for (; rows != 0; rows &= rows - 1)
    if (nf_cells_count (nf_cells_and (cells, nf_unit_sets[__builtin_ctz (rows)]))
        < FEWEST_CELLS_IN_LINE)
      return FALSE;
  return TRUE;
}

static void
choose_columns (const Crossing *crossing, int first, int n_chosen, NfCellSet cells, int n_filled)
{
  const int n_rows = nf_digits_count (crossing->rows);

  if (n_chosen == crossing->n_columns)
    {
      if (rows_have_enough (crossing->rows, cells))
        try_cells (crossing->finder, NF_TECHNIQUE_MSLS, (NfLockedSetPattern){ .cells = cells },
                   ANY_UNIT);
      return;
    }
  for (int column = first; column + crossing->n_columns - n_chosen <= NF_SIDE; column++)
    if (n_rows - crossing->n_filled[column] >= FEWEST_CELLS_IN_LINE
        && n_filled + crossing->n_filled[column] <= MOST_FILLED_CROSSINGS)
      choose_columns (crossing, column + 1, n_chosen + 1,
                      nf_cells_or (cells, crossing->empty[column]),
                      n_filled + crossing->n_filled[column]);
}

static void
try_rows (NfFinder *finder, NfUnitSet rows)
{
  const NfCellSet empty = nf_cells_and (finder->empty, nf_units_cells (rows));
  Crossing crossing = { .finder = finder, .rows = rows };

  for (int column = 0; column < NF_SIDE; column++)
    {
      crossing.empty[column] =
          nf_cells_and (empty, nf_unit_sets[nf_unit_at (NF_UNIT_COLUMN, column)]);
      crossing.n_filled[column] = nf_digits_count (rows) - nf_cells_count (crossing.empty[column]);
    }
  for (crossing.n_columns = FEWEST_LINES; crossing.n_columns <= MOST_LINES; crossing.n_columns++)
    choose_columns (&crossing, 0, 0, NF_NO_CELLS, 0);
}

void
nf_find_msls (NfFinder *finder)
{
  for (int n_rows = FEWEST_LINES; n_rows <= MOST_LINES; n_rows++)
    for (NfUnitSet rows = 0; rows < 1U << NF_SIDE; rows++)
      if (nf_digits_count (rows) == n_rows)
        try_rows (finder, rows);
}
