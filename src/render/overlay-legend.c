/* The legend: the part of overlay.h that explains the rest. */
#include "render/overlay-strokes.h"
#include "render/overlay.h"

#include <glib/gi18n.h>

typedef enum
{
  SAMPLE_UNIT,
  SAMPLE_ENCLOSURE,
  SAMPLE_SET,
  SAMPLE_DISC,
  SAMPLE_FADED_DISC,
  SAMPLE_NUMBER,
  SAMPLE_GROUP,
  SAMPLE_ARROW,
} LegendSample;

static const struct
{
  const char *label;
  LegendSample sample;
  int variant; /* an NfUnitRole, an NfEnclosureKind, a letter, an NfRole, or whether an arrow is
                  strong */
} keys[] = {
  { NC_ ("legend", "Where to look"), SAMPLE_UNIT, NF_UNIT_DECIDING },
  { NC_ ("legend", "Where it applies"), SAMPLE_UNIT, NF_UNIT_AFFECTED },
  { NC_ ("legend", "No place left"), SAMPLE_UNIT, NF_UNIT_DEAD },
  { NC_ ("legend", "Key cell"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_PATTERN },
  { NC_ ("legend", "Blocks other places"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_BLOCKER },
  { NC_ ("legend", "Pivot"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_PIVOT },
  { NC_ ("legend", "Pincer"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_PINCER },
  { NC_ ("legend", "Base"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_BASE },
  { NC_ ("legend", "Target"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_TARGET },
  { NC_ ("legend", "Mirror"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_MIRROR },
  { NC_ ("legend", "Set A"), SAMPLE_SET, 'A' },
  { NC_ ("legend", "Set B"), SAMPLE_SET, 'B' },
  { NC_ ("legend", "Set C"), SAMPLE_SET, 'C' },
  { NC_ ("legend", "Nothing fits"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_DEAD_END },
  { NC_ ("legend", "Took its last option"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_CULPRIT },
  { NC_ ("legend", "Blocks the others"), SAMPLE_ENCLOSURE, NF_ENCLOSURE_OBSTACLE },
  { NC_ ("legend", "Pattern"), SAMPLE_DISC, NF_ROLE_PATTERN },
  { NC_ ("legend", "Fin"), SAMPLE_DISC, NF_ROLE_FIN },
  { NC_ ("legend", "Deadly pattern"), SAMPLE_DISC, NF_ROLE_DEADLY },
  { NC_ ("legend", "Extra candidate"), SAMPLE_DISC, NF_ROLE_EXTRA },
  { NC_ ("legend", "Restricted common"), SAMPLE_DISC, NF_ROLE_CONTESTED },
  { NC_ ("legend", "From the line"), SAMPLE_DISC, NF_ROLE_FROM_LINE },
  { NC_ ("legend", "From the row"), SAMPLE_DISC, NF_ROLE_FROM_ROW },
  { NC_ ("legend", "From the column"), SAMPLE_DISC, NF_ROLE_FROM_COLUMN },
  { NC_ ("legend", "From the box"), SAMPLE_DISC, NF_ROLE_FROM_BOX },
  { NC_ ("legend", "Guardian"), SAMPLE_DISC, NF_ROLE_GUARDIAN },
  { NC_ ("legend", "Place in a cross-line"), SAMPLE_DISC, NF_ROLE_OUTSIDE },
  { NC_ ("legend", "One of these is true"), SAMPLE_DISC, NF_ROLE_EITHER },
  { NC_ ("legend", "Supposed true"), SAMPLE_DISC, NF_ROLE_SUPPOSED_TRUE },
  { NC_ ("legend", "Supposed false"), SAMPLE_DISC, NF_ROLE_SUPPOSED_FALSE },
  { NC_ ("legend", "Then true"), SAMPLE_DISC, NF_ROLE_TRUE },
  { NC_ ("legend", "Then false"), SAMPLE_DISC, NF_ROLE_FALSE },
  { NC_ ("legend", "Earlier link"), SAMPLE_FADED_DISC, NF_ROLE_TRUE },
  { NC_ ("legend", "Link number"), SAMPLE_NUMBER, 0 },
  { NC_ ("legend", "Group"), SAMPLE_GROUP, 0 },
  { NC_ ("legend", "Strong link"), SAMPLE_ARROW, TRUE },
  { NC_ ("legend", "Weak link"), SAMPLE_ARROW, FALSE },
  { NC_ ("legend", "Placed"), SAMPLE_DISC, NF_ROLE_PLACED },
  { NC_ ("legend", "Ruled out"), SAMPLE_DISC, NF_ROLE_ELIMINATED },
};

G_STATIC_ASSERT (G_N_ELEMENTS (keys) == NF_LEGEND_KEYS);

static gboolean
has_enclosure (const NfFigure *figure, NfEnclosureKind kind, int letter)
{
  for (guint i = 0; i < figure->enclosures->len; i++)
    {
      const NfEnclosure *enclosure = &g_array_index (figure->enclosures, NfEnclosure, i);

      if (enclosure->kind == kind && enclosure->letter == letter)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_role (const NfFigure *figure, NfRole role, gboolean faded)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    for (int i = 0; i < NF_SIDE; i++)
      if (figure->marks[cell][i].role == role
          && (figure->marks[cell][i].emphasis == NF_EMPHASIS_FADED) == faded)
        return TRUE;
  return FALSE;
}

static gboolean
has_arrow (const NfFigure *figure, gboolean strong)
{
  for (guint i = 0; i < figure->arrows->len; i++)
    if (!g_array_index (figure->arrows, NfArrow, i).strong == !strong)
      return TRUE;
  return FALSE;
}

gboolean
nf_legend_applies (NfLegendKey key, const NfFigure *figure)
{
  const int variant = keys[key].variant;

  switch (keys[key].sample)
    {
    case SAMPLE_UNIT:
      return figure->units[variant] != 0;
    case SAMPLE_ENCLOSURE:
      return has_enclosure (figure, variant, 0);
    case SAMPLE_SET:
      return has_enclosure (figure, NF_ENCLOSURE_SET, variant);
    case SAMPLE_DISC:
      return has_role (figure, variant, FALSE)
             || (variant != NF_ROLE_TRUE && has_role (figure, variant, TRUE));
    case SAMPLE_FADED_DISC:
      return has_role (figure, variant, TRUE);
    case SAMPLE_NUMBER:
      return figure->numbers->len > 0;
    case SAMPLE_GROUP:
      return figure->groups->len > 0;
    case SAMPLE_ARROW:
      break;
    }
  return has_arrow (figure, variant);
}

const char *
nf_legend_label (NfLegendKey key)
{
  return g_dpgettext2 (NULL, "legend", keys[key].label);
}

static void
draw_sample_arrow (NfCanvas *canvas, NfRect area, gboolean strong)
{
  NfCurve curve = { .count = 16 };

  for (int i = 0; i < curve.count; i++)
    curve.points[i] =
        (NfPoint){ area.x + 1 + (area.width - 2) * i / (curve.count - 1), nf_rect_centre (area).y };
  nf_draw_arrow (canvas, &curve, strong, NF_EMPHASIS_NORMAL);
}

/* Three cells of it, so that it does not look like one. */
static void
draw_sample_unit (NfCanvas *canvas, NfRect area, NfUnitRole role)
{
  const double width = area.width - 2 * canvas->geometry.thick;
  const NfRect unit = { area.x + canvas->geometry.thick, nf_rect_centre (area).y - width / 5, width,
                        width / 2.5 };

  nf_tint_unit (canvas, unit, role);
  for (int i = 1; i < 3; i++)
    nf_paint_rect (canvas->cr, (NfRect){ unit.x + (width * i - 1.5) / 3, unit.y, 1, unit.height },
                   canvas->palette.thick_line);
  nf_outline_unit (canvas, unit, role);
}

static void
draw_sample_enclosure (NfCanvas *canvas, NfRect area, NfEnclosureKind kind, char letter)
{
  const NfPoint centre = nf_rect_centre (area);
  const double side = area.height - 2 * canvas->geometry.thick;
  const NfRect cell = nf_rect_around (centre, side, side);
  /* A set's letter stands on its edge. */
  const NfRect shape = letter != 0 ? (NfRect){ cell.x, cell.y, side * 1.3, side } : cell;

  nf_trace_rounded (canvas->cr, shape, side / 6);
  nf_tint_enclosure (canvas, kind, letter);
  nf_trace_rounded (canvas->cr, shape, side / 6);
  nf_outline_enclosure (canvas, kind, letter);
  if (letter != 0)
    nf_draw_set_letter (canvas, letter, (NfPoint){ cell.x, centre.y });
}

void
nf_legend_draw (cairo_t *cr, NfLegendKey key, const NfPalette *palette, NfRect area)
{
  /* A board on which a ringed disc is as high as the area. */
  const NfGeometry geometry = { .cell = area.height * 2.5, .thick = area.height / 12 };
  const NfPoint centre = nf_rect_centre (area);
  const int variant = keys[key].variant;
  const double reach = (area.width - area.height) / 2;
  g_auto (NfCanvas) canvas = { 0 };

  nf_canvas_init (&canvas, cr, &geometry, palette, NULL);
  cairo_save (cr);
  cairo_new_path (cr);
  switch (keys[key].sample)
    {
    case SAMPLE_UNIT:
      draw_sample_unit (&canvas, area, variant);
      break;
    case SAMPLE_ENCLOSURE:
      draw_sample_enclosure (&canvas, area, variant, 0);
      break;
    case SAMPLE_SET:
      draw_sample_enclosure (&canvas, area, NF_ENCLOSURE_SET, (char) variant);
      break;
    case SAMPLE_DISC:
      nf_draw_disc (&canvas, (NfMark){ variant, NF_EMPHASIS_NORMAL }, 0, centre);
      break;
    case SAMPLE_FADED_DISC:
      nf_draw_disc (&canvas, (NfMark){ variant, NF_EMPHASIS_FADED }, 0, centre);
      break;
    case SAMPLE_NUMBER:
      nf_draw_link_number (&canvas, 1, centre);
      break;
    case SAMPLE_GROUP:
      nf_draw_group (&canvas, (NfPoint){ centre.x - reach, centre.y },
                     (NfPoint){ centre.x + reach, centre.y });
      break;
    case SAMPLE_ARROW:
      draw_sample_arrow (&canvas, area, variant);
      break;
    }
  cairo_restore (cr);
}
