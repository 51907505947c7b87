#include "app/model/runs/tree-model.h"

#include "app/model/base/job.h"
#include "app/model/base/signals.h"

typedef struct
{
  NfRun *run;
  NfTreeOptions options;
  guint64 now;
  GArray *opened; /* of guint64 */
  GArray *nodes;
} TreeRequest;

struct _NfTreeModel
{
  GObject parent_instance;
  TreeRequest wanted;
  gboolean is_stale;
  GCancellable *job;
  GArray *nodes;
  guint64 step;
};

G_DEFINE_FINAL_TYPE (NfTreeModel, nf_tree_model, G_TYPE_OBJECT)

static guint changed_signal;

static void
request_clear (TreeRequest *request)
{
  g_clear_pointer (&request->run, nf_run_unref);
  g_clear_pointer (&request->opened, g_array_unref);
  g_clear_pointer (&request->nodes, g_array_unref);
}

static void
request_free (gpointer request)
{
  request_clear (request);
  g_free (request);
}

static gpointer
read_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  TreeRequest *request = data;

  request->nodes = nf_run_read_tree (request->run, &request->options, request->now, request->opened,
                                     cancellable);
  return data;
}

static void catch_up (NfTreeModel *self);

static void
read_cb (gpointer owner, gpointer data, const GError *error)
{
  NfTreeModel *self = owner;
  TreeRequest *request = data;

  g_clear_pointer (&self->nodes, g_array_unref);
  self->nodes = g_steal_pointer (&request->nodes);
  self->step = request->now;
  g_signal_emit (self, changed_signal, 0);
  catch_up (self);
}

/* Lets a job that is under way finish first: a run that is playing would otherwise never show. */
static void
catch_up (NfTreeModel *self)
{
  static const NfJob job = { read_in_thread, read_cb, request_free, NULL };

  if (self->wanted.run == NULL || self->job != NULL || !self->is_stale)
    return;

  TreeRequest *request = g_memdup2 (&self->wanted, sizeof self->wanted);

  nf_run_ref (request->run);
  request->opened = g_array_copy (request->opened);
  self->is_stale = FALSE;
  nf_job_start (&job, self, request, &self->job);
}

void
nf_tree_model_show (NfTreeModel *self, NfRun *run, guint64 now, guint64 until, NfStrategy against)
{
  if (run != self->wanted.run)
    {
      nf_job_cancel (&self->job);
      request_clear (&self->wanted);
      self->wanted.run = run != NULL ? nf_run_ref (run) : NULL;
      self->wanted.opened = g_array_new (FALSE, FALSE, sizeof (guint64));
      g_clear_pointer (&self->nodes, g_array_unref);
      g_signal_emit (self, changed_signal, 0);
    }
  self->wanted.now = now;
  self->wanted.options = (NfTreeOptions){ until, TRUE, against };
  self->is_stale = TRUE;
  catch_up (self);
}

void
nf_tree_model_toggle (NfTreeModel *self, guint64 step)
{
  GArray *opened = self->wanted.opened;
  guint index = 0;

  while (index < opened->len && g_array_index (opened, guint64, index) != step)
    index++;
  if (index < opened->len)
    g_array_remove_index_fast (opened, index);
  else
    g_array_append_val (opened, step);
  self->is_stale = TRUE;
  catch_up (self);
}

const GArray *
nf_tree_model_get_nodes (NfTreeModel *self)
{
  return self->nodes;
}

guint64
nf_tree_model_get_step (NfTreeModel *self)
{
  return self->step;
}

static void
nf_tree_model_dispose (GObject *object)
{
  NfTreeModel *self = NF_TREE_MODEL (object);

  request_clear (&self->wanted);
  g_clear_pointer (&self->nodes, g_array_unref);
  G_OBJECT_CLASS (nf_tree_model_parent_class)->dispose (object);
}

static void
nf_tree_model_class_init (NfTreeModelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_tree_model_dispose;
  changed_signal = nf_signal_new (klass, "changed");
}

static void
nf_tree_model_init (NfTreeModel *self)
{
}
