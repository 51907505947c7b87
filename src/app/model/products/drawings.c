#include "app/model/products/drawings.h"

#include "render/board.h"
#include "render/overlay.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  SIDE = 720,
  MARGIN = 12,
  SLIDE_WIDTH = 1280,
  TEXT_LEFT = SIDE + 24,
  TEXT_WIDTH = SLIDE_WIDTH - TEXT_LEFT - 36,
  TEXT_TOP = 40,
  TEXT_BOTTOM = SIDE - 24,
  GAP = 14,
  TITLE_SIZE = 34,
  LARGEST_SIZE = 25,
  SMALLEST_SIZE = 14,
  LEGEND_SIZE = 17,
  LEGEND_ROW = 30,
  SWATCH_WIDTH = 36,
  SWATCH_HEIGHT = 23,
  RAMP_WIDTH = 140,
  HEAT_SCALE_HEIGHT = 40,
};

static PangoLayout *
lay_out (cairo_t *cr, const char *text, int size, PangoWeight weight)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, TEXT_WIDTH * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* From @at, which is the middle of its left edge. Returns where the next thing may start. */
static double
show_label (cairo_t *cr, const char *text, NfPoint at, const NfPalette *palette)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, text, LEGEND_SIZE, PANGO_WEIGHT_NORMAL);
  const NfPoint size = nf_layout_size (layout);

  nf_paint_layout (cr, layout, (NfPoint){ at.x, at.y - size.y / 2 }, palette->clue);
  return at.x + size.x + GAP / 2.0;
}

static void
draw_heat_scale (cairo_t *cr, const NfExcerpt *excerpt, NfPoint at)
{
  const NfPalette *palette = &excerpt->palette;
  g_autofree char *most = nf_format_count (nf_scene_get_max_heat (&excerpt->scene));

  at.x = show_label (cr, _ ("Backtracks per cell, log scale"), at, palette) + GAP / 2.0;
  at.x = show_label (cr, "1", at, palette);
  nf_draw_heat_ramp (cr, palette, (NfRect){ at.x, at.y - GAP / 2.0, RAMP_WIDTH, GAP });
  show_label (cr, most, (NfPoint){ at.x + RAMP_WIDTH + GAP / 2.0, at.y }, palette);
}

static void
draw_board (cairo_t *cr, double scale, gconstpointer data)
{
  const NfExcerpt *excerpt = data;
  NfRect area = nf_rect_inset ((NfRect){ 0, 0, SIDE, SIDE }, MARGIN);
  g_auto (NfCanvas) canvas = { 0 };
  NfGeometry geometry;

  if (excerpt->scene.show_heat)
    area.height -= HEAT_SCALE_HEIGHT;
  nf_paint_with (cr, excerpt->palette.paper);
  cairo_paint (cr);
  nf_geometry_init (&geometry, area, scale);
  nf_canvas_init (&canvas, cr, &geometry, &excerpt->palette, NULL);
  nf_draw_board (&canvas, &excerpt->scene, excerpt->figure);
  if (excerpt->scene.show_heat)
    draw_heat_scale (cr, excerpt,
                     (NfPoint){ geometry.grid.x, SIDE - MARGIN - HEAT_SCALE_HEIGHT / 2.0 });
}

/* Upwards from the foot, in rows. Returns its top. */
static double
draw_legend (cairo_t *cr, const NfExcerpt *excerpt)
{
  NfPoint places[NF_LEGEND_KEYS];
  NfPoint next = { 0, 0 };
  double height = 0;

  for (NfLegendKey key = 0; key < NF_LEGEND_KEYS; key++)
    if (nf_legend_applies (key, excerpt->figure))
      {
        g_autoptr (PangoLayout) label =
            lay_out (cr, nf_legend_label (key), LEGEND_SIZE, PANGO_WEIGHT_NORMAL);
        const double width = SWATCH_WIDTH + GAP / 2.0 + nf_layout_size (label).x;

        if (next.x + width > TEXT_WIDTH)
          next = (NfPoint){ 0, next.y + LEGEND_ROW };
        places[key] = next;
        next.x += width <= TEXT_WIDTH / 2.0 - GAP ? TEXT_WIDTH / 2.0 : TEXT_WIDTH;
        height = next.y + LEGEND_ROW;
      }

  for (NfLegendKey key = 0; key < NF_LEGEND_KEYS; key++)
    if (nf_legend_applies (key, excerpt->figure))
      {
        const NfRect swatch = { TEXT_LEFT + places[key].x, TEXT_BOTTOM - height + places[key].y,
                                SWATCH_WIDTH, SWATCH_HEIGHT };

        nf_legend_draw (cr, key, &excerpt->palette, swatch);
        show_label (cr, nf_legend_label (key),
                    (NfPoint){ swatch.x + SWATCH_WIDTH + GAP / 2.0, nf_rect_centre (swatch).y },
                    &excerpt->palette);
      }
  return TEXT_BOTTOM - height;
}

/* As large as fits in @area. FALSE where that is less than @smallest. */
static gboolean
draw_words (cairo_t *cr, const NfExcerpt *excerpt, const char *links, NfRect area, int smallest)
{
  for (int size = LARGEST_SIZE; size >= smallest; size--)
    {
      g_autoptr (PangoLayout) reason = lay_out (cr, excerpt->sentence, size, PANGO_WEIGHT_NORMAL);
      g_autoptr (PangoLayout) list = lay_out (cr, links, size, PANGO_WEIGHT_NORMAL);
      const double list_top = nf_layout_size (reason).y + GAP;

      pango_layout_set_indent (list, -size * PANGO_SCALE * 5 / 4);

      const double height = list_top + nf_layout_size (list).y;

      if (height > area.height)
        {
          /* The height falls at most with the square of the size, so those between are skipped. */
          size = (int) ceil (size * sqrt (MAX (area.height, 0) / height));
          continue;
        }
      nf_paint_layout (cr, reason, (NfPoint){ area.x, area.y }, excerpt->palette.clue);
      nf_paint_layout (cr, list, (NfPoint){ area.x, area.y + list_top }, excerpt->palette.clue);
      return TRUE;
    }
  return FALSE;
}

static void
draw_slide (cairo_t *cr, double scale, gconstpointer data)
{
  const NfExcerpt *excerpt = data;
  g_autoptr (PangoLayout) title = lay_out (cr, excerpt->heading, TITLE_SIZE, PANGO_WEIGHT_BOLD);

  draw_board (cr, scale, excerpt);
  nf_paint_layout (cr, title, (NfPoint){ TEXT_LEFT, TEXT_TOP }, excerpt->palette.clue);

  const double top = TEXT_TOP + nf_layout_size (title).y + GAP;
  const double bottom = excerpt->figure != NULL ? draw_legend (cr, excerpt) - GAP : TEXT_BOTTOM;
  const NfRect area = { TEXT_LEFT, top, TEXT_WIDTH, bottom - top };

  /* Links that could not be read are left out. */
  if (excerpt->links == NULL || !draw_words (cr, excerpt, excerpt->links, area, SMALLEST_SIZE))
    draw_words (cr, excerpt, "", area, 1);
}

NfDrawing
nf_drawing_of_board (const NfExcerpt *excerpt)
{
  return (NfDrawing){ SIDE, SIDE, draw_board, excerpt };
}

NfDrawing
nf_drawing_for_slide (const NfExcerpt *excerpt)
{
  if (excerpt->sentence == NULL)
    return nf_drawing_of_board (excerpt);
  return (NfDrawing){ SLIDE_WIDTH, SIDE, draw_slide, excerpt };
}
