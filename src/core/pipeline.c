/* GThreadPool alone has neither an order of results nor a bound on them. */
#include "core/pipeline.h"

#include <string.h>

enum
{
  CANCEL_CHECK_MICROSECONDS = 20 * 1000
};

struct NfPipeline
{
  const NfTaskKind *kind;
  gpointer user_data;
  GCancellable *stop;
  GThreadPool *pool;
  guint64 n_added;
  guint64 n_queued; /* in the pool, or through it */
  guint64 n_taken;
  guint n_slots;
  char *tasks; /* a ring, by index */

  GMutex lock; /* for what follows */
  GCond done;
  guint64 n_begun;
  gboolean *is_done; /* by slot */
};

static gpointer
task_at (const NfPipeline *self, guint64 index)
{
  return self->tasks + index % self->n_slots * self->kind->size;
}

static void
work_on_next (gpointer data, gpointer unused)
{
  NfPipeline *self = data;

  g_mutex_lock (&self->lock);
  const guint64 index = self->n_begun++;
  g_mutex_unlock (&self->lock);

  self->kind->work (task_at (self, index), index, self->user_data, self->stop);

  g_mutex_lock (&self->lock);
  self->is_done[index % self->n_slots] = TRUE;
  g_cond_signal (&self->done);
  g_mutex_unlock (&self->lock);
}

static void
fill_pool (NfPipeline *self)
{
  for (; self->n_queued < MIN (self->n_added, self->n_taken + self->n_slots); self->n_queued++)
    g_thread_pool_push (self->pool, self, NULL);
}

NfPipeline *
nf_pipeline_new (const NfTaskKind *kind, gpointer user_data, guint64 count, guint n_threads)
{
  NfPipeline *self = g_new (NfPipeline, 1);

  n_threads = MIN (n_threads > 0 ? n_threads : g_get_num_processors (), NF_MAX_THREADS);
  *self = (NfPipeline){
    .kind = kind,
    .user_data = user_data,
    .stop = g_cancellable_new (),
    .pool = g_thread_pool_new (work_on_next, NULL, n_threads, FALSE, NULL),
    .n_added = count,
    .n_slots = n_threads * kind->lead,
  };
  self->tasks = g_malloc0_n (self->n_slots, kind->size);
  self->is_done = g_new0 (gboolean, self->n_slots);
  g_mutex_init (&self->lock);
  g_cond_init (&self->done);
  fill_pool (self);
  return self;
}

void
nf_pipeline_free (NfPipeline *self)
{
  g_cancellable_cancel (self->stop);
  g_thread_pool_free (self->pool, TRUE, TRUE);
  for (guint i = 0; i < self->n_slots && self->kind->clear != NULL; i++)
    self->kind->clear (task_at (self, i));
  g_object_unref (self->stop);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->done);
  g_free (self->is_done);
  g_free (self->tasks);
  g_free (self);
}

gboolean
nf_pipeline_is_full (const NfPipeline *self)
{
  return self->n_added - self->n_taken >= self->n_slots;
}

void
nf_pipeline_push (NfPipeline *self, gconstpointer task)
{
  g_return_if_fail (!nf_pipeline_is_full (self));

  memcpy (task_at (self, self->n_added++), task, self->kind->size);
  fill_pool (self);
}

gboolean
nf_pipeline_wait (NfPipeline *self, gint64 microseconds)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  const gboolean *is_done = &self->is_done[self->n_taken % self->n_slots];
  const gint64 end = g_get_monotonic_time () + microseconds;

  while (!*is_done && microseconds > 0)
    if (!g_cond_wait_until (&self->done, &self->lock, end))
      break;
  return *is_done;
}

gboolean
nf_pipeline_take (NfPipeline *self, gpointer task, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self->n_taken < self->n_added, FALSE);

  do
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
  while (!nf_pipeline_wait (self, CANCEL_CHECK_MICROSECONDS));

  /* No thread has this slot until the pool is filled again. */
  memcpy (task, task_at (self, self->n_taken), self->kind->size);
  memset (task_at (self, self->n_taken), 0, self->kind->size);
  self->is_done[self->n_taken++ % self->n_slots] = FALSE;
  fill_pool (self);
  return TRUE;
}
