#include "logic/bitboard.h"

#include "core/cell-set.h"
#include "logic/difficulty.h"

void
nf_digits_transpose (const NfDigits rows[NF_SIDE], NfDigits columns[NF_SIDE])
{
  /* Sixteen fill whole vectors, so that compilers need no branches. */
  static const NfDigits bits[16] = { 1, 2, 4, 8, 16, 32, 64, 128, 256 };
  NfDigits turned[G_N_ELEMENTS (bits)] = { 0 };

  for (int i = 0; i < NF_SIDE; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (bits); j++)
      turned[j] |= -((rows[i] & bits[j]) != 0) & bits[i];
  memcpy (columns, turned, NF_SIDE * sizeof *columns);
}

NfCandidateBits
nf_candidate_bits_from_set (const NfCandidateSet *candidates)
{
  NfCandidateBits bits = { 0 };

  for (int first = 0; first < NF_CELLS; first += NF_SIDE)
    {
      const NfCellSet start = nf_cells_of (first);
      NfDigits columns[NF_SIDE];

      nf_digits_transpose (&candidates->in[first], columns);
      /* Multiplying by the row's first cell shifts the columns into that row. */
      for (int i = 0; i < NF_SIDE; i++)
        bits.of[i + 1] = nf_cells_or (
            bits.of[i + 1], (NfCellSet){ start.upper * columns[i], start.lower * columns[i] });
    }
  return bits;
}

NfCandidateSet
nf_candidate_bits_to_set (const NfCandidateBits *bits)
{
  NfCandidateSet candidates = { 0 };

  for (int digit = 1; digit <= NF_SIDE; digit++)
    NF_FOR_EACH_CELL (cell, bits->of[digit])
      candidates.in[cell] |= nf_digit_bit (digit);
  return candidates;
}

int
nf_candidate_bits_count (const NfCandidateBits *bits)
{
  guint64 bytes = 0;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    bytes += nf_count_bits_by_byte (bits->of[digit].upper)
             + nf_count_bits_by_byte (bits->of[digit].lower);
  return nf_sum_bytes (bytes);
}

NfCellSet
nf_candidate_bits_pairs (const NfCandidateBits *bits)
{
  NfCellSet once = NF_NO_CELLS;
  NfCellSet twice = NF_NO_CELLS;
  NfCellSet thrice = NF_NO_CELLS;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      thrice = nf_cells_or (thrice, nf_cells_and (twice, bits->of[digit]));
      twice = nf_cells_or (twice, nf_cells_and (once, bits->of[digit]));
      once = nf_cells_or (once, bits->of[digit]);
    }
  return nf_cells_without (twice, thrice);
}

gboolean
nf_candidate_bits_overlap (const NfCandidateBits *a, const NfCandidateBits *b)
{
  NfCellSet common = NF_NO_CELLS;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    common = nf_cells_or (common, nf_cells_and (a->of[digit], b->of[digit]));
  return !nf_cells_is_empty (common);
}

gboolean
nf_candidate_bits_equal (const NfCandidateBits *a, const NfCandidateBits *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

NfCandidateBits
nf_candidate_bits_from_step (const NfStep *step, const NfBitboard *board)
{
  NfCandidateBits bits = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int placed = nf_digits_first (step->place.in[cell]);

      if ((step->eliminate.in[cell] | step->place.in[cell]) == 0)
        continue;
      NF_FOR_EACH_DIGIT (digit, placed != 0 ? NF_ALL_DIGITS & ~step->place.in[cell]
                                            : step->eliminate.in[cell])
        nf_cells_add (&bits.of[digit], cell);
      if (placed != 0)
        bits.of[placed] = nf_cells_or (bits.of[placed], nf_peer_sets[cell]);
    }
  for (int digit = 1; digit <= NF_SIDE; digit++)
    bits.of[digit] = nf_cells_and (bits.of[digit], board->places.of[digit]);
  return bits;
}

static NfUnitSet
units_of (int cell)
{
  const guint8 *units = nf_cell_units[cell];

  return 1U << units[0] | 1U << units[1] | 1U << units[2];
}

void
nf_bitboard_init (NfBitboard *board, const NfPosition *position)
{
  *board = (NfBitboard){
    .places = nf_candidate_bits_from_set (&position->candidates),
    .changed = NF_ALL_DIGITS,
    .grid = position->grid,
  };
  for (int digit = 1; digit <= NF_SIDE; digit++)
    board->lacking[digit] = (1U << NF_UNITS) - 1;
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (position->grid.digits[cell] == 0)
      nf_cells_add (&board->empty, cell);
    else
      board->lacking[position->grid.digits[cell]] &= ~units_of (cell);
}

NfPosition
nf_bitboard_position (const NfBitboard *board)
{
  return (NfPosition){ board->grid, nf_candidate_bits_to_set (&board->places) };
}

static inline void
remove_places (NfBitboard *board, int digit, NfCellSet cells)
{
  board->changed |= nf_cells_overlap (board->places.of[digit], cells) << (digit - 1);
  board->places.of[digit] = nf_cells_without (board->places.of[digit], cells);
}

