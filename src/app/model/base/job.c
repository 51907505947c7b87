#include "app/model/base/job.h"

typedef struct
{
  const NfJob *job;
  GObject *owner; /* weak */
  GCancellable **slot;
  gpointer data;
  gpointer result;
  GError *error;
} Call;

static void
call_free (gpointer data)
{
  Call *call = data;

  if (call->result != NULL && call->job->drop != NULL)
    call->job->drop (call->result);
  if (call->data != NULL)
    call->job->free (call->data);
  g_clear_error (&call->error);
  g_free (call);
}

static void
work_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  Call *call = data;

  call->result = call->job->work (call->data, cancellable, &call->error);
  g_task_return_boolean (task, TRUE);
}

/* The slot of a job that was cancelled is another's by now, or gone. */
static void
owner_disposed_cb (gpointer task, GObject *owner)
{
  Call *call = g_task_get_task_data (task);

  call->owner = NULL;
  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    nf_job_cancel (call->slot);
}

static void
done_cb (GObject *source_object, GAsyncResult *result, gpointer data)
{
  GTask *task = G_TASK (result);
  Call *call = data;

  if (call->owner != NULL)
    g_object_weak_unref (call->owner, owner_disposed_cb, task);
  if (!g_task_propagate_boolean (task, NULL))
    return;

  g_autoptr (GObject) owner = g_object_ref (call->owner);

  g_clear_object (call->slot);
  if (call->job->done != NULL)
    call->job->done (owner, g_steal_pointer (&call->result), call->error);
}

void
nf_job_start (const NfJob *job, gpointer owner, gpointer data, GCancellable **slot)
{
  Call *call = g_new (Call, 1);

  *call = (Call){ job, owner, slot, data, NULL, NULL };
  nf_job_cancel (slot);
  *slot = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, *slot, done_cb, call);

  g_object_weak_ref (owner, owner_disposed_cb, task);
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
