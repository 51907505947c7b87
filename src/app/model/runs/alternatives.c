#include "app/model/runs/alternatives.h"

#include "app/model/base/job.h"
#include "app/model/base/properties.h"
#include "app/model/base/signals.h"
#include "logic/logic.h"

#include <string.h>

G_DEFINE_FINAL_TYPE (NfAlternatives, nf_alternatives, G_TYPE_OBJECT)

enum
{
  PROP_OPEN = 1,
  PROP_SEARCHING,
  PROP_CAN_TAKE,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;
static guint chosen_signal;

typedef struct
{
  NfPosition position;
  NfLogicOptions options;
} AlternativesSearch;

static void
emit_changed (NfAlternatives *self)
{
  nf_notify_all (self, properties, N_PROPERTIES);
  g_signal_emit (self, changed_signal, 0);
}

static void
clear (NfAlternatives *self)
{
  nf_job_cancel (&self->job);
  self->chosen = NULL;
  g_clear_pointer (&self->taken, nf_step_unref);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
}

static gpointer
search_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  const AlternativesSearch *search = data;

  return nf_logic_find_hints (&search->position, 0, &search->options, cancellable);
}

static gboolean
is_same_deduction (const NfStep *a, const NfStep *b)
{
  return a->technique == b->technique && memcmp (&a->place, &b->place, sizeof a->place) == 0
         && memcmp (&a->eliminate, &b->eliminate, sizeof a->eliminate) == 0
         && memcmp (&a->uses, &b->uses, sizeof a->uses) == 0;
}

static void
found_cb (gpointer owner, gpointer steps, const GError *error)
{
  NfAlternatives *self = owner;

  self->steps = steps;
  for (guint i = self->steps->len; self->taken != NULL && i-- > 0;)
    if (is_same_deduction (self->steps->pdata[i], self->taken))
      g_ptr_array_remove_index (self->steps, i);
  emit_changed (self);
}

void
nf_alternatives_open (NfAlternatives *self, const NfFrame *frame, const NfLogicOptions *options)
{
  static const NfJob job = { search_in_thread, found_cb, g_free,
                             (GDestroyNotify) g_ptr_array_unref };
  const AlternativesSearch search = { frame->step != NULL ? frame->before : frame->after,
                                      *options };

  nf_alternatives_close (self);
  self->taken = frame->step != NULL ? nf_step_ref (frame->step) : NULL;
  self->after_search = frame->counts.backtracks > 0;
  nf_job_start (&job, self, g_memdup2 (&search, sizeof search), &self->job);
  emit_changed (self);
}

void
nf_alternatives_close (NfAlternatives *self)
{
  const gboolean had_chosen = self->chosen != NULL;

  if (!nf_alternatives_is_open (self))
    return;
  clear (self);
  if (had_chosen)
    g_signal_emit (self, chosen_signal, 0);
  emit_changed (self);
}

gboolean
nf_alternatives_is_open (NfAlternatives *self)
{
  return self->job != NULL || self->steps != NULL;
}

void
nf_alternatives_choose (NfAlternatives *self, const NfStep *step)
{
  guint index = 0;

  if (self->steps == NULL || step == self->chosen)
    return;
  self->chosen = g_ptr_array_find (self->steps, step, &index) ? self->steps->pdata[index] : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_TAKE]);
  g_signal_emit (self, chosen_signal, 0);
}

gboolean
nf_frame_has_alternatives (const NfFrame *frame)
{
  if (frame == NULL || (frame->step != NULL && frame->step->kind == NF_STEP_BACKTRACK))
    return FALSE;
  return frame->depth == 0 || frame->guesses[0].step == frame->index;
}

static void
nf_alternatives_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NfAlternatives *self = NF_ALTERNATIVES (object);
  const gboolean values[N_PROPERTIES] = {
    [PROP_OPEN] = nf_alternatives_is_open (self),
    [PROP_SEARCHING] = self->job != NULL,
    [PROP_CAN_TAKE] =
        self->chosen != NULL && self->chosen->kind == NF_STEP_DEDUCTION && !self->after_search,
  };

  g_value_set_boolean (value, values[id]);
}

static void
nf_alternatives_dispose (GObject *object)
{
  clear (NF_ALTERNATIVES (object));
  G_OBJECT_CLASS (nf_alternatives_parent_class)->dispose (object);
}

static void
nf_alternatives_class_init (NfAlternativesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_alternatives_get_property;
  object_class->dispose = nf_alternatives_dispose;

  properties[PROP_OPEN] = nf_param_flag ("open");
  properties[PROP_SEARCHING] = nf_param_flag ("searching");
  properties[PROP_CAN_TAKE] = nf_param_flag ("can-take");
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = nf_signal_new (klass, "changed");
  chosen_signal = nf_signal_new (klass, "chosen");
}

static void
nf_alternatives_init (NfAlternatives *self)
{
}
