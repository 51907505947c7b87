/* Which rows of a run are grids (layout.c), and which of their columns (columns.c). */
#pragma once

#include "formats/locate/places.h"
#include "formats/locate/rows.h"

/* (transfer full) (nullable): a record for each grid, where the rows fall into grids. */
GArray *nf_layout_read (NfRows rows);

/* The same for one grid among other numbers or in too few rows, if its fit is at most @worst. */
GArray *nf_layout_search (NfRows rows, NfFit worst);

/* For rows with more to come: adds the grids that are complete. Returns how many rows it is done
 * with, or 0. */
int nf_layout_read_start (NfRows rows, GArray *records);

/* Adds the grid, several that stand side by side, or the problem. A table that @has_margin above
 * the grid may have one beside it too. Returns how many columns of cells that leaves out. */
int nf_columns_read (const NfRow rows[NF_SIDE], const NfHeading *heading, gboolean has_margin,
                     GArray *records);
