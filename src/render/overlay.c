#include "render/overlay.h"

#include <glib/gi18n.h>

void
nf_overlay_draw_under (NfCanvas *canvas, const NfFigure *figure)
{
  for (int unit = 0; unit < NF_UNITS; unit++)
    if (nf_figure_get_units (figure) >> unit & 1)
      nf_canvas_fill_rect (canvas, nf_geometry_bounds (&canvas->geometry, nf_unit_sets[unit]),
                           nf_colour_faded (canvas->palette.deduced, 0.08));
}

void
nf_overlay_draw_over (NfCanvas *canvas, const NfFigure *figure)
{
  for (int unit = 0; unit < NF_UNITS; unit++)
    if (nf_figure_get_units (figure) >> unit & 1)
      nf_canvas_outline (canvas,
                         nf_rect_inset (nf_geometry_bounds (&canvas->geometry, nf_unit_sets[unit]),
                                        -canvas->geometry.thick),
                         canvas->geometry.thick, FALSE, canvas->palette.deduced);
}

gboolean
nf_legend_applies (NfLegendKey key, const NfFigure *figure)
{
  return nf_figure_get_units (figure) != 0;
}

const char *
nf_legend_label (NfLegendKey key)
{
  return _("Unit");
}

void
nf_legend_draw (cairo_t *cr, NfLegendKey key, const NfPalette *palette, NfRect area)
{
  const NfGeometry geometry = { .cell = 60 };
  g_auto (NfCanvas) canvas = { 0 };

  nf_canvas_init (&canvas, cr, &geometry, palette, NULL);
  nf_canvas_outline (&canvas, area, 2, FALSE, palette->deduced);
}
