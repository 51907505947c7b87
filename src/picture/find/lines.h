/* How well the picture bears out the lines between a lattice's cells. */
#pragma once

#include "picture/find/lattice.h"

typedef struct NfGridLines NfGridLines;

/* What the lines say about nine rows and nine columns. Each is from 0 to 1. */
typedef struct
{
  double mean;    /* how many of their lines are there */
  double weakest; /* the same, in the worst row or column */
  double boxes;   /* how much every third line stands out */
  double beyond;  /* how much the lines go on, on the side where they most do */
} NfLineSupport;

/* (transfer full): for g_free(). Looks at the cells of @range, and one more on each side. */
NfGridLines *nf_grid_lines_measure (const NfPyramid *pyramid, const NfLattice *lattice,
                                    NfLatticeRange range);

/* For the grid whose first cell is at @left, @top. It must lie within the range. */
NfLineSupport nf_grid_lines_support (const NfGridLines *lines, int left, int top);