void
nf_bitboard_eliminate (NfBitboard *board, const NfCandidateBits *candidates)
{
  for (int digit = 1; digit <= NF_SIDE; digit++)
    remove_places (board, digit, candidates->of[digit]);
}

static void
place (NfBitboard *board, int cell, int digit)
{
  const NfCellSet here = nf_cells_of (cell);

  for (int other = 1; other <= NF_SIDE; other++)
    remove_places (board, other, here);
  remove_places (board, digit, nf_peer_sets[cell]);
  board->empty = nf_cells_without (board->empty, here);
  board->lacking[digit] &= ~units_of (cell);
  board->grid.digits[cell] = digit;
}

static inline gboolean
has_several (NfCellSet cells)
{
  return ((cells.upper & (cells.upper - 1)) != 0) | ((cells.lower & (cells.lower - 1)) != 0)
         | ((cells.upper != 0) & (cells.lower != 0));
}

/* Notices a cell without a candidate, and returns those with one. */
static NfCellSet
find_naked_singles (NfBitboard *board)
{
  NfCellSet once = NF_NO_CELLS;
  NfCellSet twice = NF_NO_CELLS;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      twice = nf_cells_or (twice, nf_cells_and (once, board->places.of[digit]));
      once = nf_cells_or (once, board->places.of[digit]);
    }
  board->contradicted |= !nf_cells_equal (once, board->empty);
  return nf_cells_without (once, twice);
}

static void
place_naked_singles (NfBitboard *board, NfCellSet cells)
{
  for (int digit = 1; digit <= NF_SIDE; digit++)
    while (nf_cells_overlap (cells, board->places.of[digit]))
      place (board, nf_cells_first (nf_cells_and (cells, board->places.of[digit])), digit);
}

void
nf_bitboard_fill (NfBitboard *board, NfCellSet cells)
{
  place_naked_singles (board, nf_cells_and (cells, find_naked_singles (board)));
}

/* Which singles may be placed. */
typedef struct
{
  gboolean full_house;
  gboolean in_box;
  gboolean in_line;
  gboolean naked;
} Singles;

static Singles
allowed_singles (NfLogicOptions options, int difficulty)
{
  options.max_difficulty = MIN (options.max_difficulty, difficulty);
  return (Singles){
    nf_logic_options_allow (&options, NF_TECHNIQUE_FULL_HOUSE, NF_DIFFICULTY_FULL_HOUSE),
    nf_logic_options_allow (&options, NF_TECHNIQUE_HIDDEN_SINGLE, NF_DIFFICULTY_SINGLE_IN_BOX),
    nf_logic_options_allow (&options, NF_TECHNIQUE_HIDDEN_SINGLE, NF_DIFFICULTY_SINGLE_IN_LINE),
    nf_logic_options_allow (&options, NF_TECHNIQUE_NAKED_SINGLE, NF_DIFFICULTY_NAKED_SINGLE),
  };
}

static gboolean
may_place_in (const NfBitboard *board, int unit, const Singles *allowed)
{
  return allowed->in_line || (allowed->in_box && nf_unit_kind (unit) == NF_UNIT_BOX)
         || (allowed->full_house && !has_several (nf_cells_and (board->empty, nf_unit_sets[unit])));
}

static void
place_hidden_singles (NfBitboard *board, int digit, const Singles *allowed)
{
  for (NfUnitSet rest = board->lacking[digit]; rest != 0; rest &= rest - 1)
    {
      const int unit = __builtin_ctz (rest);
      const NfCellSet places = nf_cells_and (board->places.of[digit], nf_unit_sets[unit]);

      if (has_several (places) || (board->lacking[digit] >> unit & 1) == 0)
        continue;
      if (nf_cells_is_empty (places))
        board->contradicted = TRUE;
      else if (may_place_in (board, unit, allowed))
        place (board, nf_cells_first (places), digit);
    }
}

void
nf_bitboard_place_singles (NfBitboard *board, const NfLogicOptions *options, int difficulty)
{
  const Singles allowed = allowed_singles (*options, difficulty);
  /* Then some hidden singles are passed over, which may yet become full houses. */
  const gboolean skips_some = !allowed.in_line;
  NfCellSet empty = board->empty;

  while (TRUE)
    {
      const NfCellSet naked = find_naked_singles (board);

      if (skips_some && !nf_cells_equal (empty, board->empty))
        board->changed = NF_ALL_DIGITS;
      empty = board->empty;

      const int digit = nf_digits_first (board->changed);

      if (board->contradicted)
        break;
      if (allowed.naked && !nf_cells_is_empty (naked))
        place_naked_singles (board, naked);
      else if (digit == 0)
        break;
      else
        {
          board->changed &= ~nf_digit_bit (digit);
          place_hidden_singles (board, digit, &allowed);
        }
    }
  if (skips_some)
    board->changed = NF_ALL_DIGITS;
}
