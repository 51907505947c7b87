/* Steps and summaries of solves on standard output, as text or as lines of JSON. */
#pragma once

#include "compare/comparison.h"

/* One strategy at work on one puzzle. */
typedef struct
{
  guint64 puzzle;
  NfStrategy strategy;
  gboolean as_json;
} NfSolving;

/* Prints step @number of puzzle @puzzle, taken in @before: as one line of JSON, or as text. */
void nf_print_step (const NfStep *step, const NfPosition *before, guint64 puzzle, guint64 number,
                    gboolean as_json);

/* In text, sets the output of puzzle @number off from the one before, under a heading. */
void nf_print_puzzle_heading (guint64 number, gboolean is_first);

/* That nothing allowed applies in @puzzle, and what @would_help. */
void nf_print_stuck (NfTechnique would_help, guint64 puzzle, gboolean as_json);

void nf_print_summary_json (const NfSummary *summary, const NfSolving *solving);
/* The same for the sum of @puzzles summaries. */
void nf_print_total_json (const NfComparison *totals, int row, guint64 puzzles);

/* Shows the counts so far of an NfSolving, if it is time to. */
void nf_show_solve_progress (const NfSummary *summary, gpointer user_data);
