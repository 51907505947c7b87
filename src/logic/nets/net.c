#include "logic/nets/net.h"

enum
{
  FIRST_CAPACITY = 256,
  /* A queue entry is an inference's size above its id, so that the least is the one to draw. */
  SIZE_SHIFT = 32
};

static void
add_role (NfNet *net, int candidate, int role, NfFact fact, int index)
{
  net->roles[candidate][role].fact = fact;
  net->roles[candidate][role].bit = 1U << index;
  net->options[fact][index] = candidate;
  net->root.left[fact] |= 1U << index;
}

/* One option or none implies something in any fact, and so do those in one segment of a unit. */
static void
mark_narrow_options (guint8 *is_narrow)
{
  for (int i = 0; i < 3; i++)
    for (guint part = 0; part < 8; part++)
      {
        is_narrow[part << 3 * i] |= 1 << NF_UNIT_ROW | 1 << NF_UNIT_COLUMN | 1 << NF_UNIT_BOX;
        is_narrow[((part & 1) | (part & 2) << 2 | (part & 4) << 4) << i] |= 1 << NF_UNIT_BOX;
      }
  for (int i = 0; i <= NF_SIDE; i++)
    is_narrow[1 << i >> 1] |= 1 << NF_ROLE_IN_CELL;
}

NfNet *
nf_net_new (const NfPosition *position)
{
  NfNet *net = g_new0 (NfNet, 1);

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int row = nf_cell_row (cell);
      const int column = nf_cell_column (cell);
      const int index_in_unit[] = { column, row, row % 3 * 3 + column % 3 };

      NF_FOR_EACH_DIGIT (digit, position->candidates.in[cell])
        {
          const int candidate = nf_net_candidate (cell, digit);

          for (int kind = 0; kind < 3; kind++)
            add_role (net, candidate, kind, nf_fact_for_unit (nf_cell_units[cell][kind], digit),
                      index_in_unit[kind]);
          add_role (net, candidate, NF_ROLE_IN_CELL, nf_fact_for_cell (cell), digit - 1);
        }
    }

  mark_narrow_options (net->is_narrow);
  net->grid = position->grid;

  net->capacity = FIRST_CAPACITY;
  net->inferences = g_new (NfInference, net->capacity);
  net->n_inferences = NF_NO_INFERENCE + 1;
  return net;
}

void
nf_net_free (NfNet *net)
{
  g_free (net->inferences);
  g_free (net);
}

void
nf_net_forget (NfNet *net, NfInferenceId first)
{
  net->n_inferences = MAX (first, NF_NO_INFERENCE + 1);
}

/* The place for the next inference, which counts once it is kept. */
static NfInference *
draft (NfNet *net, NfLinkKind kind, NfFact fact)
{
  if (net->n_inferences == net->capacity)
    {
      net->capacity *= 2;
      net->inferences = g_renew (NfInference, net->inferences, net->capacity);
    }

  NfInference *inference = &net->inferences[net->n_inferences];

  inference->facts = (NfFactSet){ 0 };
  inference->suppositions = inference->size = inference->n_premises = 0;
  inference->kind = kind;
  inference->fact = fact;
  return inference;
}

void
nf_net_enqueue (NfNet *net, NfInferenceId inference)
{
  net->queue[net->n_queued++] = (guint64) net->inferences[inference].size << SIZE_SHIFT | inference;
}

static NfInferenceId
dequeue (NfNet *net)
{
  guint64 least = net->queue[0];
  int place = 0;

  for (int i = 1; i < net->n_queued; i++)
    {
      place = net->queue[i] < least ? i : place;
      least = MIN (least, net->queue[i]);
    }
  net->queue[place] = net->queue[--net->n_queued];
  return (NfInferenceId) least;
}

NfInferenceId
nf_net_suppose (NfNet *net, NfBranch *branch, int candidate)
{
  NfInference *supposition = draft (net, NF_LINK_ASSUME, NF_NO_FACT);

  supposition->candidate = candidate;
  supposition->suppositions = 1ULL << branch->level++;
  nf_net_enqueue (net, net->n_inferences);
  return net->n_inferences++;
}

NfInferenceId
nf_net_refute (NfNet *net, NfInferenceId supposition, NfInferenceId contradiction)
{
  NfInference *refutation = draft (net, NF_LINK_REFUTED, NF_NO_FACT);
  const NfInference *supposed = &net->inferences[supposition];
  const NfInference *met = &net->inferences[contradiction];

  refutation->facts = met->facts;
  refutation->size = met->size;
  refutation->suppositions = met->suppositions & ~supposed->suppositions;
  refutation->candidate = supposed->candidate;
  refutation->n_premises = 2;
  refutation->premises[0] = supposition;
  refutation->premises[1] = contradiction;
  return net->n_inferences++;
}

