/* The scale of the heat map, shown under the board while that is on. */
#include "app/model/workspace/compose.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "render/board.h"
#include "words/numbers.h"

G_DECLARE_FINAL_TYPE (NfHeatLegend, nf_heat_legend, NF, HEAT_LEGEND, NfView)

struct _NfHeatLegend
{
  NfView parent_instance;
  GtkWidget *scale;
  GtkDrawingArea *ramp;
  GtkLabel *most;
};

G_DEFINE_FINAL_TYPE (NfHeatLegend, nf_heat_legend, NF_TYPE_VIEW)

static void
draw_ramp (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const NfPalette palette = nf_current_palette ();

  nf_draw_heat_ramp (cr, &palette, (NfRect){ 0, 0, width, height });
}

static void
update (NfHeatLegend *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  NfScene scene;

  nf_workspace_compose_scene (workspace, &scene);

  g_autofree char *most = nf_format_count (nf_scene_get_max_heat (&scene));

  gtk_widget_set_visible (GTK_WIDGET (self), scene.show_heat);
  gtk_label_set_text (self->most, most);
}

static void
nf_heat_legend_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace, "scene-changed", update, view);
  update (NF_HEAT_LEGEND (view));
}

static void
nf_heat_legend_class_init (NfHeatLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_VIEW_CLASS (klass)->bind = nf_heat_legend_bind;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("heat-legend.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfHeatLegend, scale);
  gtk_widget_class_bind_template_child (widget_class, NfHeatLegend, ramp);
  gtk_widget_class_bind_template_child (widget_class, NfHeatLegend, most);
}

static void
nf_heat_legend_init (NfHeatLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->ramp, draw_ramp, NULL, NULL);
  nf_widget_follow_palette (GTK_WIDGET (self->ramp));
  nf_widget_keep_left_to_right (self->scale);
}
