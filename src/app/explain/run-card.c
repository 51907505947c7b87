#include "app/explain/run-card.h"

#include "app/explain/outcome-buttons.h"
#include "app/model/workspace/caption.h"
#include "app/widgets/selectable-text.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

struct _NfRunCard
{
  NfView parent_instance;
  GtkWidget *words;
  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *text;
  GtkLabel *detail;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (NfRunCard, nf_run_card, NF_TYPE_VIEW)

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

static char *
describe_counts (const NfCounts *counts)
{
  g_autofree char *deductions = nf_format_count (counts->deductions);
  g_autofree char *guesses = nf_format_count (counts->guesses);
  g_autofree char *backtracks = nf_format_count (counts->backtracks);
  g_autofree char *deduced = g_strdup_printf (
      ngettext ("%s deduction", "%s deductions", nf_plural_for (counts->deductions)), deductions);
  g_autofree char *guessed = g_strdup_printf (
      ngettext ("%s guess", "%s guesses", nf_plural_for (counts->guesses)), guesses);
  g_autofree char *backtracked = g_strdup_printf (
      ngettext ("%s backtrack", "%s backtracks", nf_plural_for (counts->backtracks)), backtracks);

  return g_strjoin (" · ", deduced, guessed, backtracked, NULL);
}

/* Where logic ends in a contradiction, that says more than the counts. */
static char *
describe_outcome (const NfWorkspace *workspace)
{
  const NfStep *step = nf_shown_step_get_step (workspace->shown_step);

  if (step != NULL)
    return nf_step_reason (step, nf_shown_step_get_position (workspace->shown_step));
  return describe_counts (&nf_playback_get_summary (workspace->playback)->counts);
}

static void
update (NfRunCard *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfSummary *summary = nf_playback_get_summary (workspace->playback);

  if (summary == NULL || !nf_workspace_tells_of_run (workspace))
    return;

  const gboolean ended = nf_playback_is_at_outcome (workspace->playback);
  const gboolean measured = nf_playback_is_slow (workspace->playback) && summary->fraction >= 0;
  g_autofree char *text = nf_workspace_get_text (workspace);
  g_autofree char *detail = ended ? describe_outcome (workspace) : NULL;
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
  nf_accessible_set_name (self->words, name);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), measured);
  if (measured)
    gtk_progress_bar_set_fraction (self->progress, summary->fraction);
}

static void
nf_run_card_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace, "scene-changed", update, view);
  nf_observe (workspace->playback, "progressed", update, view);
  nf_observe (workspace->playback, "state-changed", update, view);
  update (NF_RUN_CARD (view));
}

static void
nf_run_card_class_init (NfRunCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_VIEW_CLASS (klass)->bind = nf_run_card_bind;
  g_type_ensure (NF_TYPE_OUTCOME_BUTTONS);
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("run-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfRunCard, words);
  gtk_widget_class_bind_template_child (widget_class, NfRunCard, icon);
  gtk_widget_class_bind_template_child (widget_class, NfRunCard, title);
  gtk_widget_class_bind_template_child (widget_class, NfRunCard, text);
  gtk_widget_class_bind_template_child (widget_class, NfRunCard, detail);
  gtk_widget_class_bind_template_child (widget_class, NfRunCard, progress);
}

static void
nf_run_card_init (NfRunCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_label_make_selectable (self->text);
  nf_label_make_selectable (self->detail);
  nf_widget_copy_selected_text (GTK_WIDGET (self));
}
