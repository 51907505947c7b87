#include "app/explain/controls.h"

#include "app/explain/transport.h"
#include "app/model/base/properties.h"
#include "app/model/workspace/caption.h"
#include "app/widgets/selectable-text.h"
#include "app/widgets/toast-line.h"
#include "app/widgets/widgets.h"

struct _NfExplainControls
{
  NfView parent_instance;
  GtkOrientable *facts;
  GtkScrolledWindow *scroller;
  GtkLabel *claim;
  NfToastLine *toasts;
  GtkWidget *stop_button;
  GtkWidget *outcome_buttons;
  NfTransport *transport;
};

NF_DEFINE_VIEW (NfExplainControls, nf_explain_controls, "explain-controls.ui")

static void
update (NfExplainControls *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  if (workspace->mode != NF_MODE_EXPLAIN)
    return;

  const gboolean is_brief = workspace->room->panel_in_sight;
  g_autofree char *text =
      is_brief ? nf_workspace_get_claim (workspace) : nf_workspace_get_caption (workspace);

  gtk_widget_set_visible (self->stop_button, nf_playback_is_slow (workspace->playback));
  gtk_widget_set_visible (self->outcome_buttons,
                          !is_brief && (workspace->playback->at_outcome || workspace->veiled));
  /* It keeps its room, so that the board stays where it is. */
  gtk_widget_set_opacity (GTK_WIDGET (self->transport), workspace->veiled ? 0 : 1);
  nf_toast_line_set_muted (self->toasts, is_brief || !workspace->room->narrow);
  nf_widget_set_css_class (self->scroller, "brief", is_brief);
  gtk_label_set_yalign (self->claim, workspace->room->narrow ? 0 : 0.5F);
  gtk_label_set_wrap (self->claim, !is_brief);
  gtk_label_set_ellipsize (self->claim, is_brief ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  if (g_strcmp0 (text, gtk_label_get_text (self->claim)) == 0)
    return;
  gtk_label_set_text (self->claim, text);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
update_layout (NfExplainControls *self)
{
  const GtkOrientation orientation = nf_view_get_workspace (self)->room->narrow
                                         ? GTK_ORIENTATION_VERTICAL
                                         : GTK_ORIENTATION_HORIZONTAL;

  gtk_orientable_set_orientation (self->facts, orientation);
  nf_transport_set_orientation (self->transport, orientation);
  update (self);
}

void
nf_explain_controls_ask_for_step (NfExplainControls *self)
{
  nf_transport_ask_for_step (self->transport);
}

static void
nf_explain_controls_bind (NfExplainControls *self, NfWorkspace *workspace)
{
  nf_label_make_selectable (self->claim);
  nf_widget_copy_selected_text (GTK_WIDGET (self->scroller));
  nf_observe (workspace, "scene-changed", update, self);
  nf_observe (workspace->room, "notify::panel-in-sight", update, self);
  nf_observe (workspace->room, "notify::narrow", update_layout, self);
  nf_observe (workspace->playback, "progressed", update, self);
  nf_observe (workspace->playback, "state-changed", update, self);
  nf_bind_inverse (workspace, "veiled", self->transport, "sensitive");
  update_layout (self);
}

static void
nf_explain_controls_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfExplainControls, facts);
  gtk_widget_class_bind_template_child (klass, NfExplainControls, scroller);
  gtk_widget_class_bind_template_child (klass, NfExplainControls, claim);
  gtk_widget_class_bind_template_child (klass, NfExplainControls, toasts);
  gtk_widget_class_bind_template_child (klass, NfExplainControls, stop_button);
  gtk_widget_class_bind_template_child (klass, NfExplainControls, outcome_buttons);
  gtk_widget_class_bind_template_child (klass, NfExplainControls, transport);
}
