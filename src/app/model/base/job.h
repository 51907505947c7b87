/* Background work in a GTask, where the latest request wins. The owner keeps one GCancellable
 * slot for each kind of job, and cancels it on dispose. The result of a job that was cancelled or
 * replaced is dropped, so the job need not keep its owner alive. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  /* On a worker thread. It touches only @data, and returns NULL or an error (transfer full). */
  GError *(*work) (gpointer data, GCancellable *cancellable);
  /* On the UI thread, with the slot empty again. May be left out. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  /* On either thread. */
  GDestroyNotify free;
} NfJob;

/* Cancels the job in @slot, which is a field of the GObject @owner, and starts @job. Takes @data.
 */
void nf_job_start (const NfJob *job, gpointer owner, gpointer data, GCancellable **slot);

/* Cancels the job in @slot, if any, and empties the slot. */
void nf_job_cancel (GCancellable **slot);
