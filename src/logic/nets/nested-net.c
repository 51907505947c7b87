/* Nested forcing nets: under the supposition that a suspect is true, further candidates are ruled
 * out by suppositions of their own, until a contradiction follows. */
#include "logic/difficulty.h"
#include "logic/nets/net-step.h"
#include "logic/nets/net.h"

enum
{
  FACTS_PER_TENTH = 6,

  /* The effort of a search grows with the size of the net that it allows, from this size on. */
  SMALL_NET = 36,
  FACTS_PER_ROUND = 10,
  FEWEST_ROUNDS = 2,
  /* A refutation spreads out, so few are deeper than this, and a quarter of the net's size. */
  LEAST_DEPTH = 2,

  PROMISE_DEPTH = 3,
  /* Once there is a net that is easy enough, so many suspects in vain end the search. */
  PATIENCE = 6,

  FIRST_SPLIT_BUDGET = 8,
  DEEP_ATTEMPTS = 6
};

typedef struct
{
  NfFinder *finder;
  NfNet *net;
  int max_size;
  gboolean is_hurried; /* there are many suspects; a lone one is for a path, and worth more care */

  int splits_left;           /* how often a branch that is stuck may still be split */
  guint dead_ends[NF_FACTS]; /* how often each fact has ended a branch */
} NestedFinder;

typedef struct
{
  int candidate;
  int promise;
} Suspect;

static int
rate (int facts)
{
  return nf_forcing_difficulty (NF_TECHNIQUE_NESTED_FORCING_NET, facts)
         + (facts - 1) / FACTS_PER_TENTH;
}

static int
largest_size_within (int difficulty)
{
  int size = 0;

  while (size < NF_FACTS && rate (size + 1) <= difficulty)
    size++;
  return size;
}

static gboolean
is_cancelled (const NestedFinder *self)
{
  return g_cancellable_is_cancelled (self->finder->cancellable);
}

/* The refutation of @candidate by singles and groups alone, if it has one. */
static NfInferenceId
probe (NestedFinder *self, const NfBranch *outer, int candidate)
{
  NfNet *net = self->net;
  NfBranch branch = *outer;
  const NfInferenceId supposition = nf_net_suppose (net, &branch, candidate);
  /* A refutation that took up the whole allowance would leave nothing for the rest. */
  const NfInferenceId contradiction =
      nf_net_follow (net, &branch, self->max_size * 3 / 4, MAX (self->max_size, SMALL_NET) * 2 / 3);

  if (contradiction == NF_NO_INFERENCE)
    {
      nf_net_forget (net, supposition);
      return NF_NO_INFERENCE;
    }
  self->dead_ends[net->inferences[contradiction].fact]++;
  return nf_net_refute (net, supposition, contradiction);
}

/* The open candidates that fail in @branch within @depth inferences, but for the @known ones. */
static NfCandidateSet
find_failing (const NfNet *net, const NfBranch *branch, const NfCandidateSet *known, int depth)
{
  NfCandidateSet open = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (branch->settled_by[nf_fact_for_cell (cell)] == NF_NO_INFERENCE)
      open.in[cell] = branch->left[nf_fact_for_cell (cell)] & ~known->in[cell];
  return nf_net_filter (net, branch, &open, depth);
}

/* Queues the refutation of each candidate that fails in @branch and was not @probed before.
 * FALSE if there is none. */
static gboolean
probe_all (NestedFinder *self, const NfBranch *branch, NfCandidateSet *probed)
{
  NfInferenceId refutations[NF_CANDIDATES];
  const int depth = self->is_hurried ? LEAST_DEPTH + self->max_size / 4 : NF_FACTS;
  const NfCandidateSet failing = find_failing (self->net, branch, probed, depth);
  int count = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, failing.in[cell])
      {
        refutations[count] = probe (self, branch, nf_net_candidate (cell, digit));
        count += refutations[count] != NF_NO_INFERENCE;
        probed->in[cell] |= nf_digit_bit (digit);
      }

  for (int i = 0; i < count; i++)
    nf_net_enqueue (self->net, refutations[i]);
  return count > 0;
}

