/* Forcing nets: a suspect is false because supposing it true leads, by singles and locked groups,
 * to a fact with no option. */
#include "logic/difficulty.h"
#include "logic/nets/net-step.h"

static int
rate (int facts)
{
  return nf_technique_info (NF_TECHNIQUE_FORCING_NET)->lowest_difficulty
         + nf_length_difficulty (facts);
}

static void
try_suspect (NfFinder *finder, NfNet *net, int suspect)
{
  NfBranch branch = net->root;

  nf_net_forget (net, NF_NO_INFERENCE);

  const NfInferenceId supposition = nf_net_suppose (net, &branch, suspect);
  const NfInferenceId contradiction =
      nf_net_follow (net, &branch, nf_longest_within (finder->max_difficulty - rate (0)), G_MAXINT);

  if (contradiction == NF_NO_INFERENCE)
    return;

  NfStep *step = nf_net_make_step (net, nf_net_refute (net, supposition, contradiction),
                                   NF_TECHNIQUE_FORCING_NET);

  step->difficulty = rate (net->inferences[contradiction].size);
  nf_finder_report (finder, step);
}

void
nf_find_forcing_net (NfFinder *finder)
{
  g_autoptr (NfNet) net = nf_net_new (finder->position);

  net->barred = finder->barred;
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, finder->suspects.in[cell])
      try_suspect (finder, net, nf_net_candidate (cell, digit));
}
