#include "app/model/base/job.h"

typedef struct
{
  const NfJob *job;
  gpointer owner;
  GCancellable **slot;
  gpointer data;
} Call;

static void
call_free (gpointer data)
{
  Call *call = data;

  call->job->free (call->data);
  g_free (call);
}

static void
work_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Call *call = data;
  GError *error = call->job->work (call->data, cancellable);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
done_cb (GObject *source_object, GAsyncResult *result, gpointer data)
{
  GTask *task = G_TASK (result);
  const Call *call = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (task, &error);
  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return;

  g_autoptr (GObject) owner = g_object_ref (call->owner);
  g_clear_object (call->slot);
  if (call->job->done != NULL)
    call->job->done (owner, call->data, error);
}

void
nf_job_start (const NfJob *job, gpointer owner, gpointer data, GCancellable **slot)
{
  Call *call = g_new (Call, 1);

  *call = (Call){ job, owner, slot, data };
  nf_job_cancel (slot);
  *slot = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, *slot, done_cb, NULL);
  g_task_set_source_tag (task, nf_job_start);
  g_task_set_task_data (task, call, call_free);
  g_task_run_in_thread (task, work_in_thread);
}

void
nf_job_cancel (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}
