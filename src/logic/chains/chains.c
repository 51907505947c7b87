/* Alternating chains and loops. They differ only in the links that they may use, so one search
 * finds them all: a suspect that makes a vertex both false and true ends a chain. */
#include "logic/chains/chains.h"

#include "logic/chains/chain-step.h"
#include "logic/difficulty.h"

enum
{
  SHORT_CHAIN_LENGTH = 12,
  SHORT_SET_SIZE = 3,
  PLAIN_PARTS = NF_GRAPH_UNIT_LINKS | NF_GRAPH_CELL_LINKS | NF_GRAPH_WEAK_IN_CELLS,
};

typedef struct
{
  NfTechnique technique;
  NfGraphParts parts;
  int difficulty; /* before its length is added */
} ChainKind;

typedef struct
{
  NfFinder *finder;
  const ChainKind *kind;
  gboolean takes_narrower;
  NfChainSearch search;
  guint8 shortest[NF_CELLS][NF_SIDE + 1]; /* the length that eliminates each candidate, or 0 */
  NfStep *cut[NF_MAX_TRIALS]; /* (owned) (nullable): by trial, for want of a whole chain */
} ChainFinder;

/* Narrowest first: a chain belongs to the first kind that has all its parts. */
static const ChainKind kinds[] = {
  { NF_TECHNIQUE_X_CHAIN, NF_GRAPH_UNIT_LINKS, 66 },
  { NF_TECHNIQUE_XY_CHAIN, NF_GRAPH_CELL_LINKS, 66 },
  { NF_TECHNIQUE_GROUPED_AIC, NF_GRAPH_UNIT_LINKS | NF_GRAPH_GROUP_LINKS, 68 },
  { NF_TECHNIQUE_AIC, (NfGraphParts) PLAIN_PARTS, 70 },
  { NF_TECHNIQUE_GROUPED_AIC, PLAIN_PARTS | NF_GRAPH_GROUP_LINKS, 75 },
  { NF_TECHNIQUE_ALS_AIC, PLAIN_PARTS | NF_GRAPH_GROUP_LINKS | NF_GRAPH_SET_LINKS, 77 },
};

static int
rate (const ChainKind *kind, int facts)
{
  /* Short chains on one digit are patterns that people know by sight. */
  static const int relief[] = { 25, 25, 25, 12, 8 };
  const gboolean has_one_digit = (kind->parts & NF_GRAPH_CELL_LINKS) == 0;

  if (has_one_digit && facts < (int) G_N_ELEMENTS (relief))
    return kind->difficulty - relief[facts];
  return kind->difficulty + nf_length_difficulty (facts);
}

static const ChainKind *
find_kind (NfGraphParts parts)
{
  const ChainKind *kind = kinds;

  while ((parts & ~kind->parts) != 0)
    kind++;
  return kind;
}

NfGraphParts
nf_chain_parts (NfTechnique technique)
{
  NfGraphParts parts = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].technique == technique)
      parts |= kinds[i].parts;
  return parts;
}

NfRating
nf_chain_rate (NfGraphParts parts, int n_facts)
{
  const ChainKind *kind = find_kind (parts);

  return (NfRating){ rate (kind, n_facts), kind->technique };
}

static const ChainKind *
classify (const NfGraph *graph, const NfChain *chain)
{
  NfGraphParts parts = 0;

  for (int i = 0; i < chain->n_hops; i++)
    {
      const NfVertex *from = &graph->vertices[chain->hops[i].from];
      const NfVertex *to = &graph->vertices[chain->hops[i].to];
      const NfFact fact = chain->hops[i].link->fact;

      if (fact == NF_NO_FACT)
        parts |= NF_GRAPH_SET_LINKS;
      else if (nf_fact_is_cell (fact))
        parts |= NF_GRAPH_CELL_LINKS;
      else if (from->cell == NF_NO_CELL || to->cell == NF_NO_CELL)
        parts |= NF_GRAPH_GROUP_LINKS;
      else
        parts |= NF_GRAPH_UNIT_LINKS;

      if (i > 0 && graph->vertices[chain->hops[i - 1].to].node.digit != from->node.digit)
        parts |= NF_GRAPH_WEAK_IN_CELLS;
    }
  return find_kind (parts);
}

static gboolean
share_proof (const NfStrongLink *a, const NfStrongLink *b)
{
  return a->fact == b->fact && a->set == b->set;
}

/* A chain that leaves a set and comes back to it is a loop through that set. */
static void
close_through_set (NfChain *chain)
{
  const int last = chain->n_hops - 1;

  if (last >= 2 && chain->hops[0].link->fact == NF_NO_FACT
      && share_proof (chain->hops[0].link, chain->hops[last].link)
      && chain->hops[0].to != chain->hops[last].from)
    {
      chain->hops[0].from = chain->hops[last].from;
      chain->n_hops--;
    }
}

