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

NF_DEFINE_VIEW (NfHeatLegend, nf_heat_legend, "heat-legend.ui")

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
nf_heat_legend_bind (NfHeatLegend *self, NfWorkspace *workspace)
{
  gtk_drawing_area_set_draw_func (self->ramp, draw_ramp, NULL, NULL);
  nf_widget_follow_palette (GTK_WIDGET (self->ramp));
  nf_widget_keep_left_to_right (self->scale);
  nf_observe (workspace, "scene-changed", update, self);
  update (self);
}

static void
nf_heat_legend_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfHeatLegend, scale);
  gtk_widget_class_bind_template_child (klass, NfHeatLegend, ramp);
  gtk_widget_class_bind_template_child (klass, NfHeatLegend, most);
}
