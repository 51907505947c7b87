#include "storage/write-queue.h"

struct _NfWriteQueue
{
  GObject parent_instance;
  NfWriteFunc write;
  gpointer target;
  GDestroyNotify free_target;

  gboolean writing;
  gboolean has_next;
  GBytes *next;
  GError *error; /* of the last write */
};

G_DEFINE_FINAL_TYPE (NfWriteQueue, nf_write_queue, G_TYPE_OBJECT)

static guint written_signal;

static void write_next (NfWriteQueue *self);

static void
write_in_thread (GTask *task, gpointer source, gpointer contents, GCancellable *cancellable)
{
  const NfWriteQueue *self = source;
  GError *error = NULL;

  if (self->write (self->target, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer application)
{
  NfWriteQueue *self = NF_WRITE_QUEUE (source);

  g_clear_error (&self->error);
  g_task_propagate_boolean (G_TASK (result), &self->error);
  self->writing = FALSE;
  write_next (self);
  g_signal_emit (self, written_signal, 0, self->error);
  if (application != NULL)
    g_application_release (application);
}

static void
write_next (NfWriteQueue *self)
{
  if (self->writing || !self->has_next)
    return;

  GApplication *application = g_application_get_default ();
  g_autoptr (GTask) task = g_task_new (self, NULL, written_cb, application);

  if (application != NULL)
    g_application_hold (application);
  self->writing = TRUE;
  self->has_next = FALSE;
  g_task_set_task_data (task, g_steal_pointer (&self->next), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_in_thread);
}

void
nf_write_queue_push (NfWriteQueue *self, GBytes *contents)
{
  g_clear_pointer (&self->next, g_bytes_unref);
  self->next = contents;
  self->has_next = TRUE;
  write_next (self);
}

gboolean
nf_write_queue_is_busy (NfWriteQueue *self)
{
  return self->writing;
}

const GError *
nf_write_queue_get_error (NfWriteQueue *self)
{
  return self->error;
}

NfWriteQueue *
nf_write_queue_new (NfWriteFunc write, gpointer target, GDestroyNotify free_target)
{
  NfWriteQueue *self = g_object_new (NF_TYPE_WRITE_QUEUE, NULL);

  self->write = write;
  self->target = target;
  self->free_target = free_target;
  return self;
}

static void
nf_write_queue_finalize (GObject *object)
{
  NfWriteQueue *self = NF_WRITE_QUEUE (object);

  self->free_target (self->target);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (nf_write_queue_parent_class)->finalize (object);
}

static void
nf_write_queue_class_init (NfWriteQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_write_queue_finalize;
  written_signal = g_signal_new ("written", NF_TYPE_WRITE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
nf_write_queue_init (NfWriteQueue *self)
{
}
