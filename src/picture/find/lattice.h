/* Shapes that stand in rows and columns. A lattice grows from one shape to its neighbours, so a
 * broken frame, a fold or a crowded page does not stop it. */
#pragma once

#include "picture/find/homography.h"
#include "picture/find/shapes.h"

enum
{
  NF_LATTICE_REACH = 14, /* from the seed, which is at 0, 0 */
  NF_LATTICE_SIDE = 2 * NF_LATTICE_REACH + 1,
};

typedef enum
{
  NF_LATTICE_OF_CELLS,
  NF_LATTICE_OF_GLYPHS,
} NfLatticeKind;

/* Inclusive. */
typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
} NfLatticeRange;

typedef struct
{
  NfLatticeKind kind;
  const GArray *shapes;    /* that it picks from */
  NfHomography homography; /* whole numbers go to the middles of cells */
  double size;             /* of its shapes, in cells */
  int count;
  NfLatticeRange range;
  const NfShape *members[NF_LATTICE_SIDE][NF_LATTICE_SIDE];
} NfLattice;

/* (transfer full): a few lattices, the fullest first. They borrow @shapes. */
GPtrArray *nf_lattices_grow (NfLatticeKind kind, const GArray *shapes);

/* Takes its members anew, from @range alone, and fits its homography to them. */
void nf_lattice_refit (NfLattice *lattice, NfLatticeRange range, int rounds);

/* (nullable) */
const NfShape *nf_lattice_member (const NfLattice *lattice, int x, int y);
/* The side of the cell at @x, @y, in pixels. */
double nf_lattice_pitch (const NfLattice *lattice, double x, double y);