/* An option of the open fact that has few options and has ended many branches; or -1. */
static int
choose_split (const NestedFinder *self, const NfBranch *branch)
{
  guint64 best_score = 0;
  int best = -1;

  for (int fact = 0; fact < NF_FACTS; fact++)
    {
      const guint left = branch->left[fact];

      if (left == 0 || branch->settled_by[fact] != NF_NO_INFERENCE
          || nf_facts_has (&self->net->barred, fact))
        continue;

      const guint64 score = (self->dead_ends[fact] + 1ULL)
                            << 2 * (NF_SIDE - nf_digits_count (left));

      if (score > best_score)
        {
          best_score = score;
          best = self->net->options[fact][__builtin_ctz (left)];
        }
    }
  return best;
}

static NfInferenceId refute (NestedFinder *self, const NfBranch *outer, int candidate);

/* As refute(), for a candidate that it chooses in a branch where probing is stuck. */
static NfInferenceId
split (NestedFinder *self, const NfBranch *branch)
{
  if (self->splits_left == 0 || branch->level + 2 > NF_MAX_NET_LEVELS)
    return NF_NO_INFERENCE;

  const int candidate = choose_split (self, branch);

  self->splits_left--;
  return candidate >= 0 ? refute (self, branch, candidate) : NF_NO_INFERENCE;
}

static NfInferenceId
find_contradiction (NestedFinder *self, NfBranch *branch)
{
  const int max_rounds = MAX (self->max_size / FACTS_PER_ROUND, FEWEST_ROUNDS + !self->is_hurried);
  NfCandidateSet probed = { 0 };

  for (int round = 0;; round++)
    {
      NfInferenceId outcome = nf_net_follow (self->net, branch, self->max_size, G_MAXINT);

      if (outcome != NF_NO_INFERENCE || is_cancelled (self)
          || (self->splits_left == 0 && round >= max_rounds))
        return outcome;
      if (probe_all (self, branch, &probed))
        continue;

      outcome = split (self, branch);
      if (outcome == NF_NO_INFERENCE || self->net->inferences[outcome].kind != NF_LINK_REFUTED)
        return outcome;
      nf_net_enqueue (self->net, outcome);
    }
}

/* Returns the refutation of @candidate under @outer; or a contradiction in which it plays no part;
 * or nothing. */
static NfInferenceId
refute (NestedFinder *self, const NfBranch *outer, int candidate)
{
  NfNet *net = self->net;
  NfBranch branch = *outer;
  const NfInferenceId supposition = nf_net_suppose (net, &branch, candidate);
  const NfInferenceId outcome = find_contradiction (self, &branch);

  if (outcome == NF_NO_INFERENCE
      || (net->inferences[outcome].suppositions & net->inferences[supposition].suppositions) == 0)
    return outcome;
  return nf_net_refute (net, supposition, outcome);
}

/* (transfer full) (nullable): a net of up to @max_size facts. */
static NfStep *
prove (NestedFinder *self, int suspect, int max_size)
{
  NfNet *net = self->net;

  self->max_size = max_size;

  nf_net_forget (net, NF_NO_INFERENCE);

  NfInferenceId outcome = refute (self, &net->root, suspect);

  if (outcome == NF_NO_INFERENCE)
    return NULL;

  /* Without a solution, the suspect may play no part. Then some other candidate was refuted. */
  while (net->inferences[outcome].kind != NF_LINK_REFUTED)
    outcome = net->inferences[outcome].premises[0];

  NfStep *step = nf_net_make_step (net, outcome, NF_TECHNIQUE_NESTED_FORCING_NET);

  nf_net_trim (step, self->finder->position);
  step->difficulty = rate (nf_facts_count (&step->uses));
  return step;
}

/* Replaces @step (nullable) by a smaller net, and returns whether it found one. */
static gboolean
improve (NestedFinder *self, int suspect, NfStep **step)
{
  NfStep *smaller =
      prove (self, suspect, *step != NULL ? nf_facts_count (&(*step)->uses) - 1 : NF_FACTS);

  if (smaller == NULL)
    return FALSE;

  g_clear_pointer (step, nf_step_unref);
  *step = smaller;
  return TRUE;
}

static gboolean
is_nested (const NfStep *step)
{
  for (guint i = 0; i < nf_step_count_links (step); i++)
    if (nf_step_get_link (step, i)->depth > 1)
      return TRUE;
  return FALSE;
}

