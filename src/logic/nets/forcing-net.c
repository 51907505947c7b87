/* Forcing nets: a suspect is false because supposing it true leads, by singles and locked groups,
 * to a fact with no option. */
#include "logic/difficulty.h"
#include "logic/nets/net-step.h"
#include "logic/nets/refute.h"

/* (transfer full) (nullable) */
static NfStep *
refute (NfNet *net, int suspect, int max_facts)
{
  NfBranch branch = net->root;
  const NfInferenceId supposition = nf_net_suppose (net, &branch, suspect);
  const NfInferenceId contradiction = nf_net_follow (net, &branch, max_facts, G_MAXINT);

  if (contradiction == NF_NO_INFERENCE)
    return NULL;

  NfStep *step = nf_net_make_step (net, nf_net_refute (net, supposition, contradiction),
                                   NF_TECHNIQUE_FORCING_NET);

  step->difficulty = nf_forcing_difficulty (step->technique, net->inferences[contradiction].size);
  return step;
}

NfStep *
nf_refute (const NfPosition *position, NfCandidate candidate, const NfFactSet *avoided,
           int max_facts)
{
  g_autoptr (NfNet) net = nf_net_new (position);

  net->barred = *avoided;
  nf_net_enqueue_given (net);
  return refute (net, nf_net_candidate (candidate.cell, candidate.digit), max_facts);
}

void
nf_find_forcing_net (NfFinder *finder)
{
  const int lowest = nf_technique_info (NF_TECHNIQUE_FORCING_NET)->lowest_difficulty;
  g_autoptr (NfNet) net = nf_net_new (finder->position);

  net->barred = finder->barred;
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, finder->suspects.in[cell])
      {
        NfStep *step = refute (net, nf_net_candidate (cell, digit),
                               nf_longest_within (finder->max_difficulty - lowest));

        if (step != NULL)
          nf_finder_report (finder, step);
        nf_net_forget (net, NF_NO_INFERENCE);
      }
}
