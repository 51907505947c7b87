#include "logic/nets/net-step.h"

enum
{
  UNWRITTEN = 0
};

typedef struct
{
  const NfNet *net;
  GArray *links;
  guint *numbers;         /* by inference: its link, counting from 1 */
  NfInferenceId *cleared; /* by inference: the supposition for which it was last gone through */
  int depth;
} Writer;

static void write_inference (Writer *writer, NfInferenceId id);

static NfNode
node_of (const NfNet *net, const NfInference *inference)
{
  NfNode node = { 0 };

  if (inference->kind == NF_LINK_ASSUME || inference->kind == NF_LINK_REFUTED)
    return (NfNode){ nf_cells_of (inference->candidate / NF_SIDE),
                     inference->candidate % NF_SIDE + 1 };

  for (guint rest = inference->options; rest != 0; rest &= rest - 1)
    {
      const int candidate = net->options[inference->fact][__builtin_ctz (rest)];

      nf_cells_add (&node.cells, candidate / NF_SIDE);
      node.digit = candidate % NF_SIDE + 1;
    }
  return node;
}

void
nf_link_add_premise (NfLink *link, int premise)
{
  int place = 0;

  while (place < link->n_premises && link->premises[place] < premise)
    place++;
  if (place < link->n_premises && link->premises[place] == premise)
    return;
  for (int i = link->n_premises++; i > place; i--)
    link->premises[i] = link->premises[i - 1];
  link->premises[place] = premise;
}

static void
append_link (Writer *writer, NfInferenceId id)
{
  const NfInference *inference = &writer->net->inferences[id];
  NfLink link = {
    .kind = inference->kind,
    .node = node_of (writer->net, inference),
    .holds = inference->kind == NF_LINK_ASSUME || inference->kind == NF_LINK_STRONG,
    .depth = writer->depth,
    .fact = inference->fact,
  };

  if (inference->kind == NF_LINK_PATTERN)
    {
      link.holds = inference->holds;
      link.rule = inference->rule;
      link.fact = NF_NO_FACT;
    }
  for (int i = 0; i < inference->n_premises; i++)
    nf_link_add_premise (&link, writer->numbers[inference->premises[i]] - 1);
  g_array_append_val (writer->links, link);
  writer->numbers[id] = writer->links->len;
}

/* Writes what @id needs from outside the branch of @supposition, so that the branch stays whole. */
static void
write_background (Writer *writer, NfInferenceId id, NfInferenceId supposition)
{
  const NfInference *inference = &writer->net->inferences[id];

  if (writer->cleared[id] == supposition)
    return;

  writer->cleared[id] = supposition;
  if (inference->suppositions < writer->net->inferences[supposition].suppositions)
    write_inference (writer, id);
  else
    for (int i = 0; i < inference->n_premises; i++)
      write_background (writer, inference->premises[i], supposition);
}

static void
write_branch (Writer *writer, const NfInference *refutation)
{
  writer->depth++;
  append_link (writer, refutation->premises[0]);
  write_inference (writer, refutation->premises[1]);
  writer->depth--;
}

/* Depth first, so that each thread is followed to its end before the next is taken up. */
static void
write_inference (Writer *writer, NfInferenceId id)
{
  const NfInference *inference = &writer->net->inferences[id];

  if (writer->numbers[id] != UNWRITTEN)
    return;

  if (inference->kind == NF_LINK_REFUTED)
    {
      write_background (writer, inference->premises[1], inference->premises[0]);
      write_branch (writer, inference);
    }
  else
    for (int i = 0; i < inference->n_premises; i++)
      write_inference (writer, inference->premises[i]);
  append_link (writer, id);
}

NfStep *
nf_net_make_step (const NfNet *net, NfInferenceId refutation, NfTechnique technique)
{
  const NfInference *outcome = &net->inferences[refutation];

  NfStep *step = nf_step_new (NF_STEP_DEDUCTION, technique);

  step->argument = NF_ARGUMENT_CONTRADICTION;
  step->uses = outcome->facts;
  step->eliminate.in[outcome->candidate / NF_SIDE] =
      nf_digit_bit (outcome->candidate % NF_SIDE + 1);
  step->links = g_array_sized_new (FALSE, FALSE, sizeof (NfLink), outcome->size + 1);

  Writer writer = {
    .net = net,
    .links = step->links,
    .numbers = g_new0 (guint, refutation),
    .cleared = g_new0 (NfInferenceId, refutation),
  };

  write_branch (&writer, outcome);
  g_free (writer.numbers);
  g_free (writer.cleared);
  return step;
}
