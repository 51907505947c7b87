#include "core/units.h"

/* The tables are constant expressions, so that no thread has to initialise them. */
#define NINE(f, from)                                                                              \
  f ((from) + 0), f ((from) + 1), f ((from) + 2), f ((from) + 3), f ((from) + 4), f ((from) + 5),  \
      f ((from) + 6), f ((from) + 7), f ((from) + 8)
#define EVERY_CELL(f)                                                                              \
  NINE (f, 0), NINE (f, 9), NINE (f, 18), NINE (f, 27), NINE (f, 36), NINE (f, 45), NINE (f, 54),  \
      NINE (f, 63), NINE (f, 72)

#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)
#define CELLS_FROM(first, across, down)                                                            \
  {                                                                                                \
    (first), (first) + (across), (first) + 2 * (across), (first) + (down),                         \
        (first) + (down) + (across), (first) + (down) + 2 * (across), (first) + 2 * (down),        \
        (first) + 2 * (down) + (across), (first) + 2 * (down) + 2 * (across)                       \
  }
#define BOX_CORNER(box) ((box) / 3 * 27 + (box) % 3 * 3)
#define ROW_CELLS(row) CELLS_FROM (9 * (row), 1, 3)
#define COLUMN_CELLS(column) CELLS_FROM (column, 9, 27)
#define BOX_CELLS(box) CELLS_FROM (BOX_CORNER (box), 1, 9)
#define CELL_UNITS(cell)                                                                           \
  {                                                                                                \
    (cell) / 9, 9 + (cell) % 9, 18 + BOX_OF (cell)                                                 \
  }

/* The part that falls in word 0 (upper) or 1 (lower) of a shape that starts at the cell @first. */
#define IN_WORD(word, shape, first) ((first) / 54 == (word) ? (shape) << (first) % 54 : 0)
#define ROW_BITS(word, row) IN_WORD (word, 0777ULL, 9 * (row))
#define COLUMN_BITS(word, column) (((word) == 0 ? 01001001001001001ULL : 01001001ULL) << (column))
#define BOX_BITS(word, box) IN_WORD (word, 07007007ULL, BOX_CORNER (box))
#define PEER_BITS(word, cell)                                                                      \
  ((ROW_BITS (word, (cell) / 9) | COLUMN_BITS (word, (cell) % 9) | BOX_BITS (word, BOX_OF (cell))) \
   & ~IN_WORD (word, 1ULL, cell))
#define BOTH_WORDS(bits, index)                                                                    \
  {                                                                                                \
    bits (0, index), bits (1, index)                                                               \
  }
#define ROW_SET(row) BOTH_WORDS (ROW_BITS, row)
#define COLUMN_SET(column) BOTH_WORDS (COLUMN_BITS, column)
#define BOX_SET(box) BOTH_WORDS (BOX_BITS, box)
#define PEER_SET(cell) BOTH_WORDS (PEER_BITS, cell)

const guint8 nf_unit_cells[NF_UNITS][NF_SIDE] = { NINE (ROW_CELLS, 0), NINE (COLUMN_CELLS, 0),
                                                  NINE (BOX_CELLS, 0) };
const NfCellSet nf_unit_sets[NF_UNITS] = { NINE (ROW_SET, 0), NINE (COLUMN_SET, 0),
                                           NINE (BOX_SET, 0) };
const guint8 nf_cell_units[NF_CELLS][3] = { EVERY_CELL (CELL_UNITS) };
const NfCellSet nf_peer_sets[NF_CELLS] = { EVERY_CELL (PEER_SET) };

NfUnitSet
nf_cells_shared_units (NfCellSet cells)
{
  const int first = nf_cells_first (cells);
  NfUnitSet shared = 0;

  g_return_val_if_fail (first != NF_NO_CELL, 0);

  for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
    if (nf_cells_within (cells, nf_unit_sets[nf_cell_units[first][kind]]))
      shared |= 1U << nf_cell_units[first][kind];
  return shared;
}

int
nf_cells_common_unit (NfCellSet cells)
{
  return g_bit_nth_lsf (nf_cells_shared_units (cells), -1);
}

NfCellSet
nf_cells_common_peers (NfCellSet cells)
{
  NfCellSet peers = NF_ALL_CELLS;

  NF_FOR_EACH_CELL (cell, cells)
    peers = nf_cells_and (peers, nf_peer_sets[cell]);
  return peers;
}
