/* Runs and puzzles that several tests want. */
#pragma once

#include "run/run.h"

/* Declares @strategy, and runs it through those that have a name. */
#define FOR_EACH_NAMED_STRATEGY(strategy)                                                          \
  for (NfStrategy strategy##_index = 0, (strategy);                                                \
       strategy##_index < NF_NAMED_STRATEGIES                                                      \
       && ((strategy) = nf_named_strategy (strategy##_index), TRUE);                               \
       strategy##_index++)

/* (transfer full): a run that has been executed. */
NfRun *finished_run (const NfPuzzle *puzzle, NfStrategy strategy, guint64 max_steps);
NfRun *finished_run_of_line (const char *line, NfStrategy strategy, guint64 max_steps);

/* By @variety, in turn: one solution, several, none, and pencil marks. Its clues never clash. */
NfPuzzle random_varied_puzzle (GRand *rand, int variety);

/* What nf_run_read_frame() gives. The caller clears it. */
NfFrame frame_at (NfRun *run, guint64 index);
void assert_same_guesses (const NfOpenGuess *a, const NfOpenGuess *b, int depth);
void assert_same_frame (const NfFrame *a, const NfFrame *b);
