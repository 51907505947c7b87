/* Finds the small signs in a cell, and has the net read each as if it were a large digit. */
#pragma once

#include "picture/cells/net.h"
#include "picture/picture.h"

enum
{
  NF_MARKS_CELL = 80,
  NF_MOST_GLYPHS = 16,
};

/* Lengths are in pixels, from the cell's corner. */
typedef struct
{
  float x; /* of its middle */
  float y;
  int height;
  int digit; /* the likeliest, or 0 */
  float confidence;
  float handwritten;  /* log odds */
  gboolean is_lit;    /* it stands on a disc or a square */
  gboolean is_at_rim; /* so it may be what is left of a line, or of a round corner */
} NfGlyph;

typedef struct
{
  guint8 ink[NF_MARKS_CELL][NF_MARKS_CELL]; /* how far from the paper's colour, without the lines */
  int peak;
  int threshold; /* above which a pixel is part of a glyph */
  int count;
  NfGlyph glyphs[NF_MOST_GLYPHS];
} NfCellGlyphs;

/* Fills in the ink and its peak. */
void nf_cell_glyphs_measure (NfCellGlyphs *self, const NfPicture *straight, int cell);
/* Fills in the rest. @usual_peak is that of the cells which have marks. */
void nf_cell_glyphs_read (NfCellGlyphs *self, const NfPicture *straight, int cell, int usual_peak);
