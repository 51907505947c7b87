/* An exercise in Play's panel: what to do, its hints, what came of an answer, and the reason. */
#include "app/model/aids/practice.h"
#include "app/model/aids/progress.h"
#include "app/step/step-card.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/names.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfExerciseCard, nf_exercise_card, NF, EXERCISE_CARD, NfView)

struct _NfExerciseCard
{
  NfView parent_instance;
  GtkLabel *title;
  GtkWidget *next;
  GtkWidget *status;
  GtkImage *icon;
  GtkLabel *text;
  GtkLabel *nudges;
  GtkLabel *summary;
  GtkLabel *ways;
  NfStepCard *step_card;
  GtkLabel *progress;
  GtkWidget *suggestion;
  GtkLabel *suggestion_label;
};

NF_DEFINE_VIEW (NfExerciseCard, nf_exercise_card, "exercise-card.ui")

static void
show_icon (NfExerciseCard *self, NfPracticeEvent event)
{
  static const struct
  {
    const char *name;
    const char *css_class;
  } icons[NF_PRACTICE_SHOWN + 1] = {
    [NF_PRACTICE_WRONG] = { "dialog-error-symbolic", "error" },
    [NF_PRACTICE_TRUE_OTHERWISE] = { "dialog-information-symbolic", "accent" },
    [NF_PRACTICE_UNPROVEN] = { "dialog-information-symbolic", "accent" },
    [NF_PRACTICE_NO_PATTERN] = { "dialog-error-symbolic", "error" },
    [NF_PRACTICE_CHAIN_REFUSED] = { "dialog-warning-symbolic", "warning" },
    [NF_PRACTICE_SOLVED] = { "object-select-symbolic", "success" },
  };

  g_object_set (self->icon, "visible", icons[event].name != NULL, "icon-name", icons[event].name,
                "css-classes", (const char *[]){ icons[event].css_class, NULL }, NULL);
}

static void
show_progress (NfExerciseCard *self, GSettings *settings, const NfPracticeState *state)
{
  const NfTechnique technique = state->exercise->technique;
  const NfTechnique suggested = nf_progress_suggest (settings);
  g_autofree char *progress = nf_progress_describe (settings, technique);
  /* Translators: a technique. */
  g_autofree char *label = g_strdup_printf (_ ("Learn Next: %s"), nf_technique_name (suggested));

  gtk_label_set_text (self->progress, progress != NULL ? progress : "");
  gtk_label_set_text (self->suggestion_label, label);
  nf_accessible_set_name (self->suggestion, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->suggestion), "s",
                                    nf_technique_info (suggested)->id);
  gtk_widget_set_visible (self->suggestion, state->step != NULL && suggested != technique
                                                && nf_progress_is_learnt (settings, technique));
}

/* One button does what Enter does, so that nothing in the head moves. */
static void
update_button (NfExerciseCard *self)
{
  NfAid *aid = nf_view_get_workspace (self)->aid;

  if (!NF_IS_PRACTICE (aid))
    return;

  const gboolean has_draft = nf_practice_has_draft (NF_PRACTICE (aid));

  g_object_set (self->next, "label", has_draft ? _ ("Done") : _ ("Next"), "tooltip-text",
                has_draft ? _ ("Check the Pattern (Enter)") : _ ("Next Exercise (Enter)"), NULL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next),
                                  has_draft ? "win.continue-exercise" : "win.next-exercise");
  nf_accessible_set_name (self->next, gtk_button_get_label (GTK_BUTTON (self->next)));
  nf_widget_set_css_class (self->next, "suggested-action",
                           has_draft || NF_PRACTICE (aid)->state.step != NULL);
}

static void
update (NfExerciseCard *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  NfAid *aid = workspace->aid;
  g_auto (NfAidPage) page = { 0 };

  if (!NF_IS_PRACTICE (aid))
    return;

  const NfPracticeState *state = &NF_PRACTICE (aid)->state;
  const NfTechnique technique = state->exercise->technique;

  nf_aid_describe (aid, &page);
  /* Outside a sheet, the answer's card has a head that names the technique. */
  gtk_label_set_text (self->title, state->step != NULL && !workspace->room->narrow ? _ ("Exercise")
                                                                                   : page.title);
  update_button (self);
  show_icon (self, state->event);
  gtk_label_set_text (self->text, page.text);
  nf_accessible_set_name (self->status, page.text);
  nf_label_show_text (self->nudges, page.detail);
  gtk_label_set_text (self->summary, _ (nf_technique_info (technique)->summary));
  gtk_label_set_text (self->ways, nf_practice_state_ways (state, workspace->pen));
  show_progress (self, workspace->settings, state);
}

static void
nf_exercise_card_bind (NfExerciseCard *self, NfWorkspace *workspace)
{

  nf_step_card_follow (self->step_card, workspace->shown_step);
  nf_step_card_follow_room (self->step_card, workspace->room);
  nf_observe (workspace, "aid-changed", update, self);
  nf_observe (workspace->room, "notify::narrow", update, self);
  nf_observe (workspace->pen, "selection-changed", update_button, self);
  nf_observe (workspace->settings, NF_PROGRESS_CHANGED, update, self);
  update (self);
}

static void
nf_exercise_card_set_up_class (GtkWidgetClass *klass)
{

  gtk_widget_class_bind_template_child (klass, NfExerciseCard, title);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, next);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, status);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, icon);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, text);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, nudges);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, summary);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, ways);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, step_card);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, progress);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, suggestion);
  gtk_widget_class_bind_template_child (klass, NfExerciseCard, suggestion_label);
}
