/* Nested forcing nets: under the supposition that a suspect is true, further candidates are ruled
 * out by suppositions of their own, until a contradiction follows. */
#include "logic/difficulty.h"
#include "logic/net-screen.h"
#include "logic/net-step.h"

enum
{
  FACTS_PER_TENTH = 6,
  FIRST_SPLIT_BUDGET = 8
};

typedef struct
{
  NfFinder *finder;
  NfNet *net;
  int splits_left;         /* how often a branch that is stuck may still be split */
  guint trouble[NF_FACTS]; /* how often each fact has ended a branch */
} Hunt;

static int
rate (int facts)
{
  return nf_technique_info (NF_TECHNIQUE_NESTED_FORCING_NET)->lowest_difficulty
         + nf_length_difficulty (facts) + (facts - 1) / FACTS_PER_TENTH;
}

static int
largest_size_within (int difficulty)
{
  int size = NF_FACTS;

  while (size > 0 && rate (size) > difficulty)
    size--;
  return size;
}

/* The refutation of @candidate by singles and groups alone, if it has one. */
static NfInferenceId
probe (Hunt *hunt, const NfBranch *outer, int candidate)
{
  NfNet *net = hunt->net;
  NfBranch branch = *outer;
  const NfInferenceId supposition = nf_net_suppose (net, &branch, candidate);
  const NfInferenceId contradiction = nf_net_follow (net, &branch);

  if (contradiction == NF_NO_INFERENCE)
    {
      nf_net_forget (net, supposition);
      return NF_NO_INFERENCE;
    }
  hunt->trouble[net->inferences[contradiction].fact]++;
  return nf_net_refute (net, supposition, contradiction);
}

/* Queues the refutation of every candidate that fails in @branch. FALSE if there is none. */
static gboolean
probe_all (Hunt *hunt, const NfBranch *branch)
{
  NfInferenceId refutations[NF_CANDIDATES];
  NfCandidateSet open = { 0 };
  int count = 0;

  if (g_cancellable_is_cancelled (hunt->finder->cancellable))
    return FALSE;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (branch->settler[nf_fact_for_cell (cell)] == NF_NO_INFERENCE)
      open.in[cell] = branch->left[nf_fact_for_cell (cell)];

  const NfCandidateSet failing = nf_net_screen (hunt->net, branch, &open);
  const int max_size = hunt->net->max_size;

  /* A refutation that takes up the whole allowance would leave nothing for the rest. */
  hunt->net->max_size = max_size < NF_FACTS ? max_size * 3 / 4 : max_size;

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, failing.in[cell])
      {
        refutations[count] = probe (hunt, branch, nf_net_candidate (cell, digit));
        count += refutations[count] != NF_NO_INFERENCE;
      }

  hunt->net->max_size = max_size;
  for (int i = 0; i < count; i++)
    nf_net_enqueue (hunt->net, refutations[i]);
  return count > 0;
}

/* An option of the open fact that has few options and has given much trouble; or -1. */
static int
choose_split (const Hunt *hunt, const NfBranch *branch)
{
  double best_score = 0;
  int best = -1;

  for (int fact = 0; fact < NF_FACTS; fact++)
    {
      const guint left = branch->left[fact];

      if (left == 0 || branch->settler[fact] != NF_NO_INFERENCE)
        continue;

      const double score = (hunt->trouble[fact] + 1.0) / (1 << (2 * nf_digits_count (left)));

      if (score > best_score)
        {
          best_score = score;
          best = hunt->net->options[fact][__builtin_ctz (left)];
        }
    }
  return best;
}

/* Returns the refutation of @candidate under @outer; or a contradiction that does not depend on
 * it; or nothing. */
