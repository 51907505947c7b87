#include "app/model/runs/shown-step.h"

#include "app/model/base/properties.h"
#include "app/model/base/signals.h"

G_DEFINE_FINAL_TYPE (NfShownStep, nf_shown_step, G_TYPE_OBJECT)

enum
{
  PROP_HAS_STEP = 1,
  PROP_HAS_LINKS,
  PROP_LINK_LIT,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;
static guint figure_changed_signal;

static void
emit_figure_changed (NfShownStep *self)
{
  nf_notify_all (self, properties, N_PROPERTIES);
  g_signal_emit (self, figure_changed_signal, 0);
}

void
nf_shown_step_set (NfShownStep *self, NfStep *step, gboolean is_sketch, const NfPosition *position)
{
  if (step != NULL)
    nf_step_ref (step);
  g_clear_pointer (&self->drawn, nf_step_unref);
  g_clear_pointer (&self->figure, nf_figure_free);
  self->drawn = step;
  self->step = is_sketch ? NULL : step;
  if (position != NULL)
    self->position = *position;
  self->link = NF_NO_LINK;
  g_signal_emit (self, changed_signal, 0);
  emit_figure_changed (self);
}

NfFigure *
nf_shown_step_make_figure (NfShownStep *self)
{
  return self->drawn != NULL ? nf_figure_new (self->drawn, &self->position, self->link) : NULL;
}

const NfFigure *
nf_shown_step_get_figure (NfShownStep *self)
{
  if (self->figure == NULL)
    self->figure = nf_shown_step_make_figure (self);
  return self->figure;
}

guint
nf_shown_step_count_links (NfShownStep *self)
{
  return self->step != NULL ? nf_step_count_links (self->step) : 0;
}

void
nf_shown_step_set_link (NfShownStep *self, int link)
{
  if (link < 0 || (guint) link >= nf_shown_step_count_links (self))
    link = NF_NO_LINK;
  if (link == self->link)
    return;
  self->link = link;
  g_clear_pointer (&self->figure, nf_figure_free);
  emit_figure_changed (self);
}

void
nf_shown_step_walk_links (NfShownStep *self, int by)
{
  const int stops = (int) nf_shown_step_count_links (self) + 1;

  nf_shown_step_set_link (self, (self->link + 1 + by + stops) % stops - 1);
}

static void
nf_shown_step_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NfShownStep *self = NF_SHOWN_STEP (object);
  const gboolean values[N_PROPERTIES] = {
    [PROP_HAS_STEP] = self->step != NULL,
    [PROP_HAS_LINKS] = nf_shown_step_count_links (self) > 0,
    [PROP_LINK_LIT] = self->link != NF_NO_LINK,
  };

  g_value_set_boolean (value, values[id]);
}

static void
nf_shown_step_finalize (GObject *object)
{
  NfShownStep *self = NF_SHOWN_STEP (object);

  g_clear_pointer (&self->drawn, nf_step_unref);
  g_clear_pointer (&self->figure, nf_figure_free);
  G_OBJECT_CLASS (nf_shown_step_parent_class)->finalize (object);
}

static void
nf_shown_step_class_init (NfShownStepClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_shown_step_get_property;
  object_class->finalize = nf_shown_step_finalize;

  properties[PROP_HAS_STEP] = nf_param_flag ("has-step");
  properties[PROP_HAS_LINKS] = nf_param_flag ("has-links");
  properties[PROP_LINK_LIT] = nf_param_flag ("link-lit");
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = nf_signal_new (klass, "changed");
  figure_changed_signal = nf_signal_new (klass, "figure-changed");
}

static void
nf_shown_step_init (NfShownStep *self)
{
  self->link = NF_NO_LINK;
}