/* The number of facts in @facts and not in @known. */
static inline int
count_new_facts (const NfFactSet *facts, const NfFactSet *known)
{
  int count = 0;

#pragma GCC unroll 6
  for (gsize i = 0; i < G_N_ELEMENTS (facts->words); i++)
    count += __builtin_popcountll (facts->words[i] & ~known->words[i]);
  return count;
}

NfInferenceId
nf_net_add (NfNet *net, const NfInference *given)
{
  NfInference *inference = draft (net, given->kind, given->fact);

  *inference = *given;
  for (int i = 0; i < given->n_premises; i++)
    {
      const NfInference *premise = &net->inferences[given->premises[i]];

      for (gsize word = 0; word < G_N_ELEMENTS (inference->facts.words); word++)
        inference->facts.words[word] |= premise->facts.words[word];
      inference->suppositions |= premise->suppositions;
      inference->size = MAX (inference->size, premise->size);
    }
  /* It brings no fact, but takes as long to read as a link that does. */
  inference->size = MAX (inference->size, nf_facts_count (&inference->facts)) + 1;
  return net->n_inferences++;
}

static gboolean
has_premise (const NfInference *inference, NfInferenceId premise)
{
  for (int i = 0; i < inference->n_premises; i++)
    if (inference->premises[i] == premise)
      return TRUE;
  return FALSE;
}

/* Of all that rules out @option, takes as a premise what adds the fewest facts. */
static void
explain_option (const NfNet *net, const NfBranch *branch, NfInference *inference, int option)
{
  const NfInferenceId first = net->ruled_out_by[option];
  NfInferenceId best = first;

  if (has_premise (inference, first))
    return;

  int growth = inference->n_premises == 0
                   ? net->inferences[first].size
                         - nf_facts_has (&net->inferences[first].facts, inference->fact)
                   : count_new_facts (&net->inferences[first].facts, &inference->facts);

  for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
    {
      const NfInferenceId other = branch->settled_by[net->roles[option][role].fact];

      if (other == NF_NO_INFERENCE || other == first)
        continue;
      if (has_premise (inference, other))
        return;

      const int other_growth = count_new_facts (&net->inferences[other].facts, &inference->facts);

      if (other_growth < growth)
        {
          growth = other_growth;
          best = other;
        }
    }

  for (gsize i = 0; i < G_N_ELEMENTS (inference->facts.words); i++)
    inference->facts.words[i] |= net->inferences[best].facts.words[i];
  inference->suppositions |= net->inferences[best].suppositions;
  inference->size += growth;
  inference->premises[inference->n_premises++] = best;
}

/* The role, in the unit that crosses @fact's, of options that lie in both; or -1. */
static inline int
crossing_role (NfFact fact, guint options)
{
  const gboolean in_box = fact >= nf_fact_for_unit (nf_unit_at (NF_UNIT_BOX, 0), 1);

  if (nf_fact_is_cell (fact))
    return -1;
  if ((options & ~0007) == 0 || (options & ~0070) == 0 || (options & ~0700) == 0)
    return in_box ? NF_UNIT_ROW : NF_UNIT_BOX;
  if (in_box && ((options & ~0111) == 0 || (options & ~0222) == 0 || (options & ~0444) == 0))
    return NF_UNIT_COLUMN;
  return -1;
}

/* The options that a group rules out, and in @crossing the fact that they belong to. */
static guint
find_group_targets (const NfNet *net, const NfBranch *branch, NfFact fact, guint options,
                    NfFact *crossing)
{
  const int role = crossing_role (fact, options);

  if (role < 0)
    return 0;

  *crossing = net->roles[net->options[fact][__builtin_ctz (options)]][role].fact;

  guint targets = branch->left[*crossing];

  for (guint rest = options; rest != 0; rest &= rest - 1)
    targets &= ~net->roles[net->options[fact][__builtin_ctz (rest)]][role].bit;
  return targets;
}

/* Queues what @fact now implies, if anything. */
static void
examine (NfNet *net, const NfBranch *branch, NfFact fact)
{
  const guint left = branch->left[fact];
  NfFact crossing;

  if (branch->settled_by[fact] != NF_NO_INFERENCE
      || ((left & (left - 1)) != 0 && find_group_targets (net, branch, fact, left, &crossing) == 0))
    return;

  NfInference *inference = draft (net, left == 0 ? NF_LINK_CONTRADICTION : NF_LINK_STRONG, fact);

  inference->options = left;
  inference->size = 1;
  nf_facts_add (&inference->facts, fact);
  for (guint gone = net->root.left[fact] & ~left; gone != 0; gone &= gone - 1)
    {
      explain_option (net, branch, inference, net->options[fact][__builtin_ctz (gone)]);
      if (inference->size + (left != 0) > net->bound)
        return;
    }

  if (left == 0)
    {
      net->contradiction = net->n_inferences;
      net->bound = inference->size - 1;
    }
  else
    nf_net_enqueue (net, net->n_inferences);
  net->n_inferences++;
}

