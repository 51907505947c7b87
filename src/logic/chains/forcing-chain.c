/* Forcing chains. Where supposing a suspect true rules out every option of some fact, each by a
 * chain of its own, those chains read backwards lead from each option to the suspect's falsehood.
 */
#include "logic/chains/chain-step.h"
#include "logic/difficulty.h"

/* A fact with two options would only join two chains into one. */
enum
{
  MIN_CASES = 3
};

typedef struct
{
  NfFact fact;
  int n_options;
  guint16 options[NF_SIDE]; /* vertices */
} Pivot;

typedef struct
{
  NfFinder *finder;
  NfChainSearch search;
  int n_pivots;
  Pivot pivots[NF_FACTS];
  /* By trial: the pivot with the fewest facts in all, and their number. */
  const Pivot *best[NF_MAX_TRIALS];
  int size[NF_MAX_TRIALS];
  guint8 smallest[NF_CELLS][NF_SIDE + 1]; /* the size that eliminates each candidate, or 0 */
} ForcingFinder;

static void
list_pivots (ForcingFinder *self, const NfGraph *graph)
{
  Pivot *pivots = self->pivots;

  for (int v = 0; v < graph->n_vertices; v++)
    {
      const NfVertex *vertex = &graph->vertices[v];
      const guint8 *units = nf_cell_units[vertex->cell];
      const NfFact facts[] = {
        nf_fact_for_cell (vertex->cell),
        nf_fact_for_unit (units[NF_UNIT_ROW], vertex->node.digit),
        nf_fact_for_unit (units[NF_UNIT_COLUMN], vertex->node.digit),
        nf_fact_for_unit (units[NF_UNIT_BOX], vertex->node.digit),
      };

      for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
        {
          pivots[facts[i]].fact = facts[i];
          pivots[facts[i]].options[pivots[facts[i]].n_options++] = v;
        }
    }
  for (int fact = 0; fact < NF_FACTS; fact++)
    if (pivots[fact].n_options >= MIN_CASES && !nf_facts_has (&self->finder->barred, fact))
      pivots[self->n_pivots++] = pivots[fact];
}

static gboolean
has_option (const ForcingFinder *self, const Pivot *pivot, NfCandidate candidate)
{
  for (int i = 0; i < pivot->n_options; i++)
    {
      const NfVertex *option = &self->search.graph->vertices[pivot->options[i]];

      if (option->cell == candidate.cell && option->node.digit == candidate.digit)
        return TRUE;
    }
  return FALSE;
}

/* Weighs @pivot for the trials that have just ruled out the last of its options. */
static void
weigh_pivot (ForcingFinder *self, const Pivot *pivot)
{
  const NfChainSearch *search = &self->search;
  NfTrialSet exhausted = search->active;
  NfTrialSet fresh = { 0 };

  for (int i = 0; i < pivot->n_options; i++)
    {
      exhausted &= search->so_far[pivot->options[i]].made_false;
      fresh |= search->levels[search->length][pivot->options[i]].made_false;
    }

  for (exhausted &= fresh; nf_trials_any (exhausted);)
    {
      const int trial = nf_trials_take_first (&exhausted);
      int size = 1;

      for (int i = 0; i < pivot->n_options; i++)
        size += nf_chain_search_level_of_false (search, trial, pivot->options[i]);
      /* A suspect that rules itself out has a plain chain. */
      if ((self->best[trial] == NULL || size < self->size[trial])
          && !has_option (self, pivot, search->suspects[trial]))
        {
          self->best[trial] = pivot;
          self->size[trial] = size;
        }
    }
}

static void
weigh_pivots (ForcingFinder *self)
{
  for (int i = 0; i < self->n_pivots; i++)
    weigh_pivot (self, &self->pivots[i]);

  /* A later pivot would need a longer chain, and is unlikely to need fewer facts. */
  for (int trial = 0; trial < NF_MAX_TRIALS; trial++)
    if (self->best[trial] != NULL && self->size[trial] <= self->search.length + MIN_CASES)
      self->search.active &= ~nf_trials_of (trial);
}

/* Ends @chain where it reaches a vertex that is true in one of the @earlier cases. From there on,
 * the two are the same. */
static void
cut_at_join (NfChain *chain, const NfChain *earlier, int n_earlier)
{
  for (int i = 0; i < chain->n_hops; i++)
    for (const NfChain *other = earlier; other < earlier + n_earlier; other++)
      for (int j = 0; j < other->n_hops; j++)
        if (other->hops[j].to == chain->hops[i].to)
          chain->n_hops = i + 1;
}

static void
report_trial (ForcingFinder *self, int trial)
{
  const NfGraph *graph = self->search.graph;
  const Pivot *pivot = self->best[trial];
  const NfCandidate suspect = self->search.suspects[trial];
  const int known = self->smallest[suspect.cell][suspect.digit];

  if ((known != 0 && known <= self->size[trial])
      || nf_forcing_difficulty (NF_TECHNIQUE_FORCING_CHAIN, self->size[trial])
             > self->finder->max_difficulty)
    return;

  NfChain cases[NF_SIDE];

  for (int i = 0; i < pivot->n_options; i++)
    {
      nf_chain_search_trace_false (&self->search, trial, pivot->options[i], &cases[i]);
      if (nf_chain_contradicts_itself (&cases[i], graph, pivot->options[i]))
        return;
    }

  NfStep *step = nf_step_new (NF_STEP_DEDUCTION, NF_TECHNIQUE_FORCING_CHAIN);

  step->argument = NF_ARGUMENT_CASES;
  step->difficulty = nf_forcing_difficulty (NF_TECHNIQUE_FORCING_CHAIN, self->size[trial]);
  step->pivot = pivot->fact;
  nf_facts_add (&step->uses, pivot->fact);
  for (int i = 0; i < pivot->n_options; i++)
    {
      cut_at_join (&cases[i], cases, i);
      nf_chain_step_assume (step, graph->vertices[pivot->options[i]].node, TRUE);
      nf_chain_step_follow (step, graph, &cases[i]);
    }
  nf_chain_step_conclude (step, self->finder);

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, step->eliminate.in[cell])
      self->smallest[cell][digit] = MIN (self->size[trial], G_MAXUINT8);
  nf_finder_report (self->finder, step);
}

void
nf_find_forcing_chain (NfFinder *finder)
{
  g_autoptr (NfGraph) graph = nf_graph_new (finder,
                                            NF_GRAPH_UNIT_LINKS | NF_GRAPH_CELL_LINKS
                                                | NF_GRAPH_WEAK_IN_CELLS | NF_GRAPH_EVERY_CANDIDATE,
                                            0);
  ForcingFinder self = { .finder = finder };

  list_pivots (&self, graph);
  nf_chain_search_init (&self.search, graph);
  while (nf_chain_search_start (&self.search))
    {
      memset (self.best, 0, sizeof self.best);
      while (nf_forcing_difficulty (NF_TECHNIQUE_FORCING_CHAIN, self.search.length + 2)
                 <= finder->max_difficulty
             && nf_chain_search_advance (&self.search))
        weigh_pivots (&self);
      for (int trial = 0; trial < NF_MAX_TRIALS; trial++)
        if (self.best[trial] != NULL)
          report_trial (&self, trial);
    }
  nf_chain_search_clear (&self.search);
}
