/* A line of the comparison's table. Its three children are the name, the bar and the figures: side
 * by side where there is room. With less, the figures go under the bar, and then both under the
 * name. A fourth child, if there is one, stands at the end. */
#include <gtk/gtk.h>

enum
{
  NAME,
  BAR,
  FIGURES,
  PARTS
};

G_DECLARE_FINAL_TYPE (NfTableLine, nf_table_line, NF, TABLE_LINE, GtkBox)

struct _NfTableLine
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (NfTableLine, nf_table_line, GTK_TYPE_BOX)

typedef struct
{
  GtkWidget *parts[PARTS];
  GtkAllocation places[PARTS];
  GtkWidget *end; /* (nullable) */
  int end_width;
  int min_width;
  int natural_width;
  int height;
} Arrangement;

static int
height_for (GtkWidget *part, int width)
{
  int height = 0;

  gtk_widget_measure (part, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

/* Puts the parts from @first to @last one above the other. */
static void
stack (Arrangement *plan, int first, int last, int x, int width)
{
  int y = 0;

  for (int part = first; part <= last; part++)
    {
      plan->places[part] = (GtkAllocation){ x, y, width, height_for (plan->parts[part], width) };
      y += plan->places[part].height;
    }
  plan->height = MAX (plan->height, y);
}

/* Every line's parts ask for the same widths, so the columns line up. */
static Arrangement
arrange (GtkWidget *line, int width)
{
  Arrangement plan = { 0 };
  GtkWidget *child = gtk_widget_get_first_child (line);
  int needs[PARTS];

  for (int part = 0; part < PARTS; part++, child = gtk_widget_get_next_sibling (child))
    {
      int minimum = 0;
      int natural = 0;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
      plan.parts[part] = child;
      needs[part] = part == FIGURES ? natural : minimum;
      plan.natural_width += needs[part];
      plan.min_width = MAX (plan.min_width, minimum);
    }

  plan.end = child;
  if (plan.end != NULL)
    gtk_widget_measure (plan.end, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &plan.end_width, NULL,
                        NULL);

  width = width < 0 ? plan.natural_width : MAX (width - plan.end_width, plan.min_width);
  if (width >= plan.natural_width)
    {
      stack (&plan, NAME, NAME, 0, needs[NAME]);
      stack (&plan, BAR, BAR, needs[NAME], width - needs[NAME] - needs[FIGURES]);
      stack (&plan, FIGURES, FIGURES, width - needs[FIGURES], needs[FIGURES]);
      for (int part = 0; part < PARTS; part++)
        plan.places[part].height = plan.height;
    }
  else if (width >= needs[NAME] + MAX (needs[BAR], needs[FIGURES]))
    {
      stack (&plan, NAME, NAME, 0, needs[NAME]);
      stack (&plan, BAR, FIGURES, needs[NAME], width - needs[NAME]);
      plan.places[NAME].height = plan.height;
    }
  else
    stack (&plan, NAME, FIGURES, 0, width);
  if (plan.end != NULL)
    plan.height = MAX (plan.height, height_for (plan.end, plan.end_width));
  return plan;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *line)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *line, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;
  const Arrangement plan = arrange (line, is_width ? -1 : for_size);

  *minimum = is_width ? plan.min_width + plan.end_width : plan.height;
  *natural = is_width ? plan.natural_width + plan.end_width : plan.height;
}

static void
put (GtkWidget *line, int width, GtkWidget *part, GtkAllocation place)
{
  if (gtk_widget_get_direction (line) == GTK_TEXT_DIR_RTL)
    place.x = width - place.x - place.width;
  gtk_widget_size_allocate (part, &place, -1);
}

static void
allocate (GtkWidget *line, int width, int height, int baseline)
{
  Arrangement plan = arrange (line, width);

  for (int part = 0; part < PARTS; part++)
    {
      plan.places[part].y += (height - plan.height) / 2;
      put (line, width, plan.parts[part], plan.places[part]);
    }
  if (plan.end != NULL)
    put (line, width, plan.end,
         (GtkAllocation){ width - plan.end_width, 0, plan.end_width, height });
}

static void
nf_table_line_class_init (NfTableLineClass *klass)
{
}

static void
nf_table_line_init (NfTableLine *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
