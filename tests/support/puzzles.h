/* Puzzles for tests, and a plain solver to hold the real ones against. */
#pragma once

#include "core/history.h"

/* 3,731 guesses by plain backtracking. */
#define PUZZLE_EASY                                                                                \
  "53..7....98.....6..6.9.1.3.....87.5.47.1..39.6..4...2...586.1.....7......1..2..79"
#define SOLUTION_EASY                                                                              \
  "534678912981532467267941835193287654472156398658493721725869143349715286816324579"
/* SOLUTION_EASY without a rectangle of four cells, which can be filled in two ways. */
#define PUZZLE_TWO_SOLUTIONS                                                                       \
  ".3467891.981532467.6794183.193287654472156398658493721725869143349715286816324579"
/* 18 guesses and 6 backtracks. */
#define PUZZLE_WHITEBOARD                                                                          \
  ".45.2136..8634.......76.458472196835359478612168532794817653249593284176624917583"
/* 69,175,316 guesses by plain backtracking. */
#define PUZZLE_LONG_SEARCH                                                                         \
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
/* Sparse and without a solution: plain backtracking would take years to find that out. */
#define PUZZLE_ENDLESS                                                                             \
  ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

NfPuzzle puzzle_from_line (const char *line);

/* FALSE where @move changes nothing. */
gboolean play_move (NfHistory *history, const NfMove *move);

/* Counts up to @limit. @solution may be NULL. */
guint reference_count (const NfPosition *position, guint limit, NfGrid *solution);

NfGrid random_full_grid (GRand *rand);
/* One solution, and no clue to spare. */
NfPuzzle random_minimal_puzzle (GRand *rand);

/* The path of a file under $NINEFOLD_CORPUS; or NULL, having said why, where that is unset. */
char *corpus_path (const char *name);

/* (transfer full): a GStrv of fields for each row of such a file, without its header; or NULL. */
GPtrArray *corpus_table (const char *name);
