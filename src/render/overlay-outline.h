/* The outline of any set of cells. Private to render/. */
#pragma once

#include "render/canvas.h"

/* Adds to the path a rounded contour, @inset inside the cells, round each part of @cells whose
 * cells touch. */
void nf_trace_cells (NfCanvas *canvas, NfCellSet cells, double inset);

/* Takes from @cells, and returns, the part that touches its first cell. */
NfCellSet nf_cells_take_part (NfCellSet *cells);
