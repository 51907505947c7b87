#include "logic/big/pattern-net.h"

#include "logic/big/big.h"
#include "logic/difficulty.h"
#include "logic/nets/net-step.h"

enum
{
  MOST_FACTS = 30,
  FEWEST_SAVED = 4,
  MOST_STATEMENTS = 64,
  MOST_PREMISES = NF_SIDE - 1 /* a contradiction takes one more */
};

/* A link of the pattern's. */
typedef struct
{
  NfNode node;
  NfInferenceId id;
  NfFact also;
} Statement;

struct NfPatternNet
{
  NfFinder *finder;
  NfNet *net;
  NfBranch branch;
  int max_size; /* in facts, besides the pattern's */
  int n_statements;
  Statement statements[MOST_STATEMENTS];
};

const NfFinder *
nf_pattern_net_get_finder (const NfPatternNet *self)
{
  return self->finder;
}

static gboolean
add_premise (NfPremises *premises, NfInferenceId id)
{
  for (int i = 0; i < premises->count; i++)
    if (premises->links[i] == id)
      return TRUE;
  if (premises->count == MOST_PREMISES)
    return FALSE;
  premises->links[premises->count++] = id;
  return TRUE;
}

static gboolean
is_left (const NfPatternNet *self, int cell, int digit)
{
  return nf_digits_has (self->branch.left[nf_fact_for_cell (cell)], digit);
}

static NfCellSet
places_of (const NfPatternNet *self, NfNode node)
{
  return nf_cells_and (node.cells, self->finder->places[node.digit]);
}

gboolean
nf_pattern_net_knows_true (const NfPatternNet *self, NfNode node, NfPremises *premises)
{
  NF_FOR_EACH_CELL (cell, places_of (self, node))
    if (is_left (self, cell, node.digit) && self->branch.settled_by[cell] != NF_NO_INFERENCE)
      return add_premise (premises, self->branch.settled_by[cell]);

  for (const Statement *said = self->statements; said < self->statements + self->n_statements;
       said++)
    if (said->node.digit == node.digit && self->net->inferences[said->id].holds
        && nf_cells_within (said->node.cells, node.cells))
      return add_premise (premises, said->id);
  return FALSE;
}

gboolean
nf_pattern_net_knows_false (const NfPatternNet *self, NfNode node, NfPremises *premises)
{
  NfPremises more = *premises;

  NF_FOR_EACH_CELL (cell, places_of (self, node))
    if (is_left (self, cell, node.digit)
        || !add_premise (&more, self->net->ruled_out_by[nf_net_candidate (cell, node.digit)]))
      return FALSE;
  *premises = more;
  return TRUE;
}

static gboolean
is_news (const NfPatternNet *self, NfNode node, gboolean holds)
{
  for (int i = 0; i < self->n_statements; i++)
    if (self->statements[i].node.digit == node.digit
        && nf_cells_equal (self->statements[i].node.cells, node.cells)
        && self->net->inferences[self->statements[i].id].holds == holds)
      return FALSE;
  return !nf_pattern_net_knows_true (self, node, &(NfPremises){ 0 })
         && (holds || !nf_pattern_net_knows_false (self, node, &(NfPremises){ 0 }));
}

void
nf_pattern_net_state (NfPatternNet *self, NfNode node, gboolean holds, NfPatternRule rule,
                      const NfPremises *premises, NfFact also)
{
  node.cells = places_of (self, node);
  /* What needs no premise is a step by itself. */
  if (nf_cells_is_empty (node.cells) || premises->count == 0
      || self->n_statements == MOST_STATEMENTS || !is_news (self, node, holds))
    return;

  const int role = nf_cells_count (node.cells) == 1
                       ? NF_ROLE_IN_CELL
                       : (int) nf_unit_kind (nf_cells_common_unit (node.cells));
  NfInference link = {
    .kind = NF_LINK_PATTERN, .holds = holds, .rule = rule, .n_premises = premises->count
  };

  NF_FOR_EACH_CELL (cell, node.cells)
    {
      link.fact = self->net->roles[nf_net_candidate (cell, node.digit)][role].fact;
      link.options |= self->net->roles[nf_net_candidate (cell, node.digit)][role].bit;
    }
  memcpy (link.premises, premises->links, sizeof link.premises);

  const NfInferenceId id = nf_net_add (self->net, &link);

  self->statements[self->n_statements++] = (Statement){ node, id, also };
  nf_net_enqueue (self->net, id);
}

/* A true link that leaves no room for @said, which the net itself would pass over. */
static NfInferenceId
find_rival (const NfPatternNet *self, const Statement *said)
{
  NfPremises against = { 0 };

  if (!self->net->inferences[said->id].holds
      || !nf_pattern_net_knows_false (self, said->node, &against))
    return NF_NO_INFERENCE;

  const NfInference *first = &self->net->inferences[against.links[0]];

  if (against.count == 1 && (first->kind != NF_LINK_PATTERN || first->holds))
    return against.links[0];
  return self->branch.settled_by[self->net->inferences[said->id].fact];
}

