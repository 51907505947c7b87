#include "generate/clues.h"

#include "engine/engine.h"

enum
{
  /* How many longer and longer removals are tried in one batch. */
  REMOVALS_AT_ONCE = 16,
  /* Random clues that are fewer than this seldom have one solution. */
  USUALLY_ENOUGH_CLUES = 30,
  /* From there on, a longer run of removals seldom leaves one. */
  LIKELY_RUN = 4,
};

/* Cells that come and go together, to keep the symmetry. */
typedef struct
{
  NfCellSet groups[NF_CELLS];
  int length;
} GroupList;

static int
random_digit (NfDigits digits, GRand *rand)
{
  for (int skip = g_rand_int_range (rand, 0, nf_digits_count (digits)); skip > 0; skip--)
    digits &= digits - 1;
  return nf_digits_first (digits);
}

static gboolean
fill_from (NfGrid *grid, int cell, NfDigits used[NF_UNITS], GRand *rand)
{
  if (cell == NF_CELLS)
    return TRUE;

  const guint8 *units = nf_cell_units[cell];
  NfDigits left = NF_ALL_DIGITS & ~(used[units[0]] | used[units[1]] | used[units[2]]);

  while (left != 0)
    {
      const int digit = random_digit (left, rand);

      grid->digits[cell] = digit;
      for (int i = 0; i < 3; i++)
        used[units[i]] |= nf_digit_bit (digit);
      if (fill_from (grid, cell + 1, used, rand))
        return TRUE;
      for (int i = 0; i < 3; i++)
        used[units[i]] &= ~nf_digit_bit (digit);
      left &= ~nf_digit_bit (digit);
    }
  return FALSE;
}

static int
partner (int cell, NfSymmetry symmetry)
{
  switch (symmetry)
    {
    case NF_SYMMETRY_ROTATIONAL:
      return NF_CELLS - 1 - cell;
    case NF_SYMMETRY_MIRROR:
      return nf_cell_at (nf_cell_row (cell), NF_SIDE - 1 - nf_cell_column (cell));
    case NF_SYMMETRY_NONE:
      break;
    }
  return cell;
}

static NfCellSet
group_of (int cell, NfSymmetry symmetry)
{
  return nf_cells_or (nf_cells_of (cell), nf_cells_of (partner (cell, symmetry)));
}

static void
list_in_random_order (GroupList *list, NfCellSet cells, const NfClues *clues, GRand *rand)
{
  list->length = 0;
  NF_FOR_EACH_CELL (cell, nf_cells_without (cells, clues->fixed))
    if (partner (cell, clues->symmetry) >= cell)
      {
        const int place = g_rand_int_range (rand, 0, list->length + 1);

        if (place < list->length)
          list->groups[list->length] = list->groups[place];
        list->groups[place] = group_of (cell, clues->symmetry);
        list->length++;
      }
}

static NfGrid
show_only (const NfGrid *solution, NfCellSet cells)
{
  NfGrid grid = { 0 };

  NF_FOR_EACH_CELL (cell, cells)
    grid.digits[cell] = solution->digits[cell];
  return grid;
}

/* Takes away the longest run from the start of @list that leaves one solution. The first group is
 * known to be spare. Runs of several lengths go to the engine as one batch, which costs little more
 * than one of them alone. */
static void
remove_run (NfClues *clues, GroupList *list, int fewest)
{
  NfGrid grids[REMOVALS_AT_ONCE] = { 0 };
  NfSolutions results[REMOVALS_AT_ONCE];
  int lengths[REMOVALS_AT_ONCE];
  const int surplus = nf_cells_count (clues->cells) - USUALLY_ENOUGH_CLUES;
  const int stride =
      1 + MAX (surplus, 0) * list->length / nf_cells_count (clues->cells) / REMOVALS_AT_ONCE;
  const int longest = MIN (list->length, MAX (surplus, LIKELY_RUN));
  NfCellSet cells = clues->cells;
  int n_runs = 0;
  int removed = 1;

  for (int length = 1; length <= longest && n_runs < REMOVALS_AT_ONCE; length++)
    {
      cells = nf_cells_without (cells, list->groups[length - 1]);
      if (nf_cells_count (cells) < fewest)
        break;
      if (length > 1 && length % stride == 0)
        {
          grids[n_runs] = show_only (&clues->solution, cells);
          lengths[n_runs++] = length;
        }
    }

  nf_engine_count_grids (grids, n_runs, 2, results, NULL);
  for (int i = 0; i < n_runs && results[i].count == 1; i++)
    removed = lengths[i];

  for (int i = 0; i < removed; i++)
    clues->cells = nf_cells_without (clues->cells, list->groups[i]);
  list->length -= removed;
  memmove (list->groups, list->groups + removed, list->length * sizeof *list->groups);
}

/* Without @cells, a second solution has to differ in one of them. Writes a position for each cell
 * in which it could differ first, and returns how many. That is less work than counting to two. */
static int
list_probes (const NfPosition *all_clues, NfCellSet cells, NfPosition *probes)
{
  int count = 0;

  for (int cell; (cell = nf_cells_take_first (&cells)) != NF_NO_CELL;)
    {
      NfPosition *probe = &probes[count++];

      *probe = *all_clues;
      probe->candidates.in[cell] = NF_ALL_DIGITS & ~nf_digit_bit (probe->grid.digits[cell]);
      probe->grid.digits[cell] = 0;
      NF_FOR_EACH_CELL (later, cells)
        {
          probe->candidates.in[later] = NF_ALL_DIGITS;
          probe->grid.digits[later] = 0;
        }
    }
  return count;
}

