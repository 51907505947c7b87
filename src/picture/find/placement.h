/* Where a grid lies in a picture, and the picture straightened by it. */
#pragma once

#include "core/cell-set.h"
#include "picture/find/lines.h"

typedef struct
{
  NfPicturePoint corners[4];       /* clockwise, from the first cell's */
  NfPicturePoint shifts[NF_CELLS]; /* of each cell, by curved paper or gaps between boxes */
  NfLineSupport support;
  double promise; /* for choosing which to read first */
} NfPlacement;

/* The grid whose first cell is at @left, @top in @lattice. */
NfPlacement nf_placement_in_lattice (const NfLattice *lattice, int left, int top);
/* A lattice without members, whose cells from 0, 0 on fill @corners. FALSE unless those go
 * clockwise round a convex shape. */
gboolean nf_lattice_init_from_corners (NfLattice *lattice, const NfPicturePoint corners[4],
                                       const GArray *squares);

/* A side of the grid, in pixels. */
double nf_placement_size (const NfPlacement *placement);
/* Whether its sides run along the picture's. */
gboolean nf_placement_is_square_on (const NfPlacement *placement);
gboolean nf_placement_is_near (const NfPlacement *a, const NfPlacement *b);
/* Whether they have more than a rim in common. */
gboolean nf_placements_overlap (const NfPlacement *a, const NfPlacement *b);
/* Takes from @shapes those that lie on the grid. */
void nf_placement_remove_shapes (const NfPlacement *placement, NfShapes *shapes);
/* Makes the top right corner the first, so that what is seen turns anticlockwise. */
void nf_placement_turn (NfPlacement *placement);

/* (transfer full): the grid with @cell pixels to a cell, and @margin more on each side. */
NfPicture *nf_placement_straighten (const NfPlacement *placement, const NfPyramid *pyramid,
                                    int cell, int margin);
