/* A deterministic depth-first search, taken step by step. Its whole state is one plain value, so a
 * copy is a checkpoint from which the same steps follow again. */
#pragma once

#include "strategy/depth-span.h"
#include "strategy/strategy.h"
#include "strategy/summary.h"

typedef struct NfSearch NfSearch;

/* How a search is carried out. */
typedef struct
{
  /* Decides the first move. */
  void (*begin) (NfSearch *search);
  /* Makes @steps moves, at least one, or fewer if the search ends. */
  NfDepthSpan (*advance) (NfSearch *search, guint64 steps);
  /* Very roughly, for sizing pieces of work. */
  guint steps_per_millisecond;
} NfSearchMethod;

/* Follows any recipe. */
extern const NfSearchMethod nf_search_by_recipe;
/* Makes the same moves 25 times as fast, for the recipes that do nothing but guess in reading
 * order. Those are the ones that take billions of steps. */
extern const NfSearchMethod nf_search_in_order;

typedef struct
{
  NfStepKind kind;
  NfFact pivot;       /* a deduction's reason, a guess's choice, or a backtrack's dead end */
  NfDeadEnd dead_end; /* a backtrack */
  NfCandidate placed; /* a deduction or a guess */
  NfDigits options;   /* a guess: those that have not been tried, this one included */
} NfSearchMove;

struct NfSearch
{
  const NfSearchMethod *method;
  NfStrategy strategy;
  NfPosition start;
  NfResult result;
  NfSearchMove next; /* while the result is NF_RESULT_RUNNING */
  guint64 steps;
  NfCounts counts;
  guint64 backtracks_at[NF_CELLS];

  /* The digits placed since the start, oldest first, and the same digits by unit. */
  int n_placed;
  int n_blanks;
  guint8 cells[NF_CELLS + 1];
  NfDigits placed[NF_CELLS];
  NfDigits used[NF_UNITS];

  /* The open guesses, oldest first. */
  int depth;
  guint8 guess_index[NF_CELLS]; /* in @placed */
  NfFact choices[NF_CELLS];
  NfDigits untried[NF_CELLS];
  guint64 guess_step[NF_CELLS];
};

/* @start has no clashing digits. */
void nf_search_init (NfSearch *search, NfStrategy strategy, const NfPosition *start);

/* Makes @steps moves, or fewer if the search ends, and returns their depths. */
NfDepthSpan nf_search_advance (NfSearch *search, guint64 steps);

NfGrid nf_search_get_grid (const NfSearch *search);
void nf_search_get_position (const NfSearch *search, NfPosition *position);

/* (transfer full): the move that comes next, as a step. */
NfStep *nf_search_describe_next (const NfSearch *search);

/* Writes the @search->depth open guesses. Their steps count from the search's start. */
void nf_search_get_guesses (const NfSearch *search, NfOpenGuess guesses[NF_CELLS]);

/* Writes, for each cell that the search has filled, the step that did so plus @offset. */
void nf_search_date_digits (const NfSearch *search, guint64 offset, guint64 steps[NF_CELLS]);

/* The options that @fact, which is open, still has. */
NfDigits nf_search_options (const NfSearch *search, NfFact fact);

/* For the methods: which of @options, of which there are some, is tried next. */
static inline NfDigits
nf_search_pick (guint options, NfDigitOrder order)
{
  return order == NF_DIGITS_RISING ? options & -options : 1U << (31 - __builtin_clz (options));
}

/* For the methods: the digits that the units of @cell, which is empty, still allow there. */
static inline NfDigits
nf_search_candidates (const NfSearch *search, int cell)
{
  const guint8 *units = nf_cell_units[cell];

  return search->start.candidates.in[cell]
         & ~(search->used[units[0]] | search->used[units[1]] | search->used[units[2]]);
}

/* For the methods: enters @digit in the units of @cell, or takes it out again. */
static inline void
nf_search_toggle (NfSearch *search, int cell, NfDigits digit)
{
  const guint8 *units = nf_cell_units[cell];

  search->used[units[0]] ^= digit;
  search->used[units[1]] ^= digit;
  search->used[units[2]] ^= digit;
}

/* For the methods: guesses one of the @options of @fact next. With none, it is a dead end. */
void nf_search_plan_guess (NfSearch *search, NfFact fact, NfDigits options, NfDeadEnd if_none);
/* For the methods: backtracks next, or ends the search where no guess is open. */
void nf_search_plan_backtrack (NfSearch *search, NfFact pivot, NfDeadEnd dead_end);