static NfInferenceId
refute (Hunt *hunt, const NfBranch *outer, int candidate)
{
  NfNet *net = hunt->net;
  NfBranch branch = *outer;
  const NfInferenceId supposition = nf_net_suppose (net, &branch, candidate);
  NfInferenceId outcome;

  while ((outcome = nf_net_follow (net, &branch)) == NF_NO_INFERENCE)
    {
      if (probe_all (hunt, &branch))
        continue;
      if (hunt->splits_left == 0 || branch.level + 2 > NF_MAX_NET_LEVELS
          || g_cancellable_is_cancelled (hunt->finder->cancellable))
        return NF_NO_INFERENCE;

      const int split = choose_split (hunt, &branch);

      hunt->splits_left--;
      outcome = split >= 0 ? refute (hunt, &branch, split) : NF_NO_INFERENCE;
      if (outcome == NF_NO_INFERENCE || net->inferences[outcome].kind != NF_LINK_REFUTED)
        break;
      nf_net_enqueue (net, outcome);
    }

  if (outcome == NF_NO_INFERENCE
      || (net->inferences[outcome].suppositions & net->inferences[supposition].suppositions) == 0)
    return outcome;
  return nf_net_refute (net, supposition, outcome);
}

static gboolean
is_nested (const NfStep *step)
{
  for (guint i = 0; i < nf_step_count_links (step); i++)
    if (nf_step_get_link (step, i)->depth > 1)
      return TRUE;
  return FALSE;
}

/* (transfer full) (nullable): a net of up to @max_size facts. */
static NfStep *
prove (Hunt *hunt, int suspect, int max_size)
{
  NfNet *net = hunt->net;

  net->max_size = max_size;
  nf_net_forget (net, NF_NO_INFERENCE);

  NfInferenceId outcome = refute (hunt, &net->root, suspect);

  if (outcome == NF_NO_INFERENCE)
    return NULL;

  /* Without a solution, the suspect may play no part. Then some other candidate was refuted. */
  while (net->inferences[outcome].kind != NF_LINK_REFUTED)
    outcome = net->inferences[outcome].premises[0];

  NfStep *step = nf_net_make_step (net, outcome, NF_TECHNIQUE_NESTED_FORCING_NET);

  step->difficulty = rate (net->inferences[outcome].size);
  return step;
}

static void
replace (NfStep **step, NfStep *better)
{
  g_clear_pointer (step, nf_step_unref);
  *step = better;
}

static void
try_suspect (Hunt *hunt, int suspect)
{
  const int wanted = largest_size_within (hunt->finder->max_difficulty);
  const int easy =
      largest_size_within (MIN (hunt->finder->easy_enough, hunt->finder->max_difficulty));
  NfStep *step = prove (hunt, suspect, wanted);
  NfStep *smaller;

  if (step == NULL)
    return;
  while (nf_facts_count (&step->uses) > easy
         && (smaller = prove (hunt, suspect, nf_facts_count (&step->uses) - 1)) != NULL)
    replace (&step, smaller);

  if (is_nested (step))
    nf_finder_report (hunt->finder, step);
  else
    nf_step_unref (step);
}

/* The last resort, which cannot fail: suppositions as deep as it takes. The budget doubles, so that
 * no one suspect can hold up the search. */
static void
search_deeply (Hunt *hunt)
{
  NfFinder *finder = hunt->finder;
  NfStep *best = NULL;
  gboolean out_of_budget = TRUE;

  for (int budget = FIRST_SPLIT_BUDGET; best == NULL && out_of_budget; budget *= 2)
    {
      out_of_budget = FALSE;
      for (int cell = 0; cell < NF_CELLS; cell++)
        NF_FOR_EACH_DIGIT (digit, finder->suspects.in[cell])
          {
            hunt->splits_left = budget;

            NfStep *step = prove (hunt, nf_net_candidate (cell, digit),
                                  best != NULL ? nf_facts_count (&best->uses) - 1 : NF_FACTS);

            out_of_budget |= hunt->splits_left == 0;
            if (step != NULL)
              replace (&best, step);
          }
    }
  if (best != NULL)
    nf_finder_report (finder, best);
}

void
nf_find_nested_forcing_net (NfFinder *finder)
{
  g_autoptr (NfNet) net = nf_net_new (finder->position);
  Hunt hunt = { .finder = finder, .net = net };

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, finder->suspects.in[cell])
      try_suspect (&hunt, nf_net_candidate (cell, digit));

  if (finder->found->len == 0 && finder->max_difficulty == G_MAXINT)
    search_deeply (&hunt);
}
