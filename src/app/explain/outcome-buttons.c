/* What there is to do once a run has ended. Or, while it is veiled, the way to see it. */
#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfOutcomeButtons, nf_outcome_buttons, NF, OUTCOME_BUTTONS, NfView)

struct _NfOutcomeButtons
{
  NfView parent_instance;
  GtkWidget *watch;
  GtkWidget *save;
  GtkWidget *check;
  GtkWidget *replay;
  GtkWidget *again;
  GtkWidget *allow;
  GtkWidget *preferences;
};

G_DEFINE_FINAL_TYPE (NfOutcomeButtons, nf_outcome_buttons, NF_TYPE_VIEW)

static void
update (NfOutcomeButtons *self)
{
  const gboolean veiled = nf_workspace_is_veiled (nf_view_get_workspace (self));
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfSummary *summary = nf_playback_get_summary (playback);
  const NfResult result =
      nf_playback_is_at_outcome (playback) && !veiled ? summary->result : NF_RESULT_RUNNING;
  const gboolean is_decided = result == NF_RESULT_SOLVED || result == NF_RESULT_NO_SOLUTION;

  gtk_widget_set_visible (self->watch, is_decided && summary->steps > 0);
  gtk_widget_set_visible (self->save, result == NF_RESULT_SOLVED);
  gtk_widget_set_visible (self->check, result == NF_RESULT_NO_SOLUTION);
  gtk_widget_set_visible (self->replay, result == NF_RESULT_STOPPED && summary->steps > 0);
  gtk_widget_set_visible (self->again, result == NF_RESULT_STOPPED);
  gtk_widget_set_visible (self->allow,
                          result == NF_RESULT_STUCK && summary->would_help != NF_TECHNIQUE_NONE);
  gtk_widget_set_visible (self->preferences, result == NF_RESULT_STUCK);
}

static void
nf_outcome_buttons_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace, "scene-changed", update, view);
  update (NF_OUTCOME_BUTTONS (view));
}

static void
nf_outcome_buttons_class_init (NfOutcomeButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_VIEW_CLASS (klass)->bind = nf_outcome_buttons_bind;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("outcome-buttons.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfOutcomeButtons, watch);
  gtk_widget_class_bind_template_child (widget_class, NfOutcomeButtons, save);
  gtk_widget_class_bind_template_child (widget_class, NfOutcomeButtons, check);
  gtk_widget_class_bind_template_child (widget_class, NfOutcomeButtons, replay);
  gtk_widget_class_bind_template_child (widget_class, NfOutcomeButtons, again);
  gtk_widget_class_bind_template_child (widget_class, NfOutcomeButtons, allow);
  gtk_widget_class_bind_template_child (widget_class, NfOutcomeButtons, preferences);
}

static void
nf_outcome_buttons_init (NfOutcomeButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
