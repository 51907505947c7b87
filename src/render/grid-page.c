#include "render/grid-page.h"

#include "render/paper.h"
#include "render/tree.h"

enum
{
  GAP = 16,
  CAPTION_HEIGHT = 17,
  NAME_HEIGHT = 30,
  NAME_LINE_LENGTH = 260,
};

typedef struct
{
  NfScene scene;
  char *number;
  char *note;
  GArray *tree; /* (nullable) drawn in place of @scene */
} CaptionedGrid;

struct NfGridPage
{
  int capacity;
  char *title;
  char *name_label;
  GArray *grids; /* of CaptionedGrid */
};

static void
captioned_grid_clear (gpointer data)
{
  CaptionedGrid *grid = data;

  g_free (grid->number);
  g_free (grid->note);
  g_clear_pointer (&grid->tree, g_array_unref);
}

NfGridPage *
nf_grid_page_new (int capacity, const char *title, const char *name_label)
{
  NfGridPage *page = g_new0 (NfGridPage, 1);

  page->capacity = capacity;
  page->title = g_strdup (title);
  page->name_label = g_strdup (name_label);
  page->grids = g_array_new (FALSE, FALSE, sizeof (CaptionedGrid));
  g_array_set_clear_func (page->grids, captioned_grid_clear);
  return page;
}

void
nf_grid_page_free (NfGridPage *page)
{
  g_array_unref (page->grids);
  g_free (page->name_label);
  g_free (page->title);
  g_free (page);
}

void
nf_grid_page_add (NfGridPage *page, const NfScene *scene, GArray *tree, const char *number,
                  const char *note)
{
  const CaptionedGrid grid = { *scene, g_strdup (number), g_strdup (note),
                               tree != NULL ? g_array_ref (tree) : NULL };

  g_array_append_val (page->grids, grid);
}

/* Returns the height that it took. */
static double
draw_head (const NfGridPage *page, cairo_t *cr, PangoLayout *layout, double width)
{
  double y = 0;

  if (page->title != NULL)
    {
      nf_paper_draw_text (cr, layout, NF_PARAGRAPH_TITLE, page->title, (NfRect){ .width = width });
      y = nf_paper_set_text (layout, NF_PARAGRAPH_TITLE, page->title, width) + GAP / 2.0;
    }
  if (page->name_label == NULL)
    return y;

  nf_paper_draw_text (cr, layout, NF_PARAGRAPH_HEADING, page->name_label,
                      (NfRect){ 0, y + 4, width, 0 });
  cairo_rectangle (cr, nf_layout_size (layout).x + 6, y + 17, NAME_LINE_LENGTH, 0.8);
  cairo_fill (cr);
  return y + NAME_HEIGHT;
}

static int
count_rows (const NfGridPage *page, int columns)
{
  return (page->capacity + columns - 1) / columns;
}

static double
grid_side (const NfGridPage *page, NfRect area, int columns)
{
  const int rows = count_rows (page, columns);

  return MIN ((area.width - (columns - 1) * GAP) / columns,
              (area.height - (rows - 1) * GAP) / rows - CAPTION_HEIGHT);
}

/* As many as make the grids largest, whichever way up the paper is. */
static int
choose_columns (const NfGridPage *page, NfRect area)
{
  int best = 1;

  for (int columns = 2; columns <= page->capacity; columns++)
    if (grid_side (page, area, columns) > grid_side (page, area, best))
      best = columns;
  return best;
}

static void
draw_grid (const CaptionedGrid *grid, cairo_t *cr, PangoLayout *layout, NfRect square, double room)
{
  NfRect caption = { square.x, square.y - CAPTION_HEIGHT, square.width, CAPTION_HEIGHT };

  pango_layout_set_alignment (layout, PANGO_ALIGN_LEFT);
  nf_paper_draw_text (cr, layout, NF_PARAGRAPH_HEADING, grid->number, caption);
  caption.y += 1.5;
  pango_layout_set_alignment (layout, PANGO_ALIGN_RIGHT);
  nf_paper_draw_text (cr, layout, NF_PARAGRAPH_BODY, grid->note, caption);
  if (grid->tree == NULL)
    {
      nf_paper_draw_grid (cr, square, &grid->scene);
      return;
    }

  g_auto (NfPlotPainter) painter = { cr, nf_paper_palette (), nf_paper_layout_new (), 0.1 };

  /* A tree is tall, so it takes the @room that a square leaves below it. */
  square.height = room;
  nf_plot_painter_set_font (&painter, "Sans 10px");
  nf_draw_tree_within (&painter, grid->tree, G_MAXUINT64, square);
}

void
nf_grid_page_draw (const NfGridPage *page, cairo_t *cr, double width, double height)
{
  g_autoptr (PangoLayout) layout = nf_paper_layout_new ();

  /* A title too long for its line must not squeeze the grids. */
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  const double top = draw_head (page, cr, layout, width);
  const NfRect area = { 0, top, width, height - top };
  const int columns = choose_columns (page, area);
  const double side = grid_side (page, area, columns);
  const double across = (area.width + GAP) / columns;
  const double down = (area.height + GAP) / count_rows (page, columns);

  for (guint i = 0; i < page->grids->len; i++)
    {
      const guint row = i / columns;
      const guint column = i % columns;

      draw_grid (&g_array_index (page->grids, CaptionedGrid, i), cr, layout,
                 (NfRect){ column * across + (across - GAP - side) / 2,
                           top + row * down + CAPTION_HEIGHT, side, side },
                 down - GAP - CAPTION_HEIGHT);
    }
}
