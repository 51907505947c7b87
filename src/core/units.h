/* The board's geometry. Rows, columns and boxes count from 0 here, and from 1 wherever people
 * see them. Units 0 to 8 are the rows, 9 to 17 the columns and 18 to 26 the boxes. */
#pragma once

#include "core/cell-set.h"

enum
{
  NF_UNITS = 27,
  NF_NO_UNIT = -1
};

typedef enum
{
  NF_UNIT_ROW,
  NF_UNIT_COLUMN,
  NF_UNIT_BOX
} NfUnitKind;

/* Bit u stands for the unit u. */
typedef guint32 NfUnitSet;

/* Each unit's cells in reading order. */
extern const guint8 nf_unit_cells[NF_UNITS][NF_SIDE];
extern const NfCellSet nf_unit_sets[NF_UNITS];
/* Each cell's three units, by NfUnitKind. */
extern const guint8 nf_cell_units[NF_CELLS][3];
/* The 20 other cells that share a unit with each cell. */
extern const NfCellSet nf_peer_sets[NF_CELLS];

static inline int
nf_cell_at (int row, int column)
{
  return row * NF_SIDE + column;
}

static inline int
nf_cell_row (int cell)
{
  return cell / NF_SIDE;
}

static inline int
nf_cell_column (int cell)
{
  return cell % NF_SIDE;
}

static inline int
nf_cell_box (int cell)
{
  return nf_cell_units[cell][NF_UNIT_BOX] - 2 * NF_SIDE;
}

static inline int
nf_unit_at (NfUnitKind kind, int index)
{
  return (int) kind * NF_SIDE + index;
}

static inline NfUnitKind
nf_unit_kind (int unit)
{
  return (NfUnitKind) (unit / NF_SIDE);
}

static inline int
nf_unit_index (int unit)
{
  return unit % NF_SIDE;
}

static inline gboolean
nf_cell_sees (int cell, int other)
{
  return nf_cells_has (nf_peer_sets[cell], other);
}

/* The cells that lie in any of @units. */
static inline NfCellSet
nf_units_cells (NfUnitSet units)
{
  NfCellSet cells = NF_NO_CELLS;

  for (; units != 0; units &= units - 1)
    cells = nf_cells_or (cells, nf_unit_sets[__builtin_ctz (units)]);
  return cells;
}

/* Every unit that holds all of @cells, which is not empty; and the first of them, or NF_NO_UNIT. */
NfUnitSet nf_cells_shared_units (NfCellSet cells);
int nf_cells_common_unit (NfCellSet cells);

/* The cells that see every one of @cells. */
NfCellSet nf_cells_common_peers (NfCellSet cells);