void
nf_net_enqueue_given (NfNet *net)
{
  net->bound = G_MAXINT;
  for (int fact = 0; fact < NF_FACTS; fact++)
    if (net->root.left[fact] != 0 && !nf_facts_has (&net->barred, fact))
      examine (net, &net->root, fact);
}

static inline void
rule_out (NfNet *net, NfBranch *branch, NfFact fact, guint options, NfInferenceId cause,
          NfFactSet *touched)
{
  for (; options != 0; options &= options - 1)
    {
      const int candidate = net->options[fact][__builtin_ctz (options)];

      net->ruled_out_by[candidate] = cause;
#pragma GCC unroll 4
      for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
        {
          const NfFact other = net->roles[candidate][role].fact;
          const guint left = branch->left[other] &= ~net->roles[candidate][role].bit;

          touched->words[other / 64] |= (guint64) (net->is_narrow[left] >> role & 1)
                                        << (other % 64);
        }
    }
}

static gboolean
is_open (const NfNet *net, const NfBranch *branch, int candidate)
{
  const NfFact cell = net->roles[candidate][NF_ROLE_IN_CELL].fact;

  return (branch->left[cell] & net->roles[candidate][NF_ROLE_IN_CELL].bit) != 0
         && branch->settled_by[cell] == NF_NO_INFERENCE;
}

static void
make_true (NfNet *net, NfBranch *branch, int candidate, NfInferenceId cause, NfFactSet *touched)
{
  if (!is_open (net, branch, candidate))
    return;

  for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
    {
      const NfFact fact = net->roles[candidate][role].fact;

      branch->settled_by[fact] = cause;
      rule_out (net, branch, fact, branch->left[fact] & ~net->roles[candidate][role].bit, cause,
                touched);
    }
  for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
    nf_facts_remove (touched, net->roles[candidate][role].fact);
}

static void
draw (NfNet *net, NfBranch *branch, NfInferenceId id, NfFactSet *touched)
{
  const NfInference *inference = &net->inferences[id];
  NfFact crossing = NF_NO_FACT;

  if (inference->kind == NF_LINK_PATTERN)
    {
      const gboolean holds = inference->holds;

      if (branch->settled_by[inference->fact] != NF_NO_INFERENCE)
        return;
      rule_out (net, branch, inference->fact,
                branch->left[inference->fact] & (holds ? ~inference->options : inference->options),
                id, touched);
      if (!holds)
        return;
    }

  if (inference->kind == NF_LINK_ASSUME)
    make_true (net, branch, inference->candidate, id, touched);
  else if (inference->kind == NF_LINK_REFUTED)
    {
      if (is_open (net, branch, inference->candidate))
        rule_out (net, branch, net->roles[inference->candidate][NF_ROLE_IN_CELL].fact,
                  net->roles[inference->candidate][NF_ROLE_IN_CELL].bit, id, touched);
    }
  else if ((inference->options & (inference->options - 1)) == 0)
    make_true (net, branch, net->options[inference->fact][__builtin_ctz (inference->options)], id,
               touched);
  else if (branch->settled_by[inference->fact] == NF_NO_INFERENCE)
    {
      const guint targets =
          find_group_targets (net, branch, inference->fact, inference->options, &crossing);

      /* What a pattern leaves of a fact need not lie in one crossing unit. */
      if (crossing != NF_NO_FACT && branch->settled_by[crossing] == NF_NO_INFERENCE)
        rule_out (net, branch, crossing, targets, id, touched);
    }
}

NF_FOR_EACH_PROCESSOR NfInferenceId
nf_net_follow (NfNet *net, NfBranch *branch, int max_size, int max_count)
{
  net->bound = max_size;
  net->contradiction = NF_NO_INFERENCE;

  for (int count = 0; count < max_count && net->n_queued > 0; count++)
    {
      const NfInferenceId next = dequeue (net);
      NfFactSet touched = { 0 };

      /* A contradiction that rests on it would need one more fact. */
      if (net->inferences[next].size >= net->bound)
        break;

      /* With room for one more fact, that must be the contradiction's. */
      const gboolean is_last = net->inferences[next].size + 1 == net->bound;

      draw (net, branch, next, &touched);
      for (gsize i = 0; i < G_N_ELEMENTS (touched.words); i++)
        for (guint64 rest = touched.words[i] & ~net->barred.words[i]; rest != 0; rest &= rest - 1)
          {
            const NfFact fact = i * 64 + __builtin_ctzll (rest);

            if (!is_last || branch->left[fact] == 0
                || nf_facts_has (&net->inferences[next].facts, fact))
              examine (net, branch, fact);
          }
    }
  net->n_queued = 0;
  return net->contradiction;
}
