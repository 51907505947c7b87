/* Sets of cells. Cells count from 0 in reading order. */
#pragma once

#include <glib.h>

enum
{
  NF_SIDE = 9,
  NF_CELLS = 81,
  NF_FEWEST_CLUES = 17, /* of any puzzle with one solution */
  NF_NO_CELL = -1,
  NF_UPPER_CELLS = 54
};

/* Split between bands, so that no row or box straddles the two words. */
typedef struct
{
  guint64 upper; /* rows 1 to 6 */
  guint64 lower; /* rows 7 to 9 */
} NfCellSet;

#define NF_NO_CELLS ((NfCellSet){ 0, 0 })
#define NF_ALL_CELLS ((NfCellSet){ (1ULL << 54) - 1, (1ULL << 27) - 1 })

static inline NfCellSet
nf_cells_of (int cell)
{
  return cell < NF_UPPER_CELLS ? (NfCellSet){ 1ULL << cell, 0 }
                               : (NfCellSet){ 0, 1ULL << (cell - NF_UPPER_CELLS) };
}

static inline NfCellSet
nf_cells_and (NfCellSet a, NfCellSet b)
{
  return (NfCellSet){ a.upper & b.upper, a.lower & b.lower };
}

static inline NfCellSet
nf_cells_or (NfCellSet a, NfCellSet b)
{
  return (NfCellSet){ a.upper | b.upper, a.lower | b.lower };
}

static inline NfCellSet
nf_cells_without (NfCellSet a, NfCellSet b)
{
  return (NfCellSet){ a.upper & ~b.upper, a.lower & ~b.lower };
}

static inline gboolean
nf_cells_is_empty (NfCellSet cells)
{
  return (cells.upper | cells.lower) == 0;
}

static inline gboolean
nf_cells_equal (NfCellSet a, NfCellSet b)
{
  return a.upper == b.upper && a.lower == b.lower;
}

static inline gboolean
nf_cells_overlap (NfCellSet a, NfCellSet b)
{
  return !nf_cells_is_empty (nf_cells_and (a, b));
}

static inline gboolean
nf_cells_within (NfCellSet part, NfCellSet whole)
{
  return nf_cells_is_empty (nf_cells_without (part, whole));
}

static inline gboolean
nf_cells_has (NfCellSet cells, int cell)
{
  return nf_cells_overlap (cells, nf_cells_of (cell));
}

static inline void
nf_cells_add (NfCellSet *cells, int cell)
{
  *cells = nf_cells_or (*cells, nf_cells_of (cell));
}

static inline void
nf_cells_remove (NfCellSet *cells, int cell)
{
  *cells = nf_cells_without (*cells, nf_cells_of (cell));
}

/* A portable build has no instruction that counts bits, so several words are counted at once. Each
 * byte of the result counts its own bits in @word, so up to 31 results can be added. */
static inline guint64
nf_count_bits_by_byte (guint64 word)
{
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

static inline int
nf_sum_bytes (guint64 bytes)
{
  bytes = (bytes & 0x00ff00ff00ff00ff) + (bytes >> 8 & 0x00ff00ff00ff00ff);
  return (int) (bytes * 0x0001000100010001 >> 48);
}

static inline int
nf_cells_count (NfCellSet cells)
{
  return nf_sum_bytes (nf_count_bits_by_byte (cells.upper) + nf_count_bits_by_byte (cells.lower));
}

/* The first cell in reading order, or NF_NO_CELL. */
static inline int
nf_cells_first (NfCellSet cells)
{
  if (cells.upper != 0)
    return __builtin_ctzll (cells.upper);
  return cells.lower != 0 ? NF_UPPER_CELLS + __builtin_ctzll (cells.lower) : NF_NO_CELL;
}

/* Removes and returns the first cell, or NF_NO_CELL. */
static inline int
nf_cells_take_first (NfCellSet *cells)
{
  const int cell = nf_cells_first (*cells);

  if (cells->upper != 0)
    cells->upper &= cells->upper - 1;
  else
    cells->lower &= cells->lower - 1;
  return cell;
}

/* Declares @cell and runs it through @cells in reading order. `break` works as usual. */
#define NF_FOR_EACH_CELL(cell, cells)                                                              \
  for (NfCellSet cell##_rest = (cells), *cell##_once = &cell##_rest; cell##_once != NULL;          \
       cell##_once = NULL)                                                                         \
    for (int (cell); ((cell) = nf_cells_take_first (&cell##_rest)) != NF_NO_CELL;)
