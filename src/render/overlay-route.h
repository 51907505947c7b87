/* Finds ways for arrows between the digits on the board. Private to render/. */
#pragma once

#include "render/geometry.h"

enum
{
  NF_ROUTE_MAX_POINTS = 256
};

/* Close enough together to be drawn as straight pieces. */
typedef struct
{
  int count;
  NfPoint points[NF_ROUTE_MAX_POINTS];
} NfRoute;

typedef struct NfRouter NfRouter;

NfRouter *nf_router_new (const NfGeometry *geometry);
void nf_router_free (NfRouter *router);

/* Makes crossing @area cost later routes @weight for each cell of their length. */
void nf_router_avoid (NfRouter *router, NfRect area, double weight);
/* The smooth curve that crosses the least, from @gap off @from to @gap off @to. Later routes
 * avoid it. It has at least two points. */
NfRoute nf_router_connect (NfRouter *router, NfPoint from, NfPoint to, double gap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfRouter, nf_router_free)