/* A chain that meets itself has a shorter one inside it, which is the real deduction. */
static gboolean
crosses_itself (const NfChain *chain)
{
  for (int i = 1; i < chain->n_hops; i++)
    for (int j = 0; j < i; j++)
      if (share_proof (chain->hops[i].link, chain->hops[j].link)
          || (j > 0 && chain->hops[i].to == chain->hops[j].from))
        return TRUE;
  return FALSE;
}

static NfStep *
make_step (const ChainFinder *self, const ChainKind *kind, const NfChain *chain)
{
  const NfGraph *graph = self->search.graph;
  const NfNode first = graph->vertices[chain->hops[0].from].node;
  const NfNode last = graph->vertices[chain->hops[chain->n_hops - 1].to].node;
  NfStep *step = nf_step_new (NF_STEP_DEDUCTION, kind->technique);

  step->argument = nf_nodes_conflict (first, last) ? NF_ARGUMENT_LOOP : NF_ARGUMENT_CHAIN;
  step->difficulty = rate (kind, self->search.length);
  nf_chain_step_assume (step, first, FALSE);
  nf_chain_step_follow (step, graph, chain);
  nf_chain_step_conclude (step, self->finder);
  return step;
}

/* A loop within one unit is a subset in disguise. */
static gboolean
is_subset (const NfStep *step)
{
  NfCellSet cells = NF_NO_CELLS;

  for (guint i = 0; i < nf_step_count_links (step); i++)
    {
      const NfLink *link = nf_step_get_link (step, i);

      cells = nf_cells_or (cells, nf_cells_or (link->node.cells, link->set));
    }
  return step->argument == NF_ARGUMENT_LOOP && nf_cells_common_unit (cells) != NF_NO_UNIT;
}

/* (transfer full) (nullable) */
static NfStep *
cut_chain (const ChainFinder *self, int trial, NfChain chain)
{
  const NfGraph *graph = self->search.graph;
  g_autoptr (NfStep) step =
      nf_chain_step_refute (self->kind->technique, self->search.suspects[trial], graph, &chain);

  if (step == NULL || crosses_itself (&chain) || classify (graph, &chain) != self->kind)
    return NULL;

  /* It comes back to an earlier link, so it is as hard to see as a net. */
  step->difficulty = nf_forcing_difficulty (NF_TECHNIQUE_FORCING_NET, nf_facts_count (&step->uses));
  return g_steal_pointer (&step);
}

/* The suspect conflicts with both ends, so the chain can be read from either. */
static void
keep_cut_chain (ChainFinder *self, int trial, int end)
{
  NfChain chain;

  nf_chain_search_trace_true (&self->search, trial, end, &chain);

  NfChain backwards = chain;

  for (int i = 0, j = chain.n_hops - 1; j >= 0; i++, j--)
    {
      backwards.hops[i].from = chain.hops[j].to;
      backwards.hops[i].to = chain.hops[j].from;
      backwards.hops[i].link = chain.hops[j].link;
    }
  self->cut[trial] = cut_chain (self, trial, chain);
  if (self->cut[trial] == NULL)
    self->cut[trial] = cut_chain (self, trial, backwards);
}

static void
report_cut_chains (ChainFinder *self)
{
  for (int trial = 0; trial < NF_MAX_TRIALS; trial++)
    {
      g_autoptr (NfStep) step = g_steal_pointer (&self->cut[trial]);
      const NfCandidate suspect = self->search.suspects[trial];

      if (step != NULL && nf_trials_any (self->search.active & nf_trials_of (trial))
          && self->shortest[suspect.cell][suspect.digit] == 0)
        nf_finder_report (self->finder, g_steal_pointer (&step));
    }
}

/* Returns whether the trial's suspect is dealt with. */
static gboolean
take_chain (ChainFinder *self, int trial, int end)
{
  const NfCandidate suspect = self->search.suspects[trial];
  const int known = self->shortest[suspect.cell][suspect.digit];
  NfChain chain;

  if (known != 0 && known <= self->search.length)
    return TRUE;

  nf_chain_search_trace_true (&self->search, trial, end, &chain);
  close_through_set (&chain);
  if (crosses_itself (&chain))
    return FALSE;
  if (nf_chain_contradicts_itself (&chain, self->search.graph, NF_NO_VERTEX))
    {
      if (self->finder->cuts_chains && self->cut[trial] == NULL)
        keep_cut_chain (self, trial, end);
      return FALSE;
    }

  const ChainKind *kind = classify (self->search.graph, &chain);

  /* One link is a pattern, and a narrower kind of chain has its own search. */
  if (chain.n_hops == 1 || (kind != self->kind && !self->takes_narrower))
    return TRUE;

  if (rate (kind, self->search.length) > self->finder->max_difficulty)
    return FALSE;

  g_autoptr (NfStep) step = make_step (self, kind, &chain);

  if (is_subset (step))
    return TRUE;

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, step->eliminate.in[cell])
      self->shortest[cell][digit] = self->search.length;
  nf_finder_report (self->finder, g_steal_pointer (&step));
  return TRUE;
}

