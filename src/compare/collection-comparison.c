#include "compare/collection-comparison.h"

#include "core/pipeline.h"

#include <glib/gi18n.h>

/* The step limit keeps every count within 31 bits. */
typedef struct
{
  guint32 deductions;
  guint32 guesses;
  guint32 open_guesses : 8; /* the guesses less the backtracks */
  guint32 result : 2;
  guint32 state : 2; /* of the whole row, in its first run */
  float seconds;
} PackedRun;

G_STATIC_ASSERT (NF_DEFAULT_MAX_STEPS <= G_MAXUINT32);

struct NfCollectionComparison
{
  NfLineup lineup;
  guint64 max_steps;

  GMutex lock; /* guards all that follows */
  NfCollectionComparisonStatus status;
  PackedRun *runs; /* puzzle by puzzle; zeroed, so that those not yet written take no real memory */
};

typedef struct
{
  NfCollectionComparison *owner;
  NfCollectionComparisonPuzzleFunc get_puzzle;
  gpointer user_data;
} Job;

typedef struct
{
  gboolean is_readable;
  NfComparison comparison;
} ComparedPuzzle;

NfCollectionComparison *
nf_collection_comparison_new (const NfLineup *lineup, guint n_puzzles, guint64 max_steps)
{
  g_return_val_if_fail (max_steps >= 1 && max_steps <= NF_DEFAULT_MAX_STEPS, NULL);

  NfCollectionComparison *self = g_atomic_rc_box_new0 (NfCollectionComparison);

  self->lineup = self->status.totals.lineup = *lineup;
  self->max_steps = max_steps;
  g_mutex_init (&self->lock);
  self->status.n_puzzles = n_puzzles;
  self->runs = g_new0 (PackedRun,
                       (gsize) lineup->count * MIN (n_puzzles, NF_COLLECTION_COMPARISON_MAX_ROWS));
  return self;
}

NfCollectionComparison *
nf_collection_comparison_ref (NfCollectionComparison *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NfCollectionComparison *self = data;

  g_free (self->runs);
  g_mutex_clear (&self->lock);
}

