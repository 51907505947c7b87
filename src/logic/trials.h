/* Many suppositions side by side. Each is a trial, and has one bit in a wide word, so that one
 * operation on such words takes a step in all the trials. Private to logic/. */
#pragma once

#include <glib.h>

enum
{
  NF_MAX_TRIALS = 256
};

typedef guint64 NfTrialSet __attribute__ ((vector_size (NF_MAX_TRIALS / 8), aligned (16)));

#define NF_NO_TRIALS ((NfTrialSet){ 0 })
#define NF_ALL_TRIALS (~NF_NO_TRIALS)

static inline gboolean
nf_trials_any (NfTrialSet trials)
{
  return (trials[0] | trials[1] | trials[2] | trials[3]) != 0;
}

static inline NfTrialSet
nf_trials_of (int trial)
{
  const guint64 word = trial / 64;

  return (NfTrialSet) ((NfTrialSet){ 0, 1, 2, 3 } == word) & (guint64) 1 << trial % 64;
}

/* Removes and returns the first of @trials, which is not empty. */
static inline int
nf_trials_take_first (NfTrialSet *trials)
{
  int word = 0;

  while ((*trials)[word] == 0)
    word++;

  const int trial = 64 * word + __builtin_ctzll ((*trials)[word]);

  (*trials)[word] &= (*trials)[word] - 1;
  return trial;
}
