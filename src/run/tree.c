#include "run/tree.h"

#include "core/proof.h"
#include "engine/engine.h"
#include "run/run-private.h"

typedef struct
{
  NfRunParts parts;
  const NfTreeOptions *options;
  NfSearch last; /* after the last step that the tree has */
  NfTreeNodeFunc visit;
  gpointer user_data;
  GCancellable *cancellable;
} Walk;

/* The board of the better strategy, after the same guesses. */
typedef struct
{
  NfPosition position;
  gboolean has_turned_back;
} Rival;

gboolean
nf_strategy_is_rival (NfStrategy plain, NfStrategy rival)
{
  const NfChoice change = nf_strategy_find_change (plain, rival);

  return nf_strategy_get (plain, NF_CHOICE_BRANCH) == NF_BRANCH_READING
         && nf_strategy_get (plain, NF_CHOICE_AHEAD) == NF_AHEAD_NONE
         && (change == NF_CHOICE_AHEAD
             || (change == NF_CHOICE_FIRST && nf_strategy_get (plain, change) == NF_SINGLES_NONE));
}

/* Lets the rival do all that it does before a guess. */
static void
look_ahead (Rival *rival, NfSearch *search)
{
  while (search->result == NF_RESULT_RUNNING && search->next.kind == NF_STEP_DEDUCTION)
    nf_search_advance (search, 1);
  nf_search_get_position (search, &rival->position);
  rival->has_turned_back = search->result == NF_RESULT_NO_SOLUTION;
}

/* FALSE where the rival never comes to @guess, or has ruled it out. */
static gboolean
follow_guess (const Walk *walk, Rival *rival, NfCandidate guess)
{
  NfSearch search;

  if (rival->has_turned_back)
    return FALSE;
  if (walk->options->against == NF_NO_STRATEGY
      || rival->position.grid.digits[guess.cell] == guess.digit)
    return TRUE;
  if (!nf_digits_has (rival->position.candidates.in[guess.cell], guess.digit))
    {
      rival->has_turned_back = TRUE;
      return FALSE;
    }
  nf_position_place (&rival->position, guess.cell, guess.digit);
  nf_search_init (&search, walk->options->against, &rival->position);
  look_ahead (rival, &search);
  return TRUE;
}

static gboolean
comes_next (const Walk *walk, const NfSearch *search, NfStepKind kind)
{
  return search->steps < walk->last.steps && search->next.kind == kind;
}

static gboolean
is_forced (const Walk *walk, const NfSearch *search)
{
  return comes_next (walk, search, NF_STEP_DEDUCTION)
         || (walk->options->folds_forced && comes_next (walk, search, NF_STEP_GUESS)
             && nf_digits_count (nf_search_options (search, search->next.pivot)) == 1);
}

static NfCounts
counts_between (NfCounts before, NfCounts after)
{
  return (NfCounts){ after.deductions - before.deductions, after.guesses - before.guesses,
                     after.backtracks - before.backtracks };
}

/* @search has just made the guess of @node. */
static gboolean
visit_subtree (const Walk *walk, NfSearch *search, NfTreeNode node, Rival rival)
{
  for (; is_forced (walk, search); node.forced++)
    {
      follow_guess (walk, &rival, search->next.placed);
      nf_search_advance (search, 1);
    }
  node.is_solution = search->result == NF_RESULT_SOLVED;
  node.dead_end = search->next.kind == NF_STEP_BACKTRACK ? search->next.pivot : NF_NO_FACT;
  node.is_cut_off = rival.has_turned_back;
  if (!walk->visit (&node, walk->user_data))
    return TRUE;

  while (comes_next (walk, search, NF_STEP_GUESS))
    {
      const NfCounts before = search->counts;
      NfTreeNode child = { .level = node.level + 1, .placed = search->next.placed };
      Rival follower = rival;

      child.is_avoided = !follow_guess (walk, &follower, child.placed);
      nf_search_advance (search, 1);
      child.step = walk->parts.presolve_steps + search->steps;

      NfSearch below = *search;

      if (below.depth <= walk->last.depth && walk->last.guess_step[below.depth - 1] == below.steps)
        *search = walk->last;
      else if (nf_run_skip_subtree (&walk->parts, search, walk->cancellable))
        child.end = walk->parts.presolve_steps + search->steps;
      else
        return FALSE;
      child.cost = counts_between (before, search->counts);
      if (!visit_subtree (walk, &below, child, follower))
        return FALSE;
    }
  return TRUE;
}

