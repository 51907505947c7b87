#include "compare/puzzle-comparison.h"

typedef struct
{
  NfPuzzleComparison *owner;
  int row;
  NfStrategy strategy;
  GCancellable *cancellable;
} Lane;

struct NfPuzzleComparison
{
  NfPuzzle puzzle;
  Lane lanes[NF_MAX_ROWS];

  GMutex lock;
  NfComparison figures;
};

NfPuzzleComparison *
nf_puzzle_comparison_new (const NfPuzzle *puzzle, const NfLineup *lineup)
{
  NfPuzzleComparison *self = g_atomic_rc_box_new0 (NfPuzzleComparison);

  self->puzzle = *puzzle;
  self->figures.lineup = *lineup;
  g_mutex_init (&self->lock);
  for (int row = 0; row < self->figures.lineup.count; row++)
    {
      self->lanes[row] = (Lane){ self, row, lineup->rows[row].strategy, g_cancellable_new () };
      self->figures.of[row].result = NF_RESULT_RUNNING;
    }
  return self;
}

NfPuzzleComparison *
nf_puzzle_comparison_ref (NfPuzzleComparison *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NfPuzzleComparison *self = data;

  for (int row = 0; row < self->figures.lineup.count; row++)
    g_object_unref (self->lanes[row].cancellable);
  g_mutex_clear (&self->lock);
}

void
nf_puzzle_comparison_unref (NfPuzzleComparison *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void
publish (const NfSummary *summary, gpointer user_data)
{
  const Lane *lane = user_data;

  g_mutex_lock (&lane->owner->lock);
  lane->owner->figures.of[lane->row] = *summary;
  g_mutex_unlock (&lane->owner->lock);
}

static gpointer
run_lane (gpointer data)
{
  Lane *lane = data;
  const NfSummary summary = nf_measure (&lane->owner->puzzle, lane->strategy, 0, NF_TIMING_PRECISE,
                                        publish, lane, lane->cancellable);

  publish (&summary, lane);
  return NULL;
}

static void
stop_all (GCancellable *cancellable, NfPuzzleComparison *self)
{
  for (int row = 0; row < self->figures.lineup.count; row++)
    nf_puzzle_comparison_stop (self, row);
}

void
nf_puzzle_comparison_execute (NfPuzzleComparison *self, GCancellable *cancellable)
{
  const gulong handler =
      cancellable != NULL ? g_cancellable_connect (cancellable, G_CALLBACK (stop_all), self, NULL)
                          : 0;
  GThread *threads[NF_MAX_ROWS] = { 0 };

  for (int row = 0; row < self->figures.lineup.count; row++)
    threads[row] = g_thread_new ("compare", run_lane, &self->lanes[row]);
  for (int row = 0; row < self->figures.lineup.count; row++)
    g_thread_join (threads[row]);
  g_cancellable_disconnect (cancellable, handler);
}

void
nf_puzzle_comparison_stop (NfPuzzleComparison *self, int row)
{
  g_cancellable_cancel (self->lanes[row].cancellable);
}

NfComparison
nf_puzzle_comparison_get_comparison (NfPuzzleComparison *self)
{
  g_mutex_lock (&self->lock);
  const NfComparison comparison = self->figures;
  g_mutex_unlock (&self->lock);

  return comparison;
}
