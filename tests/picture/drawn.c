#include "picture/drawn.h"

#include "picture/load.h"

#include <cairo-pdf.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

static Drawing
fill_in (const Drawing *given)
{
  Drawing drawing = *given;

  drawing.rows = given->rows > 0 ? given->rows : 9;
  drawing.cell = given->cell > 0 ? given->cell : 36;
  drawing.digit_size = given->digit_size > 0 ? given->digit_size : 0.7;
  return drawing;
}

static int
get_side (const Drawing *drawing)
{
  return drawing->cell * (drawing->rows + (drawing->is_photo ? 5 : 3));
}

/* From cells to pixels. */
static cairo_matrix_t
get_matrix (const Drawing *drawing)
{
  cairo_matrix_t matrix = { drawing->cell,
                            0,
                            drawing->is_photo ? 0.1 * drawing->cell : 0,
                            drawing->cell,
                            get_side (drawing) / 2.0,
                            get_side (drawing) / 2.0 };

  cairo_matrix_rotate (&matrix, drawing->degrees * G_PI / 180);
  cairo_matrix_translate (&matrix, -drawing->rows / 2.0, -drawing->rows / 2.0);
  return matrix;
}

void
get_drawn_corners (const Drawing *given, NfPicturePoint corners[4])
{
  const Drawing drawing = fill_in (given);
  const cairo_matrix_t matrix = get_matrix (&drawing);

  for (int i = 0; i < 4; i++)
    {
      corners[i] = (NfPicturePoint){ (i == 1 || i == 2) * drawing.rows, (i >= 2) * drawing.rows };
      cairo_matrix_transform_point (&matrix, &corners[i].x, &corners[i].y);
    }
}

static void
set_grey (cairo_t *cr, const Drawing *drawing, double darkness)
{
  const double level = drawing->is_dark ? 0.1 + 0.8 * darkness : 1 - darkness;

  cairo_set_source_rgb (cr, level, level, level);
}

static void
draw_sign (cairo_t *cr, char sign, double x, double y, double size, gboolean is_bold)
{
  const char text[] = { sign, 0 };
  cairo_text_extents_t extents;

  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                          is_bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, x - extents.x_advance / 2, y + 0.365 * size);
  cairo_text_path (cr, text);
  cairo_fill (cr);
}

/* Each stroke is a curve with four points, x then y, in tenths. */
static void
write_by_hand (cairo_t *cr, char digit, double x, double y)
{
  static const char *const strokes[] = {
    ['1' - '0'] = "60535649",
    ['2' - '0'] = "22509219"
                  "19386899",
    ['4' - '0'] = "40332516"
                  "16466695"
                  "72656759",
    ['7' - '0'] = "11315080"
                  "80635649"
                  "35556585",
  };

  for (const char *stroke = strokes[digit - '0']; *stroke != 0; stroke += 8)
    {
      double at[8];

      for (int i = 0; i < 8; i++)
        at[i] = i % 2 == 0 ? x + (stroke[i] - '5') * 0.055 : y + (stroke[i] - '4') * 0.075 - 0.04;
      cairo_move_to (cr, at[0], at[1]);
      cairo_curve_to (cr, at[2], at[3], at[4], at[5], at[6], at[7]);
    }
  cairo_set_line_width (cr, 0.05);
  cairo_stroke (cr);
}

NfDigits
get_drawn_marks (const Drawing *drawing, int cell)
{
  NfDigits digits = 0;

  for (int place = 0; place < 9 && drawing->marks != NULL && drawing->marks[cell] != '.'; place++)
    if (drawing->marks[cell] == '5' ? place == 4 : (place + cell) % 4 < 2)
      digits |= nf_digit_bit (place + 1);
  return digits;
}

static void
write_marks (cairo_t *cr, double x, double y)
{
  cairo_save (cr);
  cairo_translate (cr, x - 0.1, y - 0.17);
  cairo_scale (cr, 0.62, 0.62);
  write_by_hand (cr, '4', -0.25, 0);
  write_by_hand (cr, '7', 0.25, 0);
  cairo_restore (cr);
}

