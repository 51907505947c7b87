#include "generate/series.h"

#include "core/pipeline.h"

typedef struct
{
  NfGenerated result;
  GError *error;
} SeriesTask;

struct NfSeries
{
  NfPuzzleSpec spec;
  guint64 seed;
  NfPipeline *pipeline;
};

static void
make_puzzle (gpointer data, guint64 index, gpointer user_data, GCancellable *stop)
{
  const NfSeries *series = user_data;
  SeriesTask *task = data;

  nf_generate (&series->spec, series->seed, index, &task->result, stop, &task->error);
}

static void
clear_task (gpointer task)
{
  g_clear_error (&((SeriesTask *) task)->error);
}

NfSeries *
nf_series_new (const NfPuzzleSpec *spec, guint64 seed, guint64 count, guint n_threads)
{
  static const NfTaskKind kind = { make_puzzle, clear_task, sizeof (SeriesTask), .lead = 128 };
  NfSeries *series = g_new (NfSeries, 1);

  *series = (NfSeries){ .spec = *spec, .seed = seed };
  series->pipeline = nf_pipeline_new (&kind, series, count, n_threads);
  return series;
}

void
nf_series_free (NfSeries *series)
{
  nf_pipeline_free (series->pipeline);
  g_free (series);
}

gboolean
nf_series_wait (NfSeries *series, gint64 microseconds)
{
  return nf_pipeline_wait (series->pipeline, microseconds);
}

gboolean
nf_series_take (NfSeries *series, NfGenerated *result, GCancellable *cancellable, GError **error)
{
  SeriesTask task;

  if (!nf_pipeline_take (series->pipeline, &task, cancellable, error))
    return FALSE;
  *result = task.result;
  if (task.error != NULL)
    g_propagate_error (error, task.error);
  return task.error == NULL;
}
