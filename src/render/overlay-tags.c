/* The letters of sets and the numbers of links, by which the sentences name them. */
#include "render/overlay-strokes.h"

/* With a sign, so that it is not taken for a candidate. */
#define NUMBER_FORMAT "#%d"
/* A number beside a disc should not stray into the next cell, but rather that than hide a digit. */
#define COST_OUTSIDE_CELL 0.3
#define COST_OF_CORNER 0.04

static NfRect
tag_area (const NfCanvas *canvas, NfPoint centre, int characters)
{
  const double height = MAX (10, canvas->geometry.cell * 0.22);

  return nf_rect_around (centre, height * (0.5 + 0.45 * characters), height);
}

static void
draw_tag (NfCanvas *canvas, const char *text, NfPoint centre, NfColour colour)
{
  const NfRect area = tag_area (canvas, centre, (int) strlen (text));

  nf_paint_rounded (canvas->cr, area, area.height * 0.2, colour);
  nf_canvas_draw_bold (canvas, text, centre, area.height * 0.84, canvas->palette.paper);
}

void
nf_draw_set_letter (NfCanvas *canvas, char letter, NfPoint centre)
{
  draw_tag (canvas, (const char[]){ letter, '\0' }, centre,
            nf_enclosure_colour (&canvas->palette, NF_ENCLOSURE_SET, letter));
}

void
nf_draw_link_number (NfCanvas *canvas, int number, NfPoint centre)
{
  g_autofree char *text = g_strdup_printf (NUMBER_FORMAT, number);

  draw_tag (canvas, text, centre, canvas->palette.clue);
}

/* On the top edge of every part of a set. Sets take turns at three places along that edge, between
 * the pencil marks, so that the letters of overlapping sets do not meet. */
void
nf_draw_set_letters (NfCanvas *canvas, const NfFigure *figure)
{
  for (guint i = 0; i < figure->enclosures->len; i++)
    {
      const NfEnclosure *set = &g_array_index (figure->enclosures, NfEnclosure, i);

      for (NfCellSet rest = set->cells; set->letter != 0 && !nf_cells_is_empty (rest);)
        {
          const int first = nf_cells_first (rest);
          const NfRect cell = nf_geometry_cell (&canvas->geometry, first);

          nf_cells_remove_part (&rest, first);
          nf_draw_set_letter (
              canvas, set->letter,
              (NfPoint){ cell.x + nf_set_look (set->letter) * cell.width * 0.335, cell.y });
        }
    }
}

static double
overlap (NfRect a, NfRect b)
{
  return MAX (0, MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x))
         * MAX (0, MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y));
}

/* In shares of @area. */
static double
cost_of_tag (const NfCanvas *canvas, const NfFigure *figure, NfRect area, int cell)
{
  const NfGeometry *geometry = &canvas->geometry;
  const double size = area.width * area.height;
  double cost = COST_OUTSIDE_CELL * (size - overlap (area, nf_geometry_cell (geometry, cell)))
                + size - overlap (area, geometry->grid);

  for (guint i = 0; i < canvas->digit_boxes->len; i++)
    cost += 2 * overlap (area, g_array_index (canvas->digit_boxes, NfRect, i));
  NF_FOR_EACH_CELL (near, nf_cells_or (nf_peer_sets[cell], nf_cells_of (cell)))
    for (int digit = 1; digit <= NF_SIDE; digit++)
      if (figure->marks[near][digit - 1].role != NF_ROLE_NONE)
        cost += 2 * overlap (area, nf_disc_area (geometry, (NfCandidate){ near, digit }));
  return cost / size;
}

static NfRect
find_room (const NfCanvas *canvas, const NfFigure *figure, const NfLinkNumber *number)
{
  const int characters = g_snprintf (NULL, 0, NUMBER_FORMAT, number->number);
  const NfPoint disc = nf_geometry_mark (&canvas->geometry, number->beside);
  const double radius = nf_disc_radius (&canvas->geometry);
  NfRect best = tag_area (canvas, disc, characters);
  const NfPoint reach = { radius + best.width / 2, radius + best.height / 2 };
  double least = G_MAXDOUBLE;

  for (int down = -1; down <= 1; down++)
    for (int across = 1; across >= -1; across--)
      {
        const gboolean is_corner = across != 0 && down != 0;
        const double tuck = is_corner ? radius * 0.3 : 0;
        const NfRect area = tag_area (
            canvas,
            (NfPoint){ disc.x + across * (reach.x - tuck), disc.y + down * (reach.y - tuck) },
            characters);
        const double cost =
            cost_of_tag (canvas, figure, area, number->beside.cell) + is_corner * COST_OF_CORNER;

        if ((across != 0 || down != 0) && cost < least)
          {
            least = cost;
            best = area;
          }
      }
  return best;
}

void
nf_draw_link_numbers (NfCanvas *canvas, const NfFigure *figure)
{
  for (guint i = 0; i < figure->numbers->len; i++)
    {
      const NfLinkNumber *number = &g_array_index (figure->numbers, NfLinkNumber, i);
      const NfRect area = find_room (canvas, figure, number);

      nf_draw_link_number (canvas, number->number, nf_rect_centre (area));
      g_array_append_val (canvas->digit_boxes, area);
    }
}
