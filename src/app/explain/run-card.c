/* Takes the step card's place before the first step, while solving, and at the outcome. */
#include "app/model/workspace/caption.h"
#include "app/widgets/selectable-text.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/step-text.h"

G_DECLARE_FINAL_TYPE (NfRunCard, nf_run_card, NF, RUN_CARD, NfView)

struct _NfRunCard
{
  NfView parent_instance;
  GtkWidget *words;
  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *detail;
  GtkWidget *plain_cost;
  GtkProgressBar *progress;
};

NF_DEFINE_VIEW (NfRunCard, nf_run_card, "run-card.ui")

static const struct
{
  const char *icon;
  const char *style;
} looks[] = {
  [NF_RESULT_SOLVED] = { "object-select-symbolic", "success" },
  [NF_RESULT_NO_SOLUTION] = { "action-unavailable-symbolic", "error" },
  [NF_RESULT_STOPPED] = { "media-playback-stop-symbolic", "warning" },
  [NF_RESULT_STUCK] = { "dialog-question-symbolic", "warning" },
};

static void
update (NfRunCard *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfSummary *summary = nf_playback_get_summary (workspace->playback);

  if (summary == NULL || !nf_workspace_tells_of_run (workspace))
    return;

  const gboolean ended = workspace->playback->at_outcome && !workspace->veiled;
  const gboolean measured = nf_playback_is_slow (workspace->playback) && summary->fraction >= 0;
  g_autofree char *text = nf_workspace_get_text (workspace);
  /* Logic may end in a contradiction. */
  const NfStep *step = ended ? workspace->shown_step->step : NULL;
  g_autofree char *detail =
      step != NULL ? nf_step_reason (step, &workspace->shown_step->position) : NULL;
  g_autofree char *title = nf_workspace_get_title (workspace);
  g_autofree char *name = g_strjoin ("\n", title, text, detail, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->icon), ended);
  if (ended)
    {
      gtk_image_set_from_icon_name (self->icon, looks[summary->result].icon);
      gtk_widget_set_css_classes (
          GTK_WIDGET (self->icon),
          (const char *[]){ "outcome-icon", looks[summary->result].style, NULL });
    }
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->text, text);
  nf_label_show_text (self->detail, detail);
  gtk_widget_set_visible (self->plain_cost,
                          ended && summary->result == NF_RESULT_SOLVED && summary->steps > 0
                              && workspace->playback->strategy == NF_STRATEGY_LOGIC);
  nf_accessible_set_name (self->words, name);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), measured);
  if (measured)
    gtk_progress_bar_set_fraction (self->progress, summary->fraction);
}

static void
nf_run_card_bind (NfRunCard *self, NfWorkspace *workspace)
{
  nf_label_make_selectable (self->text);
  nf_label_make_selectable (self->detail);
  nf_widget_copy_selected_text (GTK_WIDGET (self));
  nf_observe (workspace, "scene-changed", update, self);
  nf_observe (workspace->playback, "progressed", update, self);
  nf_observe (workspace->playback, "state-changed", update, self);
  update (self);
}

static void
nf_run_card_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfRunCard, words);
  gtk_widget_class_bind_template_child (klass, NfRunCard, icon);
  gtk_widget_class_bind_template_child (klass, NfRunCard, title);
  gtk_widget_class_bind_template_child (klass, NfRunCard, text);
  gtk_widget_class_bind_template_child (klass, NfRunCard, detail);
  gtk_widget_class_bind_template_child (klass, NfRunCard, plain_cost);
  gtk_widget_class_bind_template_child (klass, NfRunCard, progress);
}
