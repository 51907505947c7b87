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

NF_DEFINE_VIEW (NfOutcomeButtons, nf_outcome_buttons, "outcome-buttons.ui")

static void
update (NfOutcomeButtons *self)
{
  const gboolean veiled = nf_view_get_workspace (self)->veiled;
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfSummary *summary = nf_playback_get_summary (playback);
  const NfResult result = playback->at_outcome && !veiled ? summary->result : NF_RESULT_RUNNING;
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
nf_outcome_buttons_bind (NfOutcomeButtons *self, NfWorkspace *workspace)
{
  nf_observe (workspace, "scene-changed", update, self);
  update (self);
}

static void
nf_outcome_buttons_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfOutcomeButtons, watch);
  gtk_widget_class_bind_template_child (klass, NfOutcomeButtons, save);
  gtk_widget_class_bind_template_child (klass, NfOutcomeButtons, check);
  gtk_widget_class_bind_template_child (klass, NfOutcomeButtons, replay);
  gtk_widget_class_bind_template_child (klass, NfOutcomeButtons, again);
  gtk_widget_class_bind_template_child (klass, NfOutcomeButtons, allow);
  gtk_widget_class_bind_template_child (klass, NfOutcomeButtons, preferences);
}
