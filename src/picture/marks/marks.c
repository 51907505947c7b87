/* Where each digit has its own place in the cell, ink in that place is enough, however small or
 * brightly lit the mark is. The glyphs that can be read show where the places are. Marks in a row
 * or in corners have only their shapes to go by. */
#include "picture/marks/marks.h"

#include "picture/cells/rank.h"

#include <math.h>

enum
{
  SIDE = NF_MARKS_CELL,
  MOST_GLYPHS = NF_CELLS * NF_MOST_GLYPHS,
};

#define LEGIBLE 0.6f
#define SURE 0.97f
/* From a place, in cells. */
#define NEAR 0.09f
#define EXACT 0.025f

/* How one program draws its marks. */
typedef struct
{
  float height;
  gboolean is_typed;
  float columns[3]; /* the middles of the places, in the digits' order */
  float rows[3];
  gboolean has_places;
} MarkStyle;

typedef struct
{
  const NfGlyph *glyphs[MOST_GLYPHS];
  int count;
} GlyphList;

static int
get_column (int digit)
{
  return (digit - 1) % 3;
}

static int
get_row (int digit)
{
  return (digit - 1) / 3;
}

/* From the place of its digit. */
static float
measure_offset (const MarkStyle *style, const NfGlyph *glyph)
{
  return MAX (fabsf (glyph->x - style->columns[get_column (glyph->digit)]),
              fabsf (glyph->y - style->rows[get_row (glyph->digit)]))
         / SIDE;
}

/* Returns whether the three are in order, and well apart. A keypad's rows run upwards. */
static gboolean
find_places (const GlyphList *list, gboolean of_rows, float places[3])
{
  for (int index = 0; index < 3; index++)
    {
      float values[MOST_GLYPHS];
      int count = 0;

      for (int i = 0; i < list->count; i++)
        if ((of_rows ? get_row : get_column) (list->glyphs[i]->digit) == index)
          values[count++] = of_rows ? list->glyphs[i]->y : list->glyphs[i]->x;
      places[index] =
          count > 0 ? nf_select_rank (values, count, count / 2) : SIDE * (0.2f + 0.3f * index);
    }

  const float first = places[1] - places[0], second = places[2] - places[1];

  return first * second > 0 && fabsf (first - second) < 0.1f * SIDE && fabsf (first) > 0.17f * SIDE
         && fabsf (second) > 0.17f * SIDE;
}

static MarkStyle
learn_style (const NfCellGlyphs *cells, NfCellSet blanks)
{
  float heights[MOST_GLYPHS] = { 0 }, hands[MOST_GLYPHS] = { 0 };
  GlyphList list = { 0 };
  MarkStyle style = { 0 };
  int placed = 0, exact = 0;

  NF_FOR_EACH_CELL (cell, blanks)
    for (const NfGlyph *glyph = cells[cell].glyphs; glyph < cells[cell].glyphs + cells[cell].count;
         glyph++)
      if (glyph->digit != 0 && glyph->confidence > LEGIBLE && !glyph->is_at_rim)
        {
          heights[list.count] = glyph->height;
          hands[list.count] = glyph->handwritten;
          list.glyphs[list.count++] = glyph;
        }
  style.height = nf_select_rank (heights, list.count, list.count / 2);
  style.is_typed = nf_select_rank (hands, list.count, list.count / 2) < -1;
  if (!find_places (&list, FALSE, style.columns) || !find_places (&list, TRUE, style.rows))
    return style;
  for (int i = 0; i < list.count; i++)
    {
      placed += measure_offset (&style, list.glyphs[i]) < NEAR;
      exact += measure_offset (&style, list.glyphs[i]) < EXACT;
    }
  style.has_places = 10 * placed > 7 * list.count;
  /* Tiny type is blurred out of its shape, but no hand keeps so well to its places. */
  style.is_typed |= style.has_places && exact >= MAX (8, list.count / 2);
  return style;
}

/* The share of the rows of pixels in the middle of @digit's place that have ink. Every digit has
 * some in each, and a line that crosses the place has not. */
