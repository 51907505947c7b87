/* A grid of digits and blanks. */
#pragma once

#include "core/digits.h"
#include "core/units.h"

typedef struct
{
  guint8 digits[NF_CELLS]; /* 1 to 9, or 0 for a blank */
} NfGrid;

/* 81 characters and a terminator. */
typedef struct
{
  char text[NF_CELLS + 1];
} NfGridLine;

/* Reads exactly 81 characters of 1 to 9, with `.` or 0 for blanks. Files go through formats/. */
gboolean nf_grid_from_line (NfGrid *grid, const char *line);
/* With `.` for blanks. */
NfGridLine nf_grid_to_line (const NfGrid *grid);

gboolean nf_grid_equal (const NfGrid *a, const NfGrid *b);
NfCellSet nf_grid_filled_cells (const NfGrid *grid);
NfCellSet nf_grid_differences (const NfGrid *a, const NfGrid *b);
/* With blanks in all but @cells. */
NfGrid nf_grid_keep (const NfGrid *grid, NfCellSet cells);
/* The cells whose digit stands again in one of their units. */
NfCellSet nf_grid_clashing_cells (const NfGrid *grid);
gboolean nf_grid_has_clash (const NfGrid *grid);
gboolean nf_grid_is_full (const NfGrid *grid);
/* Whether @whole has every digit of @part. */
gboolean nf_grid_is_part_of (const NfGrid *part, const NfGrid *whole);
