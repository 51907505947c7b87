#include "app/window/tutor.h"

#include "app/actions.h"
#include "app/model/aids/practice.h"
#include "app/model/base/job.h"
#include "app/model/base/signals.h"
#include "generate/generate.h"
#include "words/names.h"

#include <glib/gi18n.h>

struct _NfTutor
{
  GObject parent_instance;
  GtkWindow *window;
  NfWorkspace *workspace;
  NfOpener *opener;
  gboolean has_window;

  NfTechnique technique; /* of @ahead, or of the one that @job is making */
  NfExercise *ahead;
  GCancellable *job;
  gboolean awaited; /* the job's exercise is to go on the board at once */
};

G_DEFINE_FINAL_TYPE (NfTutor, nf_tutor, G_TYPE_OBJECT)

static void set_exercise (NfTutor *self, NfTechnique technique);

/* An exercise takes the place of nothing but another, or of an untouched empty grid. */
static gboolean
has_room (NfTutor *self)
{
  NfDocument *document = self->workspace->document;

  return nf_document_get_exercise (document) != NULL || nf_document_is_pristine (document);
}

void
nf_tutor_take_window (NfTutor *self)
{
  self->has_window = TRUE;
}

static gpointer
make_in_thread (gpointer technique, GCancellable *cancellable, GError **error)
{
  return nf_exercise_make (*(NfTechnique *) technique, nf_random_seed (), cancellable);
}

static void
made_cb (gpointer owner, gpointer exercise, const GError *error)
{
  NfTutor *self = owner;

  self->ahead = exercise;
  if (self->awaited)
    set_exercise (self, self->technique);
}

static void
make_ahead (NfTutor *self, NfTechnique technique)
{
  static const NfJob job = { make_in_thread, made_cb, g_free, (GDestroyNotify) nf_exercise_free };

  g_clear_pointer (&self->ahead, nf_exercise_free);
  self->technique = technique;
  self->awaited = FALSE;
  nf_job_start (&job, self, g_memdup2 (&technique, sizeof technique), &self->job);
}

static void
await (NfTutor *self, NfTechnique technique)
{
  /* Translators: a technique. */
  g_autofree char *progress =
      g_strdup_printf (_ ("Making an exercise: %s…"), nf_technique_name (technique));

  if (technique != self->technique || self->job == NULL || g_cancellable_is_cancelled (self->job))
    make_ahead (self, technique);
  else if (self->awaited)
    return;
  self->awaited = TRUE;
  nf_opener_await (self->opener, self->job, progress);
}

/* The room is checked again when the exercise is ready, as clues may have been typed meanwhile. */
static void
set_exercise (NfTutor *self, NfTechnique technique)
{
  if (!has_room (self))
    {
      if (self->awaited)
        nf_opener_cancel (self->opener);
      self->awaited = FALSE;
      g_action_group_activate_action (G_ACTION_GROUP (gtk_window_get_application (self->window)),
                                      "practise",
                                      g_variant_new_string (nf_technique_info (technique)->id));
    }
  else if (self->ahead == NULL || technique != self->technique)
    await (self, technique);
  else
    {
      nf_opener_open (self->opener, nf_origin_new_for_exercise (g_steal_pointer (&self->ahead)));
      make_ahead (self, technique);
    }
}

static void
practise (GSimpleAction *action, GVariant *id, gpointer data)
{
  NfTutor *self = data;
  const NfTechnique technique = nf_technique_from_id (g_variant_get_string (id, NULL));

  if (technique != NF_TECHNIQUE_NONE)
    set_exercise (self, technique);
  else
    nf_messages_show_toast (self->workspace->messages,
                            _ ("There are no exercises for that technique"));
}

static void
next_exercise (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfTutor *self = data;

  set_exercise (self, nf_document_get_exercise (self->workspace->document)->technique);
}

/* Enter twice does not throw away a pattern that waits for its move. */
static void
continue_exercise (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const NfTutor *self = data;
  NfPractice *practice = NF_PRACTICE (self->workspace->aid);
  const NfPracticeState *state = &practice->state;

  if (nf_practice_has_draft (practice))
    nf_practice_finish_pattern (practice);
  else if (state->step != NULL || state->patterns == NULL
           || state->patterns == state->exercise->steps)
    next_exercise (action, parameter, data);
}

static void
show_answer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const NfTutor *self = data;

  nf_practice_show_answer (NF_PRACTICE (self->workspace->aid));
}

static void
end_practice (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const NfTutor *self = data;
  const GList *windows = gtk_application_get_windows (gtk_window_get_application (self->window));

  g_action_group_activate_action (G_ACTION_GROUP (self->window),
                                  self->has_window && windows->next != NULL ? "close" : "new",
                                  NULL);
}

/* Every answer is told in the panel. */
static void
aid_changed_cb (NfTutor *self)
{
  if (NF_IS_PRACTICE (self->workspace->aid))
    nf_workspace_show_panel (self->workspace);
}

NfTutor *
nf_tutor_new (GtkWindow *window, NfWorkspace *workspace, NfOpener *opener)
{
  static const GActionEntry entries[] = {
    { .name = "continue-exercise", .activate = continue_exercise },
    { .name = "end-practice", .activate = end_practice },
    { .name = "next-exercise", .activate = next_exercise },
    { .name = "practise", .activate = practise, .parameter_type = "s" },
    { .name = "show-answer", .activate = show_answer },
  };
  NfTutor *self = g_object_new (NF_TYPE_TUTOR, NULL);
  GActionMap *map = G_ACTION_MAP (window);

  self->window = window;
  self->workspace = workspace;
  self->opener = opener;
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  nf_action_enable_if (map, "continue-exercise", workspace, "practising");
  nf_action_enable_if (map, "end-practice", workspace, "practising");
  nf_action_enable_if (map, "next-exercise", workspace, "practising");
  nf_action_enable_if (map, "show-answer", workspace, "exercise-open");
  nf_observe (workspace, "aid-changed", aid_changed_cb, self);
  return self;
}

static void
nf_tutor_dispose (GObject *object)
{
  NfTutor *self = NF_TUTOR (object);

  nf_job_cancel (&self->job);
  g_clear_pointer (&self->ahead, nf_exercise_free);
  G_OBJECT_CLASS (nf_tutor_parent_class)->dispose (object);
}

static void
nf_tutor_class_init (NfTutorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_tutor_dispose;
}

static void
nf_tutor_init (NfTutor *self)
{
}
