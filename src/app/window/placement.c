#include "app/window/placement.h"

#include "render/geometry.h"

/* In pixels at the usual text size. */
enum
{
  MARGIN = 12,
  NARROW_MARGIN = 6,
  BOARD_SURROUND = 72,
  CONTROLS_HEIGHT = 98,
  MAX_CONTROLS_WIDTH = 1100,
  MIN_PANEL_WIDTH = 360,
  MIN_MARGIN_PANEL_WIDTH = 320,
  UNNOTICED_OFFSET = 24, /* of the board from the middle */
  MAX_PANEL_WIDTH = 680,
  MIN_SHEET_HEIGHT = 110,
  SMALL_BOARD = 300,
};

static int
scaled (const NfStagePlan *plan, int pixels)
{
  return (int) (pixels * plan->text_scale);
}

static int
measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
min_width (GtkWidget *widget)
{
  return measure (widget, GTK_ORIENTATION_HORIZONTAL, -1);
}

static int
min_height (GtkWidget *widget, int width)
{
  return measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, min_width (widget)));
}

static void
put (GtkWidget *widget, int x, int y, int width, int height)
{
  if (!gtk_widget_get_visible (widget))
    return;
  height = MAX (height, min_height (widget, width));
  width = MAX (width, min_width (widget));
  gtk_widget_size_allocate (widget, &(GtkAllocation){ x, y, width, height }, -1);
}

/* The part of @column that lies under the grid of a board @side high. */
static GdkRectangle
find_span (const NfStageWidgets *widgets, const NfStagePlan *plan, GdkRectangle column, int side)
{
  NfGeometry geometry;

  nf_geometry_init (&geometry, (NfRect){ column.x, 0, column.width, side }, 1);

  const int wanted = plan->controls_spread
                         ? MIN (column.width - MARGIN, scaled (plan, MAX_CONTROLS_WIDTH))
                         : (int) geometry.grid.width;
  const int width = MAX (wanted, min_width (widgets->controls));
  const int x = (int) geometry.grid.x + ((int) geometry.grid.width - width) / 2;

  return (GdkRectangle){ .x = MAX (column.x, MIN (x, column.x + column.width - width)),
                         .width = width };
}

/* Places the head, the board and the controls in @column, and returns where they end. Controls that
 * spread also get the @overhang below it. */
static int
place_column (const NfStageWidgets *widgets, const NfStagePlan *plan, GdkRectangle column,
              int overhang)
{
  const int gap = plan->narrow ? NARROW_MARGIN : MARGIN;
  const int head = min_height (widgets->head, column.width);
  const int room = column.height - head - gap;
  int controls = plan->panel != NF_PANEL_LARGE ? scaled (plan, CONTROLS_HEIGHT) : 0;
  int side = MIN (column.width, room - controls);
  const GdkRectangle span = find_span (widgets, plan, column, MAX (side, 1));

  controls = MAX (controls, min_height (widgets->controls, span.width));
  side = MAX (MIN (side, room + overhang - controls), min_width (widgets->board));

  const int spare = MAX (0, room + overhang - side - controls);
  const int top = column.y + (plan->narrow || plan->panel == NF_PANEL_LARGE ? 0 : spare / 2);
  const GdkRectangle under = find_span (widgets, plan, column, side);

  if (plan->narrow && plan->controls_spread)
    controls += spare;
  put (widgets->head, column.x, top, column.width, head);
  put (widgets->board, column.x, top + head, column.width, side);
  put (widgets->controls, under.x, top + head + side + gap, under.width, controls);
  if (controls == 0 || plan->panel == NF_PANEL_OVER_CONTROLS)
    return top + head + side;
  return top + head + side + gap + controls;
}

/* What the board needs across, with its labels, where its height is the limit. */
static int
find_board_width (const NfStagePlan *plan, int height)
{
  return height - scaled (plan, CONTROLS_HEIGHT + 3 * MARGIN);
}

static int
choose_panel_width (const NfStagePlan *plan, int width, int height)
{
  const int spare = width - find_board_width (plan, height);

  if (plan->panel == NF_PANEL_HIDDEN)
    return 0;
  if (plan->panel == NF_PANEL_LARGE)
    return width - MIN (scaled (plan, SMALL_BOARD), width / 3);
  return CLAMP (MIN (spare - BOARD_SURROUND, width / 2), scaled (plan, MIN_PANEL_WIDTH),
                scaled (plan, MAX_PANEL_WIDTH));
}

/* What is free on each side of a board in the middle. */
static int
find_margin (const NfStagePlan *plan, int width, int height)
{
  return (width - find_board_width (plan, height)) / 2;
}

gboolean
nf_stage_plan_has_wide_margins (const NfStagePlan *plan, int width, int height)
{
  return find_margin (plan, width, height)
         >= scaled (plan, MIN_MARGIN_PANEL_WIDTH - UNNOTICED_OFFSET);
}

static void
place_side_by_side (const NfStageWidgets *widgets, const NfStagePlan *plan, int width, int height)
{
  const gboolean mirrored = gtk_widget_get_direction (widgets->panel) == GTK_TEXT_DIR_RTL;
  int panel = MAX (choose_panel_width (plan, width, height), min_width (widgets->panel));
  int far = 0;

  /* Neither what the panel holds nor whether it is there has a say. */
  if (plan->panel_in_margin)
    {
      const int margin = find_margin (plan, width, height);

      panel = CLAMP (margin - MARGIN, scaled (plan, MIN_MARGIN_PANEL_WIDTH),
                     scaled (plan, MAX_PANEL_WIDTH));
      far = CLAMP (2 * margin - panel, 0, panel);
    }

  const int room = width - panel - 2 * MARGIN;
  const GdkRectangle column = { (mirrored ? panel : far) + MARGIN, 0, room - far, height - MARGIN };

  place_column (widgets, plan, column, 0);
  put (widgets->panel, mirrored ? 0 : width - panel, 0, panel, height);
}

static void
place_stacked (const NfStageWidgets *widgets, const NfStagePlan *plan, int width, int height)
{
  /* The same is set aside in every mode, so that the board keeps its size. */
  const int sheet = plan->panel == NF_PANEL_LARGE
                        ? height * 3 / 5
                        : MIN (scaled (plan, MIN_SHEET_HEIGHT), height / 5);
  const GdkRectangle column = { NARROW_MARGIN, 0, width - 2 * NARROW_MARGIN,
                                height - sheet - NARROW_MARGIN };
  const int overhang = plan->controls_spread ? sheet - min_height (widgets->panel, width) : 0;
  const int end = place_column (widgets, plan, column, overhang) + NARROW_MARGIN;

  put (widgets->panel, 0, end, width, height - end);
}

void
nf_place_stage (const NfStageWidgets *widgets, const NfStagePlan *plan, int width, int height)
{
  if (plan->narrow)
    place_stacked (widgets, plan, width, height);
  else
    place_side_by_side (widgets, plan, width, height);
}