/* The smallest contradiction between a link of the pattern's and another, if any. */
static NfInferenceId
find_clash (NfPatternNet *self)
{
  NfInferenceId smallest = NF_NO_INFERENCE;
  int size = self->max_size + 2; /* a clash counts once more than a link */

  for (const Statement *said = self->statements; said < self->statements + self->n_statements;
       said++)
    {
      const NfInferenceId rival = find_rival (self, said);

      if (rival == NF_NO_INFERENCE || rival == said->id)
        continue;

      const NfInferenceId clash = nf_net_add (self->net, &(NfInference){
                                                             .kind = NF_LINK_CONTRADICTION,
                                                             .fact = NF_NO_FACT,
                                                             .n_premises = 2,
                                                             .premises = { said->id, rival },
                                                         });

      if (self->net->inferences[clash].size < size)
        {
          size = self->net->inferences[clash].size;
          smallest = clash;
        }
    }
  return smallest;
}

/* Takes turns between the pattern's links and the net's own. */
static NfInferenceId
follow_with_pattern (NfPatternNet *self, const NfPattern *pattern, NfPatternLinksFunc add_links)
{
  while (TRUE)
    {
      const int n_known = self->n_statements;

      add_links (self, pattern);

      const NfInferenceId clash = find_clash (self);
      const int bound =
          clash != NF_NO_INFERENCE ? self->net->inferences[clash].size - 1 : self->max_size;
      const NfInferenceId dead_end = nf_net_follow (self->net, &self->branch, bound, G_MAXINT);

      if (dead_end != NF_NO_INFERENCE)
        return dead_end;
      if (clash != NF_NO_INFERENCE || self->n_statements == n_known)
        return clash;
    }
}

/* Adds the facts behind the pattern's links, and returns whether there is any such link. */
static gboolean
rest_on_pattern (const NfPatternNet *self, NfStep *step, const NfStep *model)
{
  gboolean is_needed = FALSE;

  step->pattern = model->pattern;
  step->pattern_uses = model->uses;
  for (guint i = 0; i < step->links->len; i++)
    {
      const NfLink *link = nf_step_get_link (step, i);

      if (link->rule == NF_RULE_NONE)
        continue;
      is_needed = TRUE;
      for (const Statement *said = self->statements; said < self->statements + self->n_statements;
           said++)
        if (said->also != NF_NO_FACT && said->node.digit == link->node.digit
            && nf_cells_equal (said->node.cells, link->node.cells)
            && self->net->inferences[said->id].rule == link->rule)
          nf_facts_add (&step->pattern_uses, said->also);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (step->uses.words); i++)
    step->uses.words[i] |= step->pattern_uses.words[i];
  return is_needed;
}

/* Supposes @suspect afresh, and returns the contradiction that follows without the pattern. */
static NfInferenceId
follow_plainly (NfPatternNet *self, int suspect, NfInferenceId *supposition)
{
  self->branch = self->net->root;
  self->n_statements = 0;
  nf_net_forget (self->net, NF_NO_INFERENCE);
  *supposition = nf_net_suppose (self->net, &self->branch, suspect);
  return nf_net_follow (self->net, &self->branch, self->max_size, G_MAXINT);
}

static void
try_suspect (NfPatternNet *self, int suspect, const NfStep *model, NfPatternLinksFunc add_links)
{
  NfInferenceId supposition;
  NfInferenceId plain;

  /* Where a plain net will do, the pattern has to save a good part of it. */
  self->max_size = MOST_FACTS;
  while ((plain = follow_plainly (self, suspect, &supposition)) != NF_NO_INFERENCE)
    {
      self->max_size = self->net->inferences[plain].size - FEWEST_SAVED;
      if (self->max_size <= 0)
        return;
    }

  const NfInferenceId contradiction = follow_with_pattern (self, &model->pattern, add_links);

  if (contradiction == NF_NO_INFERENCE)
    return;

  NfStep *step = nf_net_make_step (self->net, nf_net_refute (self->net, supposition, contradiction),
                                   model->technique);

  nf_net_trim (step, self->finder->position);
  step->difficulty = model->difficulty + nf_length_difficulty ((int) step->links->len - 1);
  if (rest_on_pattern (self, step, model))
    nf_big_step_report (self->finder, step);
  else
    nf_step_unref (step);
}

void
nf_find_nets_with_pattern (NfFinder *finder, const NfStep *model, NfPatternLinksFunc add_links)
{
  /* Somebody who refuses nets refuses these too. */
  if (!nf_finder_wants (finder, NF_TECHNIQUE_FORCING_NET, model->difficulty)
      || !nf_finder_wants (finder, model->technique, model->difficulty)
      || g_cancellable_is_cancelled (finder->cancellable))
    return;

  g_autoptr (NfNet) net = nf_net_new (finder->position);
  NfPatternNet self = { .finder = finder, .net = net };

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, finder->suspects.in[cell])
      try_suspect (&self, nf_net_candidate (cell, digit), model, add_links);
}
