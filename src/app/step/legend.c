#include "app/step/legend.h"

#include "app/model/base/signals.h"
#include "app/widgets/widgets.h"
#include "render/overlay.h"

#include <glib/gi18n.h>

struct _NfLegend
{
  AdwBin parent_instance;
  GtkFlowBox *box;
  GtkWidget *entries[NF_LEGEND_KEYS];
};

G_DEFINE_FINAL_TYPE (NfLegend, nf_legend, ADW_TYPE_BIN)

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer key)
{
  const NfPalette palette = nf_current_palette ();

  nf_legend_draw (cr, GPOINTER_TO_INT (key), &palette, (NfRect){ 0, 0, width, height });
}

static GtkWidget *
make_entry (NfLegendKey key)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *sample = nf_drawing_area_new (NULL, draw_sample, GINT_TO_POINTER (key));

  gtk_widget_set_valign (sample, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (sample, "swatch");
  gtk_box_append (GTK_BOX (box), sample);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", nf_legend_label (key),
                                               "xalign", 0.0, "wrap", TRUE, NULL));

  GtkWidget *entry = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
  nf_accessible_set_name (entry, nf_legend_label (key));
  return entry;
}

/* With a link lit, those of all the links, so that the legend keeps still during the walk. */
static void
find_keys (NfShownStep *shown, gboolean used[NF_LEGEND_KEYS])
{
  const NfStep *step = shown->step;
  const gboolean walking = shown->link != NF_NO_LINK;
  const int first = walking ? 0 : NF_NO_LINK;
  const int last = walking ? (int) nf_step_count_links (step) - 1 : NF_NO_LINK;

  for (int link = first; link <= last; link++)
    {
      g_autoptr (NfFigure) figure = nf_figure_new (step, &shown->position, link);

      for (NfLegendKey key = 0; key < NF_LEGEND_KEYS; key++)
        used[key] = used[key] || nf_legend_applies (key, figure);
    }
}

static void
update (NfLegend *self, NfShownStep *shown)
{
  gboolean used[NF_LEGEND_KEYS] = { FALSE };
  int place = 0;
  int count = 0;

  if (shown->step != NULL)
    find_keys (shown, used);

  for (NfLegendKey key = 0; key < NF_LEGEND_KEYS; key++)
    {
      if (used[key] && self->entries[key] == NULL)
        {
          self->entries[key] = make_entry (key);
          gtk_flow_box_insert (self->box, self->entries[key], place);
        }
      if (self->entries[key] != NULL)
        gtk_widget_set_visible (self->entries[key], used[key]);
      place += self->entries[key] != NULL;
      count += used[key];
    }
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

void
nf_legend_follow (NfLegend *self, NfShownStep *shown)
{
  nf_observe (shown, "figure-changed", update, self);
  update (self, shown);
}

static void
nf_legend_class_init (NfLegendClass *klass)
{
}

static void
nf_legend_init (NfLegend *self)
{
  self->box =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "can-focus", FALSE,
                    "can-target", FALSE, "column-spacing", 12, "row-spacing", 2,
                    "max-children-per-line", 8, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, NULL);
  nf_accessible_set_name (self->box, _ ("Legend"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "legend");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}
