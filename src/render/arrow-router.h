/* Finds ways for arrows between the digits on the board. Private to render/. */
#pragma once

#include "render/geometry.h"

enum
{
  NF_CURVE_MAX_POINTS = 256
};

/* Close enough together to be drawn as straight pieces. */
typedef struct
{
  int count;
  NfPoint points[NF_CURVE_MAX_POINTS];
} NfCurve;

typedef struct NfArrowRouter NfArrowRouter;

/* (transfer full): for g_free(). */
NfArrowRouter *nf_arrow_router_new (const NfGeometry *geometry);

/* Makes crossing @area cost later curves @weight for each cell of their length. */
void nf_arrow_router_avoid (NfArrowRouter *router, NfRect area, double weight);
/* The smooth curve that crosses the least, from @gap off @from to @gap off @to. Later curves
 * avoid it. It has at least two points. */
NfCurve nf_arrow_router_connect (NfArrowRouter *router, NfPoint from, NfPoint to, double gap);
