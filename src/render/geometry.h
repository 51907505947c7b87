/* Where everything lies on a board of a given size. */
#pragma once

#include "core/position.h"

typedef struct
{
  double x, y;
} NfPoint;

typedef struct
{
  double x, y, width, height;
} NfRect;

typedef struct
{
  double cell;   /* the side of a cell, without its lines */
  double thin;   /* the line between cells */
  double thick;  /* the line round boxes */
  double gutter; /* for the labels, above and to the left; 0 for none */
  NfRect grid;   /* with its outer line */
} NfGeometry;

/* Centres the board and its labels in @area. Every edge falls on a whole pixel, of which there
 * are @pixels_per_unit to a unit. */
void nf_geometry_init (NfGeometry *geometry, NfRect area, double pixels_per_unit);

NfRect nf_geometry_cell (const NfGeometry *geometry, int cell);
/* The smallest rectangle round @cells, which is not empty. */
NfRect nf_geometry_bounds (const NfGeometry *geometry, NfCellSet cells);
/* The centre of a pencil mark, and the distance between neighbouring marks. */
NfPoint nf_geometry_mark (const NfGeometry *geometry, NfCandidate candidate);
double nf_geometry_mark_pitch (const NfGeometry *geometry);
/* The digit whose pencil mark in @cell is nearest to @point. */
int nf_geometry_mark_at (const NfGeometry *geometry, int cell, NfPoint point);
/* NF_NO_CELL outside the grid. */
int nf_geometry_cell_at (const NfGeometry *geometry, NfPoint point);

static inline NfPoint
nf_rect_centre (NfRect rect)
{
  return (NfPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline NfRect
nf_rect_around (NfPoint centre, double width, double height)
{
  return (NfRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

static inline NfRect
nf_rect_inset (NfRect rect, double by)
{
  return (NfRect){ rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by };
}
