#include "app/model/runs/step-item.h"

#include "app/model/base/signals.h"

G_DEFINE_FINAL_TYPE (NfStepItem, nf_step_item, G_TYPE_OBJECT)

static guint loaded_signal;

NfStepItem *
nf_step_item_new (guint64 number, NfStep *step)
{
  NfStepItem *self = g_object_new (NF_TYPE_STEP_ITEM, NULL);

  self->number = number;
  self->step = step != NULL ? nf_step_ref (step) : NULL;
  return self;
}

void
nf_step_item_set_step (NfStepItem *self, NfStep *step)
{
  if (self->step != NULL)
    return;
  self->step = nf_step_ref (step);
  g_signal_emit (self, loaded_signal, 0);
}

static void
nf_step_item_finalize (GObject *object)
{
  g_clear_pointer (&NF_STEP_ITEM (object)->step, nf_step_unref);
  G_OBJECT_CLASS (nf_step_item_parent_class)->finalize (object);
}

static void
nf_step_item_class_init (NfStepItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_step_item_finalize;
  loaded_signal = nf_signal_new (klass, "loaded");
}

static void
nf_step_item_init (NfStepItem *self)
{
}
