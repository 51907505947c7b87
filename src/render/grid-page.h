/* A page of grids, each under its caption: a worksheet, or its answers. Lengths are points. */
#pragma once

#include "render/scene.h"

#include <cairo.h>

typedef struct NfGridPage NfGridPage;

/* With room for @capacity grids, which sets their size. @title (nullable) and @name_label
 * (nullable), before a line to write on, head the page. */
NfGridPage *nf_grid_page_new (int capacity, const char *title, const char *name_label);
void nf_grid_page_free (NfGridPage *page);

/* @number stands above the grid's left corner, and @note above its right. With @tree (nullable),
 * those NfTreeNodes are drawn in place of the grid. */
void nf_grid_page_add (NfGridPage *page, const NfScene *scene, GArray *tree, const char *number,
                       const char *note);

void nf_grid_page_draw (const NfGridPage *page, cairo_t *cr, double width, double height);
