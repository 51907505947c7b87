/* A GListModel of NfStepItems: a sliding window over the steps of a run. GtkListView fails once
 * its rows are 2³¹ pixels tall, and a run may have far more steps than that allows. */
#pragma once

#include "app/model/runs/step-item.h"
#include "run/run.h"

#define NF_TYPE_STEP_WINDOW (nf_step_window_get_type ())
G_DECLARE_FINAL_TYPE (NfStepWindow, nf_step_window, NF, STEP_WINDOW, GObject)

enum
{
  NF_STEP_WINDOW_ROWS = 100000
};

/* @run may be NULL. */
void nf_step_window_set_run (NfStepWindow *self, NfRun *run);
/* Tells that the run has grown to @steps. */
void nf_step_window_grow (NfStepWindow *self, guint64 steps);

/* Slides, if need be, so that the step @number and its neighbours are rows. Returns its row. */
guint nf_step_window_reveal (NfStepWindow *self, guint64 number);
guint64 nf_step_window_number_at (NfStepWindow *self, guint row);