static void
draw_marks (cairo_t *cr, const Drawing *drawing, int cell, double x, double y)
{
  const NfDigits digits = get_drawn_marks (drawing, cell);
  double along = -0.085 * (nf_digits_count (digits) + 1);

  set_grey (cr, drawing, 1);
  if (digits != 0 && drawing->mark_style == MARKS_WRITTEN)
    write_marks (cr, x, y);
  else
    NF_FOR_EACH_DIGIT (digit, digits)
      {
        const int column = (digit - 1) % 3, row = (digit - 1) / 3;

        set_grey (cr, drawing, 1);
        if (drawing->mark_style == MARKS_LIT && digit == 5)
          {
            cairo_set_source_rgb (cr, 0.2, 0.4, 0.8);
            cairo_arc (cr, x, y, 0.15, 0, 2 * G_PI);
            cairo_fill (cr);
            cairo_set_source_rgb (cr, 1, 1, 1);
          }
        along += 0.17;
        if (drawing->mark_style == MARKS_IN_A_ROW)
          draw_sign (cr, '0' + digit, x + along, y, 0.26, FALSE);
        else
          draw_sign (cr, '0' + digit, x + (column - 1) * 0.29, y + (row - 1) * 0.29, 0.3, FALSE);
      }
}

static void
draw_cell (cairo_t *cr, const Drawing *drawing, int cell)
{
  const int row = cell / drawing->rows, column = cell % drawing->rows;
  const int band = row / 3, stack = column / 3;
  const double gap = drawing->lines == LINES_TILES ? 0.1 : 0;
  const double x = column + 0.5 + gap * (stack - 1), y = row + 0.5 + gap * (band - 1);
  const gboolean is_lit = drawing->has_highlight && (row == 4 || column == 4);

  if (is_lit || gap > 0)
    {
      set_grey (cr, drawing, is_lit ? 0.25 : 0.1);
      cairo_rectangle (cr, x - 0.5 + gap / 2, y - 0.5 + gap / 2, 1 - gap, 1 - gap);
      cairo_fill (cr);
    }
  set_grey (cr, drawing, 1);
  if (drawing->clues[cell] != '.')
    draw_sign (cr, drawing->clues[cell], x, y, drawing->digit_size, drawing->has_bold_clues);
  if (drawing->ghosts != NULL && drawing->ghosts[cell] != '.')
    {
      set_grey (cr, drawing, 0.13);
      write_by_hand (cr, drawing->ghosts[cell], x, y);
    }
  draw_marks (cr, drawing, cell, x, y);
  set_grey (cr, drawing, 1);
  if (drawing->entries == NULL || drawing->entries[cell] == '.')
    return;
  if (drawing->entry_colour != 0)
    cairo_set_source_rgb (cr, (drawing->entry_colour >> 16) / 255.0,
                          (drawing->entry_colour >> 8 & 255) / 255.0,
                          (drawing->entry_colour & 255) / 255.0);
  if (drawing->has_handwriting)
    write_by_hand (cr, drawing->entries[cell], x, y);
  else
    draw_sign (cr, drawing->entries[cell], x, y, drawing->digit_size, FALSE);
}

static void
draw_lines (cairo_t *cr, const Drawing *drawing)
{
  for (int i = 0; i <= drawing->rows && drawing->lines != LINES_TILES; i++)
    if (drawing->lines == LINES_RULED || i == 3 || i == 6)
      {
        set_grey (cr, drawing, i % 3 == 0 ? 0.9 : 0.4);
        cairo_set_line_width (cr, i % 3 == 0 ? 0.07 : 0.03);
        cairo_move_to (cr, i, 0);
        cairo_line_to (cr, i, drawing->rows);
        cairo_move_to (cr, 0, i);
        cairo_line_to (cr, drawing->rows, i);
        cairo_stroke (cr);
      }
  for (int end = 0; end <= 9 && drawing->has_diagonals; end += 9)
    {
      set_grey (cr, drawing, 0.3);
      cairo_set_line_width (cr, 0.03);
      cairo_move_to (cr, end, 0);
      cairo_line_to (cr, 9 - end, 9);
      cairo_stroke (cr);
    }
  for (int key = 0; key < 9 && drawing->has_keypad; key++)
    {
      set_grey (cr, drawing, 0.8);
      cairo_set_line_width (cr, 0.03);
      cairo_rectangle (cr, key, 9.1, 1, 1);
      cairo_stroke (cr);
      draw_sign (cr, '1' + key, key + 0.5, 9.6, drawing->digit_size, FALSE);
    }
}

