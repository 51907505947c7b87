/* Fish and subsets are one idea on different 9×9 tables: n rows whose candidates all lie in n
 * columns, which the other rows then lose.
 *
 *   Pattern        A table for each   Rows      Columns
 *   naked subset   unit               cells     digits
 *   hidden subset  unit               digits    cells
 *   fish           digit              lines     crossing lines
 *
 * The solution tells which n columns go with any n rows, so the strays outside can be counted. */
#include "generate/nearness.h"

typedef enum
{
  TABLE_CELLS_BY_DIGITS,
  TABLE_DIGITS_BY_CELLS,
  TABLE_LINES,
} TableKind;

typedef struct
{
  NfTechnique technique;
  TableKind kind;
  int size;
  /* With fewer open rows than this, the others form an easier pattern that does the same. */
  int open_rows;
} Shape;

static const Shape shapes[] = {
  { NF_TECHNIQUE_NAKED_QUAD, TABLE_CELLS_BY_DIGITS, 4, 8 },
  { NF_TECHNIQUE_HIDDEN_QUAD, TABLE_DIGITS_BY_CELLS, 4, 9 },
  { NF_TECHNIQUE_SWORDFISH, TABLE_LINES, 3, 6 },
  { NF_TECHNIQUE_JELLYFISH, TABLE_LINES, 4, 8 },
  { NF_TECHNIQUE_FINNED_JELLYFISH, TABLE_LINES, 4, 8 },
};

/* The open rows only. Bit c stands for the column c. */
typedef struct
{
  int n_rows;
  NfDigits candidates[NF_SIDE];
  NfDigits truth[NF_SIDE];
} CandidateTable;

enum
{
  POINTS_PER_OPEN_ROW = 100,
  MAX_STRAYS = POINTS_PER_OPEN_ROW - 1,
};

static void
add_row (CandidateTable *table, NfDigits candidates, NfDigits truth)
{
  if (candidates == 0)
    return;
  table->candidates[table->n_rows] = candidates;
  table->truth[table->n_rows++] = truth;
}

static void
add_places (CandidateTable *table, int unit, int digit, const NfPosition *position,
            const NfGrid *solution)
{
  NfDigits places = 0;
  NfDigits truth = 0;

  for (int i = 0; i < NF_SIDE; i++)
    {
      const int cell = nf_unit_cells[unit][i];

      places |= nf_digits_has (position->candidates.in[cell], digit) << i;
      truth |= (solution->digits[cell] == digit) << i;
    }
  add_row (table, places, truth);
}

/* @index is a unit. For lines, it counts the digits in rows and then in columns. */
static CandidateTable
make_table (TableKind kind, int index, const NfPosition *position, const NfGrid *solution)
{
  CandidateTable table = { 0 };

  for (int i = 0; i < NF_SIDE; i++)
    switch (kind)
      {
      case TABLE_CELLS_BY_DIGITS:
        add_row (&table, position->candidates.in[nf_unit_cells[index][i]],
                 nf_digit_bit (solution->digits[nf_unit_cells[index][i]]));
        break;
      case TABLE_DIGITS_BY_CELLS:
        add_places (&table, index, i + 1, position, solution);
        break;
      case TABLE_LINES:
        add_places (&table, nf_unit_at (nf_unit_kind (index), i), nf_unit_index (index) + 1,
                    position, solution);
        break;
      }
  return table;
}

/* MAX_STRAYS where @rows, without their strays, would eliminate nothing. */
static int
count_strays (const CandidateTable *table, NfDigits rows)
{
  NfDigits columns = 0;
  NfDigits elsewhere = 0;
  int strays = 0;

  for (int row = 0; row < table->n_rows; row++)
    if (nf_digits_has (rows, row + 1))
      columns |= table->truth[row];
    else
      elsewhere |= table->candidates[row];
  NF_FOR_EACH_DIGIT (number, rows)
    strays += nf_digits_count (table->candidates[number - 1] & ~columns);
  return (elsewhere & columns) != 0 ? strays : MAX_STRAYS;
}

static int
rate_table (const CandidateTable *table, const Shape *shape)
{
  int fewest = MAX_STRAYS;

  if (table->n_rows >= shape->open_rows)
    for (int rows = 0; rows < 1 << table->n_rows; rows++)
      if (nf_digits_count (rows) == shape->size)
        fewest = MIN (fewest, count_strays (table, rows));
  return NF_NEAR_ENOUGH + MIN (table->n_rows - shape->open_rows, 0) * POINTS_PER_OPEN_ROW
         + MAX_STRAYS - fewest;
}

int
nf_nearness (NfTechnique technique, const NfPosition *position, const NfGrid *solution)
{
  int nearness = 0;

  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++)
    if (shape->technique == technique)
      for (int i = 0; i < (shape->kind == TABLE_LINES ? 2 * NF_SIDE : NF_UNITS); i++)
        {
          const CandidateTable table = make_table (shape->kind, i, position, solution);
          const int rating = rate_table (&table, shape);

          nearness = MAX (nearness, rating);
        }
  return nearness;
}
