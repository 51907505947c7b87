/* Which rows of a run are grids (layout.c), and which of their columns (columns.c). Where there is
 * a choice of places, the rules decide (places.c): a shifted Sudoku rarely has one solution. */
#pragma once

#include "formats/locate/rows.h"

enum
{
  NF_MOST_BLANK_EDGES = 2 /* rows or columns past a table's end; with more, it is no puzzle */
};

typedef enum
{
  NF_PLACE_MARKED, /* by a header or spelled-out blanks, or as the whole of a table */
  NF_PLACE_USUAL,
  NF_PLACE_INSIDE,
  NF_PLACE_OVERHANGING,
} NfPlaceKind;

/* Best first. Clashes count on from NF_FIT_UNSOLVABLE, a cell at a time. */
typedef enum
{
  NF_FIT_UNIQUE,
  NF_FIT_MENDABLE, /* another digit in one cell would make it unique */
  NF_FIT_SOLVABLE,
  NF_FIT_UNSOLVABLE,
  NF_FIT_TYPO = NF_FIT_UNSOLVABLE + 6,
  NF_FIT_UNREADABLE = NF_FIT_UNSOLVABLE + NF_CELLS + 1,
} NfFit;

typedef struct NfPlace
{
  GArray *records; /* what is read there */
  NfPlaceKind kind;
  int start; /* its first row or column */
  int gap;   /* between its grids or its boxes */
  int loss;  /* how many columns of cells it leaves out */

  /* Once it is chosen among others. */
  int fit;                     /* an NfFit */
  const struct NfPlace *rival; /* (nullable) the next best, where that leaves a doubt */
} NfPlace;

/* (transfer full): an array of NfPlace, which owns their records. */
GArray *nf_places_new (void);

/* (nullable): the best, unless there are none. */
const NfPlace *nf_places_choose (GArray *places);

/* Whether there is a record from @start on, and each can be read and has no clashing clues. */
gboolean nf_records_are_sound (const GArray *records, guint start);

/* Adds a record for each grid, where the rows fall into grids. */
void nf_layout_read (NfRows rows, GArray *records);

/* (transfer full) (nullable): one grid among other numbers or in too few rows, if its fit
 * is at most @worst. */
GArray *nf_layout_search (NfRows rows, NfFit worst);

/* For rows with more to come: adds the grids that are complete. Returns how many rows it is done
 * with, or 0. */
int nf_layout_read_start (NfRows rows, GArray *records);

/* Adds the grid, several that stand side by side, or the problem. A table that @has_margin above
 * the grid may have one beside it too. Returns how many columns of cells that leaves out. */
int nf_columns_read (const NfRow rows[NF_SIDE], const NfHeading *heading, gboolean has_margin,
                     GArray *records);
