#include "solve/race.h"

typedef struct
{
  NfRace *race;
  NfStrategy strategy;
  GCancellable *cancellable;
} Lane;

struct NfRace
{
  NfPuzzle puzzle;
  Lane lanes[NF_STRATEGIES];

  GMutex lock;
  NfComparison comparison;
};

NfRace *
nf_race_new (const NfPuzzle *puzzle)
{
  NfRace *race = g_atomic_rc_box_new0 (NfRace);

  race->puzzle = *puzzle;
  g_mutex_init (&race->lock);
  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    {
      race->lanes[strategy] = (Lane){ race, strategy, g_cancellable_new () };
      race->comparison.of[strategy].result = NF_RESULT_RUNNING;
    }
  return race;
}

NfRace *
nf_race_ref (NfRace *race)
{
  return g_atomic_rc_box_acquire (race);
}

static void
clear_race (gpointer data)
{
  NfRace *race = data;

  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    g_object_unref (race->lanes[strategy].cancellable);
  g_mutex_clear (&race->lock);
}

void
nf_race_unref (NfRace *race)
{
  g_atomic_rc_box_release_full (race, clear_race);
}

static void
publish (const NfSummary *summary, gpointer user_data)
{
  const Lane *lane = user_data;

  g_mutex_lock (&lane->race->lock);
  lane->race->comparison.of[lane->strategy] = *summary;
  g_mutex_unlock (&lane->race->lock);
}

static gpointer
run_lane (gpointer data)
{
  Lane *lane = data;
  const NfSummary summary = nf_measure (&lane->race->puzzle, lane->strategy, 0, NF_TIMING_CAREFUL,
                                        publish, lane, lane->cancellable);

  publish (&summary, lane);
  return NULL;
}

static void
stop_all (GCancellable *cancellable, NfRace *race)
{
  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    nf_race_stop (race, strategy);
}

void
nf_race_execute (NfRace *race, GCancellable *cancellable)
{
  const gulong handler =
      cancellable != NULL ? g_cancellable_connect (cancellable, G_CALLBACK (stop_all), race, NULL)
                          : 0;
  GThread *threads[NF_STRATEGIES];

  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    threads[strategy] = g_thread_new ("race", run_lane, &race->lanes[strategy]);
  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    g_thread_join (threads[strategy]);
  g_cancellable_disconnect (cancellable, handler);
}

void
nf_race_stop (NfRace *race, NfStrategy strategy)
{
  g_cancellable_cancel (race->lanes[strategy].cancellable);
}

NfComparison
nf_race_get_comparison (NfRace *race)
{
  g_mutex_lock (&race->lock);
  const NfComparison comparison = race->comparison;
  g_mutex_unlock (&race->lock);

  return comparison;
}
