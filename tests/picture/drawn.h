/* Draws screenshots and photos of puzzles. Fields left at 0 give a plain grid, black on white. */
#pragma once

#include "picture/reading.h"

typedef enum
{
  LINES_RULED,
  LINES_TILES, /* cells with gaps between them, and wider ones between boxes */
  LINES_BOXES, /* only the four between the boxes */
} DrawnLines;

typedef enum
{
  MARKS_PLACED,
  MARKS_LIT, /* in their places, with each 5 white on a disc */
  MARKS_IN_A_ROW,
  MARKS_WRITTEN, /* “47” by hand, at half a digit's height */
} DrawnMarks;

typedef struct
{
  const char *clues;   /* a character for each cell, "." for none */
  const char *entries; /* (nullable) */
  const char *marks;   /* (nullable) cells with pencil marks: see get_drawn_marks() */
  const char *ghosts;  /* (nullable) digits that were rubbed out */
  int rows;            /* 9 */
  int cell;            /* 36 pixels */
  double digit_size;   /* of the font: 0.7 cells */
  DrawnLines lines;
  gboolean is_dark;
  gboolean is_transparent;
  gboolean has_keypad;    /* as a tenth row */
  gboolean has_highlight; /* of the middle row and column */
  gboolean has_bold_clues;
  gboolean has_handwriting; /* for entries 1, 2, 4 and 7 */
  gboolean has_diagonals;
  DrawnMarks mark_style;
  guint32 entry_colour; /* 0xRRGGBB */

  double degrees;
  gboolean is_photo; /* slanted, shadowed and grainy */
} Drawing;

/* The marks of @cell: a "5" in @marks is that alone, and anything else gives four or five. */
NfDigits get_drawn_marks (const Drawing *drawing, int cell);

NfPicture *draw_picture (const Drawing *given);
/* Of as many @drawings, which are not photos, each with its top left corner at @places. */
NfPicture *draw_page (const Drawing *drawings, const NfPicturePoint *places, int count, int side);
/* A page for each of @drawings. One without clues is left empty. */
GBytes *draw_pdf (const Drawing *drawings, int count);
/* @type is gdk-pixbuf's name: "png", "jpeg". */
GBytes *encode_picture (NfPicture *picture, const char *type);
/* Keeps any transparency. */
GBytes *draw_png (const Drawing *given);

/* The grid's corners in the picture, clockwise from its first cell's. */
void get_drawn_corners (const Drawing *given, NfPicturePoint corners[4]);

NfPicture *load_bytes (GBytes *bytes, GError **error);
NfPictureReading *read_first_grid (NfPicture *picture, GError **error);