/* The trials that have just made @vertex true, and began by making it false. */
static NfTrialSet
closed_at (const NfChainSearch *search, int vertex)
{
  return search->levels[search->length][vertex].made_true & search->levels[0][vertex].made_false
         & search->active;
}

static void
take_chains (ChainFinder *self)
{
  NfChainSearch *search = &self->search;

  for (int i = 0; i < search->n_made_true; i++)
    for (NfTrialSet closed = closed_at (search, search->made_true[i]); nf_trials_any (closed);)
      {
        const int trial = nf_trials_take_first (&closed);

        if (take_chain (self, trial, search->made_true[i]))
          search->active &= ~nf_trials_of (trial);
      }
}

static int
longest_within (const ChainKind *kind, int difficulty)
{
  int length = 0;

  while (length < NF_MAX_CHAIN_LENGTH && rate (kind, length + 1) <= difficulty)
    length++;
  return length;
}

/* Whether some chain of up to @longest facts eliminates @candidate. One trial is quickly run. */
static gboolean
can_eliminate (NfChainSearch *search, NfCandidate candidate, int longest)
{
  const NfCandidateSet waiting = search->waiting;
  NfTrialSet closed = NF_NO_TRIALS;

  search->waiting = (NfCandidateSet){ 0 };
  search->waiting.in[candidate.cell] = nf_digit_bit (candidate.digit);
  nf_chain_search_start (search);
  /* Even a chain on one digit clears a cell, by placing that digit. */
  NF_FOR_EACH_DIGIT (digit, NF_ALL_DIGITS & ~nf_digit_bit (candidate.digit))
    {
      const int rival = search->graph->singles[candidate.cell][digit - 1] - 1;

      if (rival == NF_NO_VERTEX || nf_trials_any (search->so_far[rival].made_false))
        continue;
      search->so_far[rival].made_false = search->levels[0][rival].made_false = search->active;
      search->made_false[search->n_made_false++] = rival;
    }
  while (!nf_trials_any (closed) && search->length < longest && nf_chain_search_advance (search))
    for (int i = 0; i < search->n_made_true; i++)
      closed |= closed_at (search, search->made_true[i]);
  search->waiting = waiting;
  return nf_trials_any (closed);
}

static void
find_chains (ChainFinder *self, int max_set_size)
{
  NfFinder *finder = self->finder;
  const int longest = longest_within (self->kind, finder->max_difficulty);

  if (longest < 2)
    return;

  g_autoptr (NfGraph) graph =
      nf_graph_new (finder, self->kind->parts, MIN (max_set_size, longest - 1));
  NfChainSearch *search = &self->search;

  nf_chain_search_init (search, graph);

  /* What a loop eliminates by locking a set takes a chain that passes the set twice. */
  const gboolean is_promising =
      finder->required.digit == 0
      || can_eliminate (search, finder->required,
                        longest + (graph->n_sets > 0 ? graph->longest_link : 0));

  while (is_promising && nf_chain_search_start (search))
    {
      while ((self->takes_narrower
                  ? search->length < SHORT_CHAIN_LENGTH
                  : rate (self->kind, search->length + 1) <= finder->max_difficulty)
             && nf_chain_search_advance (search))
        take_chains (self);
      if (finder->cuts_chains)
        report_cut_chains (self);
    }
  nf_chain_search_clear (search);
}

static void
find_technique (NfFinder *finder, NfTechnique technique)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].technique == technique)
      find_chains (&(ChainFinder){ .finder = finder, .kind = &kinds[i] }, NF_MAX_SET_SIZE);
}

void
nf_find_x_chain (NfFinder *finder)
{
  find_technique (finder, NF_TECHNIQUE_X_CHAIN);
}

void
nf_find_xy_chain (NfFinder *finder)
{
  find_technique (finder, NF_TECHNIQUE_XY_CHAIN);
}

void
nf_find_aic (NfFinder *finder)
{
  find_technique (finder, NF_TECHNIQUE_AIC);
}

void
nf_find_grouped_aic (NfFinder *finder)
{
  find_technique (finder, NF_TECHNIQUE_GROUPED_AIC);
}

void
nf_find_als_aic (NfFinder *finder)
{
  find_technique (finder, NF_TECHNIQUE_ALS_AIC);
}

void
nf_find_short_chains (NfFinder *finder)
{
  const ChainKind *widest = &kinds[G_N_ELEMENTS (kinds) - 1];

  while (widest > kinds && longest_within (widest, finder->max_difficulty) < SHORT_SET_SIZE + 1)
    widest--;
  find_chains (&(ChainFinder){ .finder = finder, .kind = widest, .takes_narrower = TRUE },
               SHORT_SET_SIZE);
}
