/* Background work in a GTask, where the latest request wins. The owner keeps one GCancellable
 * slot for each kind of job. A job is cancelled when it is replaced, and when its owner is
 * disposed. Its result is then dropped, so the job need not keep its owner alive. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  /* On a worker thread. It touches only @data, and returns its result: a new value, or @data. */
  gpointer (*work) (gpointer data, GCancellable *cancellable, GError **error);
  /* On the UI thread, with the slot empty again. It takes a new value. May be left out. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  /* For @data, and for a new value that is dropped. Both on either thread. */
  GDestroyNotify free;
  GDestroyNotify drop;
} NfJob;

/* Cancels the job in @slot, which is a field of the GObject @owner, and starts @job. Takes @data.
 */
void nf_job_start (const NfJob *job, gpointer owner, gpointer data, GCancellable **slot);

/* Cancels the job in @slot, if any, and empties the slot. */
void nf_job_cancel (GCancellable **slot);