static void
draw_grid (cairo_t *cr, const Drawing *drawing)
{
  const cairo_matrix_t matrix = get_matrix (drawing);

  cairo_save (cr);
  cairo_transform (cr, &matrix);
  for (int cell = 0; cell < drawing->rows * drawing->rows; cell++)
    draw_cell (cr, drawing, cell);
  draw_lines (cr, drawing);
  cairo_restore (cr);
}

static cairo_surface_t *
draw_surface (const Drawing *drawing)
{
  const int side = get_side (drawing);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);

  set_grey (cr, drawing, 0);
  cairo_paint_with_alpha (cr, !drawing->is_transparent);
  draw_grid (cr, drawing);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

NfPicture *
draw_picture (const Drawing *given)
{
  const Drawing drawing = fill_in (given);
  const int side = get_side (&drawing);
  cairo_surface_t *surface = draw_surface (&drawing);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  NfPicture *picture = nf_picture_new (side, side);
  guint32 noise = 1;

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      {
        const double shadow = 12.0 * (x + y / 2.0) / side - 9;
        const double light = 0.65 - 0.2 * shadow / (1 + fabs (shadow));

        noise = noise * 1664525 + 1013904223;
        for (int c = 0; c < NF_CHANNELS; c++)
          {
            const int level = pixels[y * side + x] >> (16 - 8 * c) & 255;

            nf_picture_pixel (picture, x, y)[c] =
                drawing.is_photo ? (30 + 0.88 * level) * light + (noise >> 29) : level;
          }
      }
  cairo_surface_destroy (surface);
  return picture;
}

NfPicture *
draw_page (const Drawing *drawings, const NfPicturePoint *places, int count, int side)
{
  NfPicture *page = nf_picture_new (side, side);

  memset (page->pixels, 255, (gsize) side * side * NF_CHANNELS);
  for (int i = 0; i < count; i++)
    {
      g_autoptr (NfPicture) picture = draw_picture (&drawings[i]);

      for (int y = 0; y < picture->height; y++)
        memcpy (nf_picture_pixel (page, places[i].x, places[i].y + y),
                nf_picture_pixel (picture, 0, y), (gsize) picture->width * NF_CHANNELS);
    }
  return page;
}

GBytes *
encode_picture (NfPicture *picture, const char *type)
{
  g_autoptr (GBytes) pixels = nf_picture_get_bytes (picture);
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_bytes (pixels, GDK_COLORSPACE_RGB, FALSE, 8, picture->width,
                                 picture->height, picture->width * NF_CHANNELS);
  char *bytes = NULL;
  gsize size = 0;

  if (!gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &size, type, NULL, NULL))
    g_error ("gdk-pixbuf cannot write %s", type);
  return g_bytes_new_take (bytes, size);
}

static cairo_status_t
append_bytes (void *array, const unsigned char *bytes, unsigned int size)
{
  g_byte_array_append (array, bytes, size);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
draw_png (const Drawing *given)
{
  const Drawing drawing = fill_in (given);
  cairo_surface_t *surface = draw_surface (&drawing);
  GByteArray *array = g_byte_array_new ();

  cairo_surface_write_to_png_stream (surface, append_bytes, array);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (array);
}

GBytes *
draw_pdf (const Drawing *drawings, int count)
{
  GByteArray *array = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, array, 440, 900);
  cairo_t *cr = cairo_create (surface);

  for (int page = 0; page < count; page++)
    {
      const Drawing drawing = fill_in (&drawings[page]);

      if (drawing.clues != NULL)
        draw_grid (cr, &drawing);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (array);
}

static gssize
read_nothing (gpointer input, void *buffer, gsize size, GError **error)
{
  return 0;
}

NfPicture *
load_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GString) all =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  return nf_picture_load (all, read_nothing, NULL, error);
}

NfPictureReading *
read_first_grid (NfPicture *picture, GError **error)
{
  g_autoptr (GPtrArray) readings = nf_picture_read (picture, NULL, error);

  return readings != NULL ? g_ptr_array_steal_index (readings, 0) : NULL;
}