/* A group that cannot be spared now never can be, so it leaves the list. FALSE if none stays. */
static gboolean
keep_spare_groups (GroupList *list, const NfClues *clues, int fewest)
{
  NfPosition probes[NF_CELLS];
  NfSolutions results[NF_CELLS];
  int first[NF_CELLS + 1] = { 0 }; /* of each group's probes */
  NfPosition all_clues = { .grid = nf_clues_to_grid (clues) };
  int n_allowed = 0;

  /* The engine rules out for itself what the clues see. */
  NF_FOR_EACH_CELL (cell, nf_cells_without (NF_ALL_CELLS, clues->cells))
    all_clues.candidates.in[cell] = NF_ALL_DIGITS;
  for (int i = 0; i < list->length; i++)
    if (nf_cells_count (nf_cells_without (clues->cells, list->groups[i])) >= fewest)
      {
        first[n_allowed + 1] =
            first[n_allowed] + list_probes (&all_clues, list->groups[i], &probes[first[n_allowed]]);
        list->groups[n_allowed++] = list->groups[i];
      }

  list->length = 0;
  if (n_allowed > 0)
    nf_engine_count (probes, first[n_allowed], 1, results, NULL);
  for (int i = 0; i < n_allowed; i++)
    if (results[first[i]].count == 0 && results[first[i + 1] - 1].count == 0)
      list->groups[list->length++] = list->groups[i];
  return list->length > 0;
}

static void
remove_spare_groups (NfClues *clues, GroupList *list, int fewest)
{
  while (keep_spare_groups (list, clues, fewest))
    remove_run (clues, list, fewest);
}

/* The cells to leave blank for @goal. A jellyfish needs a digit that is hardly given, and a quad an
 * empty box. For a hidden one, fixed clues bar four digits from a row and a column of that box. */
static NfCellSet
lay_out (NfClues *clues, NfTechnique goal, int origin)
{
  const guint8 *digits = clues->solution.digits;
  const guint8 *units = nf_cell_units[origin];
  const NfCellSet cross = nf_units_cells (1U << units[NF_UNIT_ROW] | 1U << units[NF_UNIT_COLUMN]);
  const gboolean is_quad = goal == NF_TECHNIQUE_NAKED_QUAD || goal == NF_TECHNIQUE_HIDDEN_QUAD;
  const gboolean is_fish = goal == NF_TECHNIQUE_JELLYFISH || goal == NF_TECHNIQUE_FINNED_JELLYFISH;
  const NfCellSet box = is_quad ? nf_unit_sets[units[NF_UNIT_BOX]] : NF_NO_CELLS;
  NfCellSet blanks = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (is_fish ? cell != origin && digits[cell] == digits[origin] : nf_cells_has (box, cell))
      blanks = nf_cells_or (blanks, group_of (cell, clues->symmetry));
  NF_FOR_EACH_CELL (quad, nf_cells_without (box, cross))
    NF_FOR_EACH_CELL (cell, cross)
      if (goal == NF_TECHNIQUE_HIDDEN_QUAD && digits[cell] == digits[quad])
        clues->fixed = nf_cells_or (clues->fixed, group_of (cell, clues->symmetry));
  return blanks;
}

NfClues
nf_clues_new (NfSymmetry symmetry, int fewest, NfTechnique technique, GRand *rand)
{
  NfClues clues = { .cells = NF_ALL_CELLS, .symmetry = symmetry };
  NfDigits used[NF_UNITS] = { 0 };
  NfCellSet blanks;
  GroupList list;

  fill_from (&clues.solution, 0, used, rand);
  blanks = lay_out (&clues, technique, g_rand_int_range (rand, 0, NF_CELLS));
  list_in_random_order (&list, blanks, &clues, rand);
  remove_spare_groups (&clues, &list, fewest);
  clues.fixed = nf_cells_or (clues.fixed, blanks);
  list_in_random_order (&list, clues.cells, &clues, rand);
  /* A full grid can spare any one group. */
  if (nf_cells_is_empty (blanks))
    remove_run (&clues, &list, fewest);
  remove_spare_groups (&clues, &list, fewest);
  return clues;
}

NfClues
nf_clues_vary (const NfClues *clues, int fewest, GRand *rand)
{
  const NfCellSet blanks = nf_cells_without (NF_ALL_CELLS, clues->cells);
  const int n_added = g_rand_int_range (rand, 1, 3) + (clues->symmetry == NF_SYMMETRY_NONE);
  NfClues varied = *clues;
  GroupList list;

  list_in_random_order (&list, blanks, clues, rand);
  for (int i = 0; i < MIN (n_added, list.length); i++)
    varied.cells = nf_cells_or (varied.cells, list.groups[i]);

  /* A clue to spare can be just what makes a puzzle easy enough. */
  if (g_rand_int_range (rand, 0, 4) == 0)
    return varied;

  list_in_random_order (&list, clues->cells, clues, rand);
  remove_spare_groups (&varied, &list, fewest);
  return varied;
}

NfGrid
nf_clues_to_grid (const NfClues *clues)
{
  return show_only (&clues->solution, clues->cells);
}
