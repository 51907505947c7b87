/* Boards that are only looked at, drawn as the real one is. */
#pragma once

#include "render/board.h"

#include <gtk/gtk.h>

/* Sets @canvas up for a board that fills the drawing. */
void nf_illustration_init_canvas (NfCanvas *canvas, GtkDrawingArea *area, cairo_t *cr, int width,
                                  int height);

/* An empty board with its boxes numbered, and the row and column of @cell picked out. */
GtkWidget *nf_illustration_of_names (int cell, const char *name);

typedef enum
{
  NF_SAMPLE_CLUE,
  NF_SAMPLE_ENTRY,
  NF_SAMPLE_DEDUCTION,
  NF_SAMPLE_GUESS,
  NF_SAMPLE_MARKS,
  NF_SAMPLE_NOTES,
  NF_SAMPLES
} NfCellSample;

GtkWidget *nf_illustration_of_cell (NfCellSample sample);
