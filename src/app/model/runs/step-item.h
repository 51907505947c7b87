/* A row of a list of steps. Its step may come later, which its signal "loaded" tells. */
#pragma once

#include "core/step.h"

#include <glib-object.h>

#define NF_TYPE_STEP_ITEM (nf_step_item_get_type ())
G_DECLARE_FINAL_TYPE (NfStepItem, nf_step_item, NF, STEP_ITEM, GObject)

/* @number is 0 for a step that is not part of a run. @step may be NULL. */
NfStepItem *nf_step_item_new (guint64 number, NfStep *step);
guint64 nf_step_item_get_number (NfStepItem *self);
const NfStep *nf_step_item_get_step (NfStepItem *self);
void nf_step_item_set_step (NfStepItem *self, NfStep *step);