/* Logic guesses only between solutions, and takes nothing back, so its tree is a line. @node is the
 * root at first, and is left as the node from which the search goes on. */
static gboolean
visit_presolve (const Walk *walk, NfTreeNode *node)
{
  const guint64 steps = MIN (walk->options->until, walk->parts.presolve_steps);
  const NfStep *const *presolve = (const NfStep *const *) walk->parts.presolve->pdata;

  for (guint i = 0; i < steps; i++)
    node->cost.guesses += presolve[i]->kind == NF_STEP_GUESS;
  for (guint i = 0; i < steps; i++)
    if (presolve[i]->kind != NF_STEP_GUESS)
      node->forced++;
    else
      {
        if (!walk->visit (node, walk->user_data))
          return FALSE;
        *node = (NfTreeNode){ .step = i + 1,
                              .level = node->level + 1,
                              .placed = nf_step_placed (presolve[i]),
                              .cost.guesses = node->cost.guesses - (node->level > 0),
                              .dead_end = NF_NO_FACT };
      }
  return TRUE;
}

gboolean
nf_run_visit_tree (NfRun *run, const NfTreeOptions *options, NfTreeNodeFunc visit,
                   gpointer user_data, GCancellable *cancellable)
{
  Walk walk = { nf_run_get_parts (run), options, { 0 }, visit, user_data, cancellable };
  const guint64 until = MIN (options->until, walk.parts.steps);
  const guint64 searched = until - MIN (until, walk.parts.presolve_steps);
  NfTreeNode node = { .dead_end = NF_NO_FACT };
  Rival rival = { 0 };
  NfSearch search;

  if (walk.parts.presolve != NULL
      && !(nf_checkpoints_seek (walk.parts.checkpoints, searched, &walk.last, cancellable)
           && nf_checkpoints_seek (walk.parts.checkpoints, 0, &search, cancellable)))
    return FALSE;
  node.cost = walk.last.counts;
  if (walk.parts.presolve != NULL && !visit_presolve (&walk, &node))
    return TRUE;
  if (walk.parts.presolve == NULL || until < walk.parts.presolve_steps)
    {
      visit (&node, user_data);
      return TRUE;
    }

  if (options->against != NF_NO_STRATEGY)
    {
      g_auto (NfStepper) stepper = { 0 };

      nf_stepper_init (&stepper, nf_run_get_puzzle (run), options->against, NULL, 0, NULL, NULL,
                       NULL);
      look_ahead (&rival, &stepper.search);
    }
  return visit_subtree (&walk, &search, node, rival);
}

typedef struct
{
  GArray *nodes;
  guint64 now;
  const GArray *opened;
} Reading;

static gboolean
keep_node (const NfTreeNode *node, gpointer user_data)
{
  const Reading *reading = user_data;
  NfTreeNode kept = *node;

  kept.is_folded = reading->opened != NULL && nf_tree_node_can_fold (node)
                   && !nf_tree_node_stands_at (node, reading->now);
  for (guint i = 0; kept.is_folded && i < reading->opened->len; i++)
    kept.is_folded = g_array_index (reading->opened, guint64, i) != node->step;
  g_array_append_val (reading->nodes, kept);
  return !kept.is_folded;
}

GArray *
nf_run_read_tree (NfRun *run, const NfTreeOptions *options, guint64 now, const GArray *opened,
                  GCancellable *cancellable)
{
  Reading reading = { g_array_new (FALSE, FALSE, sizeof (NfTreeNode)), now, opened };

  nf_run_visit_tree (run, options, keep_node, &reading, cancellable);
  return reading.nodes;
}

int
nf_run_count_right_guesses (NfRun *run, const NfFrame *frame, GCancellable *cancellable)
{
  NfSolutions solutions = { 0 };
  NfPosition position;

  nf_position_init (&position, nf_run_get_puzzle (run));
  for (int right = 0;; right++)
    {
      if (!nf_engine_count (&position, 1, 1, &solutions, cancellable) || solutions.count == 0)
        return right - 1;
      if (right == frame->depth)
        return right;
      nf_position_place (&position, frame->guesses[right].placed.cell,
                         frame->guesses[right].placed.digit);
    }
}
