/* A row of a list of steps. Its step may come later, which its signal "loaded" tells. */
#pragma once

#include "core/step.h"

#include <glib-object.h>

#define NF_TYPE_STEP_ITEM (nf_step_item_get_type ())
G_DECLARE_FINAL_TYPE (NfStepItem, nf_step_item, NF, STEP_ITEM, GObject)

struct _NfStepItem
{
  GObject parent_instance;
  guint64 number; /* 0 for a step that is not part of a run */
  NfStep *step;   /* NULL until it is set */
};

NfStepItem *nf_step_item_new (guint64 number, NfStep *step);
void nf_step_item_set_step (NfStepItem *self, NfStep *step);