/* Returns whether the suspect was refuted, if only by a net that is not nested. */
static gboolean
try_suspect (NestedFinder *self, int suspect)
{
  NfFinder *finder = self->finder;
  g_autoptr (NfStep) step = prove (self, suspect, largest_size_within (finder->max_difficulty));

  if (step == NULL)
    return FALSE;

  while (step->difficulty > finder->easy_enough && improve (self, suspect, &step))
    ;
  if (is_nested (step))
    nf_finder_report (finder, g_steal_pointer (&step));
  return TRUE;
}

/* The last resort, which cannot fail: suppositions as deep as it takes. The budget of splits grows
 * with each failure, so that no one suspect holds up the search, and the smallest of the first few
 * nets is taken. */
static void
search_deeply (NestedFinder *self)
{
  const NfCandidateSet *suspects = &self->finder->suspects;
  NfStep *best = NULL;
  int budget = FIRST_SPLIT_BUDGET;
  int attempts_left = DEEP_ATTEMPTS;

  /* It ends after a whole turn of the board in which no suspect was short of splits. */
  for (int i = 0, last = NF_CANDIDATES; i < last && attempts_left > 0 && !is_cancelled (self); i++)
    {
      const int suspect = i % NF_CANDIDATES;

      if (!nf_digits_has (suspects->in[suspect / NF_SIDE], suspect % NF_SIDE + 1))
        continue;

      self->splits_left = budget;
      improve (self, suspect, &best);
      if (best != NULL)
        attempts_left--;
      else if (self->splits_left == 0)
        {
          budget += budget / 4;
          last = i + NF_CANDIDATES + 1;
        }
    }
  if (best != NULL)
    nf_finder_report (self->finder, best);
}

/* The more candidates soon fail under a suspect, the likelier it has a small net. */
static int
measure_promise (NfNet *net, int suspect)
{
  NfBranch branch = net->root;

  nf_net_forget (net, NF_NO_INFERENCE);
  nf_net_suppose (net, &branch, suspect);
  if (nf_net_follow (net, &branch, NF_FACTS, G_MAXINT) != NF_NO_INFERENCE)
    return NF_CANDIDATES;

  const NfCandidateSet soon = find_failing (net, &branch, &(NfCandidateSet){ 0 }, PROMISE_DEPTH);

  return nf_candidates_count (&soon);
}

static int
compare_promises (gconstpointer a, gconstpointer b)
{
  return ((const Suspect *) b)->promise - ((const Suspect *) a)->promise;
}

/* (transfer full): of Suspect, the most promising first. */
static GArray *
list_suspects (const NestedFinder *self)
{
  GArray *suspects = g_array_new (FALSE, FALSE, sizeof (Suspect));

  for (int cell = 0; cell < NF_CELLS && !is_cancelled (self); cell++)
    NF_FOR_EACH_DIGIT (digit, self->finder->suspects.in[cell])
      {
        const int candidate = nf_net_candidate (cell, digit);
        const Suspect suspect = { candidate, measure_promise (self->net, candidate) };

        g_array_append_val (suspects, suspect);
      }
  g_array_sort (suspects, compare_promises);
  return suspects;
}

void
nf_find_nested_forcing_net (NfFinder *finder)
{
  g_autoptr (NfNet) net = nf_net_new (finder->position);
  NestedFinder self = { .finder = finder,
                        .net = net,
                        .is_hurried = nf_candidates_count (&finder->suspects) > 1 };
  const gboolean wants_all = !nf_cells_is_empty (finder->made_of);
  gboolean refuted_any = FALSE;

  net->barred = finder->barred;

  g_autoptr (GArray) suspects = list_suspects (&self);

  for (guint i = 0, end = suspects->len; i < end && !is_cancelled (&self); i++)
    if (try_suspect (&self, g_array_index (suspects, Suspect, i).candidate))
      {
        refuted_any = TRUE;
        if (finder->found->len > 0 && finder->max_difficulty <= finder->easy_enough && !wants_all)
          end = MIN (i + 1 + PATIENCE, suspects->len);
      }

  if (!refuted_any && finder->exhaustive && finder->found->len == 0)
    search_deeply (&self);
}
