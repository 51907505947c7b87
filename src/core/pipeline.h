/* The one way of spreading work over threads: tasks are begun in order, and taken back in order, in
 * constant memory. Call everything from one thread. */
#pragma once

#include <gio/gio.h>

enum
{
  NF_MAX_THREADS = 64
};

typedef struct
{
  /* Called on any thread, with the tasks counted from 0. It leaves its result in @task. */
  void (*work) (gpointer task, guint64 index, gpointer user_data, GCancellable *stop);
  GDestroyNotify clear; /* (nullable) for a task that is never taken; it may be all zeros */
  gsize size;           /* of a task */
  guint lead;           /* how many tasks each thread may run ahead of one that is slow */
} NfTaskKind;

typedef struct NfPipeline NfPipeline;

/* Starts on @count tasks, which begin as zeros. For 0 @n_threads, there is one for each core. */
NfPipeline *nf_pipeline_new (const NfTaskKind *kind, gpointer user_data, guint64 count,
                             guint n_threads);
/* Stops the threads, and waits for them. */
void nf_pipeline_free (NfPipeline *self);

gboolean nf_pipeline_is_full (const NfPipeline *self);
/* Adds a copy of @task, to a pipeline that is not full. */
void nf_pipeline_push (NfPipeline *self, gconstpointer task);

/* Waits for the oldest task for at most @microseconds, and returns whether it is done. */
gboolean nf_pipeline_wait (NfPipeline *self, gint64 microseconds);
/* Waits for the oldest task, and moves it to @task. Fails only when cancelled. */
gboolean nf_pipeline_take (NfPipeline *self, gpointer task, GCancellable *cancellable,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPipeline, nf_pipeline_free)