void
nf_collection_comparison_unref (NfCollectionComparison *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static PackedRun *
runs_of (NfCollectionComparison *self, guint index)
{
  return &self->runs[(gsize) index * self->lineup.count];
}

static PackedRun
pack_run (const NfSummary *summary, NfRowState state)
{
  return (PackedRun){
    .deductions = summary->counts.deductions,
    .guesses = summary->counts.guesses,
    .open_guesses = summary->counts.guesses - summary->counts.backtracks,
    .result = summary->result,
    .state = state,
    .seconds = (float) summary->seconds,
  };
}

static NfSummary
unpack_run (const PackedRun *run)
{
  return (NfSummary){
    .result = run->result,
    .counts = { run->deductions, run->guesses, run->guesses - run->open_guesses },
    .seconds = run->seconds,
  };
}

static void
begin_row (NfCollectionComparison *self, guint index)
{
  g_mutex_lock (&self->lock);
  self->status.n_rows = CLAMP (index + 1, self->status.n_rows, NF_COLLECTION_COMPARISON_MAX_ROWS);
  g_mutex_unlock (&self->lock);
}

static void
store (NfCollectionComparison *self, guint index, const ComparedPuzzle *task)
{
  g_mutex_lock (&self->lock);
  self->status.compared += task->is_readable != FALSE;
  self->status.unreadable += !task->is_readable;
  if (task->is_readable)
    nf_comparison_add (&self->status.totals, &task->comparison);
  for (int i = 0; i < self->lineup.count; i++)
    {
      const NfSummary *summary = &task->comparison.of[i];

      self->status.stopped[i] += summary->result == NF_RESULT_STOPPED;
      if (index < NF_COLLECTION_COMPARISON_MAX_ROWS)
        runs_of (self, index)[i] =
            pack_run (summary, task->is_readable ? NF_ROW_COMPARED : NF_ROW_UNREADABLE);
    }
  g_mutex_unlock (&self->lock);
}

static void
compare_puzzle (gpointer data, guint64 index, gpointer user_data, GCancellable *stop)
{
  const Job *job = user_data;
  NfCollectionComparison *self = job->owner;
  ComparedPuzzle *task = data;
  NfPuzzle puzzle;

  begin_row (self, index);
  task->is_readable = job->get_puzzle (index, &puzzle, job->user_data);
  task->comparison.lineup = self->lineup;
  for (int i = 0; i < self->lineup.count && task->is_readable; i++)
    task->comparison.of[i] = nf_measure (&puzzle, self->lineup.rows[i].strategy, self->max_steps,
                                         NF_TIMING_BRISK, NULL, NULL, stop);
}

void
nf_collection_comparison_execute (NfCollectionComparison *self,
                                  NfCollectionComparisonPuzzleFunc get_puzzle, gpointer user_data,
                                  GCancellable *cancellable)
{
  static const NfTaskKind kind = { compare_puzzle, NULL, sizeof (ComparedPuzzle), .lead = 256 };
  const guint count = self->status.n_puzzles;
  Job job = { self, get_puzzle, user_data };
  g_autoptr (NfPipeline) pipeline = nf_pipeline_new (&kind, &job, count, 0);
  ComparedPuzzle task;

  for (guint i = 0; i < count && nf_pipeline_take (pipeline, &task, cancellable, NULL); i++)
    store (self, i, &task);
}

NfCollectionComparisonStatus
nf_collection_comparison_get_status (NfCollectionComparison *self)
{
  g_mutex_lock (&self->lock);
  NfCollectionComparisonStatus status = self->status;
  g_mutex_unlock (&self->lock);

  status.totals.is_partial = status.compared + status.unreadable < status.n_puzzles;
  return status;
}

NfRowState
nf_collection_comparison_get_row (NfCollectionComparison *self, guint index, NfComparison *row)
{
  NfRowState state = NF_ROW_PENDING;

  *row = (NfComparison){ .lineup = self->lineup };
  g_mutex_lock (&self->lock);
  if (index < self->status.n_rows)
    {
      state = runs_of (self, index)->state;
      for (int i = 0; i < self->lineup.count; i++)
        row->of[i] = unpack_run (&runs_of (self, index)[i]);
    }
  g_mutex_unlock (&self->lock);
  return state;
}

NfSpread
nf_collection_comparison_get_spread (NfCollectionComparison *self, int strategy_row,
                                     NfMetric metric)
{
  g_autoptr (GArray) amounts = g_array_new (FALSE, FALSE, sizeof (guint64));

  g_mutex_lock (&self->lock);
  for (guint index = 0; index < self->status.n_rows; index++)
    if (runs_of (self, index)->state == NF_ROW_COMPARED)
      {
        const NfSummary summary = unpack_run (&runs_of (self, index)[strategy_row]);

        nf_spread_add (amounts, metric, &summary);
      }
  g_mutex_unlock (&self->lock);
  return nf_spread_of (amounts);
}

GBytes *
nf_collection_comparison_to_table (NfCollectionComparison *self, NfTableFormat format,
                                   NfCollectionComparisonFileFunc name_file, gpointer files)
{
  const NfCollectionComparisonStatus status = nf_collection_comparison_get_status (self);
  GString *table = g_string_new (NULL);
  NfComparison listed = { .is_partial = status.totals.is_partial };
  NfComparison row;

  nf_table_append_header (table, format, TRUE, files != NULL);
  for (guint index = 0; index < status.n_rows; index++)
    if (nf_collection_comparison_get_row (self, index, &row) == NF_ROW_COMPARED)
      {
        g_autofree char *number = g_strdup_printf ("%u", index + 1);
        g_autofree char *file = files != NULL ? name_file (files, index) : NULL;

        nf_table_append_comparison (table, format, number, file, &row);
        nf_comparison_add (&listed, &row);
      }

  /* Rows may have come in meanwhile, and the totals must be those of the table. */
  if (status.compared > 0)
    nf_table_append_comparison (
        table, format, format == NF_TABLE_CSV ? "total" : _ ("Total"), files != NULL ? "" : NULL,
        status.n_rows < NF_COLLECTION_COMPARISON_MAX_ROWS ? &listed : &status.totals);
  return g_string_free_to_bytes (table);
}