static float
measure_place (const NfCellGlyphs *cell, const MarkStyle *style, int digit)
{
  const int x = style->columns[get_column (digit)], y = style->rows[get_row (digit)];
  const int reach = 0.33f * style->height;
  int rows = 0;

  for (int j = MAX (y - reach, 0); j <= MIN (y + reach, SIDE - 1); j++)
    {
      int most = 0;

      for (int i = MAX (x - reach, 0); i <= MIN (x + reach, SIDE - 1); i++)
        most = MAX (most, cell->ink[j][i]);
      rows += 4 * most > 3 * cell->threshold;
    }
  return rows / (2.0f * reach + 1);
}

static gboolean
is_scrap (const NfGlyph *glyph, const MarkStyle *style)
{
  return glyph->is_at_rim && fabsf (glyph->height - style->height) > 0.15f * style->height;
}

static gboolean
has_glyphs (const NfCellGlyphs *cell, const MarkStyle *style)
{
  for (int i = 0; i < cell->count; i++)
    if (!is_scrap (&cell->glyphs[i], style))
      return TRUE;
  return FALSE;
}

/* Not a cursor, nor a background's pattern. */
static gboolean
has_plain_mark (const NfCellGlyphs *cell, const MarkStyle *style)
{
  for (const NfGlyph *glyph = cell->glyphs; glyph < cell->glyphs + cell->count; glyph++)
    if (glyph->digit != 0 && glyph->confidence > LEGIBLE && !glyph->is_at_rim
        && fabsf (glyph->height / style->height - 1) < 0.2f)
      return TRUE;
  return FALSE;
}

/* 0 where it is unsure. */
static NfDigits
read_by_place (const NfCellGlyphs *cell, const MarkStyle *style)
{
  NfDigits digits = 0;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      const float share = measure_place (cell, style, digit);

      if (share > 0.75f)
        digits |= nf_digit_bit (digit);
      else if (share > 0.3f)
        return 0;
    }
  /* A whole, plain digit in another's place shows that this cell is written some other way. */
  for (const NfGlyph *glyph = cell->glyphs; glyph < cell->glyphs + cell->count; glyph++)
    if (glyph->digit != 0 && glyph->confidence > 0.99f && !glyph->is_lit && !glyph->is_at_rim
        && fabsf (glyph->height / style->height - 1) < 0.2f
        && measure_offset (style, glyph) >= NEAR)
      return 0;
  return digits;
}

/* 0 where it is unsure. */
static NfDigits
read_by_shape (const NfCellGlyphs *cell, const MarkStyle *style)
{
  NfDigits digits = 0;

  for (const NfGlyph *glyph = cell->glyphs; glyph < cell->glyphs + cell->count; glyph++)
    {
      if (is_scrap (glyph, style))
        continue;
      if (glyph->digit == 0 || glyph->confidence < SURE || glyph->handwritten > 4
          || fabsf (glyph->height / style->height - 1) > 0.35f
          || (digits & nf_digit_bit (glyph->digit)) != 0)
        return 0;
      digits |= nf_digit_bit (glyph->digit);
    }
  return digits;
}

void
nf_read_marks (const NfPicture *straight, NfCellSet blanks, NfCandidateSet *notes,
               NfCellSet *unread)
{
  g_autofree NfCellGlyphs *cells = g_new0 (NfCellGlyphs, NF_CELLS);
  float peaks[NF_CELLS] = { 0 };
  int count = 0;

  NF_FOR_EACH_CELL (cell, blanks)
    nf_cell_glyphs_measure (&cells[cell], straight, cell);
  NF_FOR_EACH_CELL (cell, *unread)
    peaks[count++] = cells[cell].peak;

  const int usual_peak = nf_select_rank (peaks, count, count / 3);

  NF_FOR_EACH_CELL (cell, blanks)
    nf_cell_glyphs_read (&cells[cell], straight, cell, usual_peak);

  const MarkStyle style = learn_style (cells, blanks);

  NF_FOR_EACH_CELL (cell, blanks)
    {
      if (style.is_typed && has_glyphs (&cells[cell], &style))
        {
          notes->in[cell] = style.has_places ? read_by_place (&cells[cell], &style) : 0;
          if (notes->in[cell] == 0)
            notes->in[cell] = read_by_shape (&cells[cell], &style);
          if (has_plain_mark (&cells[cell], &style))
            nf_cells_add (unread, cell);
        }
      if (notes->in[cell] != 0 || !has_glyphs (&cells[cell], &style))
        nf_cells_remove (unread, cell);
    }
}
