#include "core/proof.h"

static NfFocus
focus_on_fact (NfFact fact)
{
  if (fact == NF_NO_FACT)
    return (NfFocus){ 0 };
  if (nf_fact_is_cell (fact))
    return (NfFocus){ .cells = nf_cells_of (fact) };
  return (NfFocus){ .units = 1U << nf_fact_unit (fact) };
}

static NfFocus
focus_on_box_of (int cell)
{
  return (NfFocus){ .units = 1U << nf_cell_units[cell][NF_UNIT_BOX] };
}

static NfFocus
focus_on_used_cells (const NfStep *step)
{
  NfFocus focus = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (nf_facts_has (&step->uses, nf_fact_for_cell (cell)))
      nf_cells_add (&focus.cells, cell);
  return focus;
}

NfFocus
nf_step_focus (const NfStep *step)
{
  const NfPattern *pattern = &step->pattern;

  switch (pattern->kind)
    {
    case NF_PATTERN_NONE:
      return step->kind == NF_STEP_GUESS ? (NfFocus){ .cells = nf_candidates_cells (&step->place) }
                                         : focus_on_fact (step->pivot);
    case NF_PATTERN_SINGLE:
      /* A naked single's own cell would give the step away. */
      return nf_fact_is_cell (step->pivot) ? focus_on_box_of (step->pivot)
                                           : focus_on_fact (step->pivot);
    case NF_PATTERN_INTERSECTION:
      return (NfFocus){ .units = pattern->intersection.base, .digit = pattern->intersection.digit };
    case NF_PATTERN_FISH:
      return (NfFocus){ .units = pattern->fish.base, .digit = pattern->fish.digit };
    case NF_PATTERN_SUBSET:
      return (NfFocus){ .units = pattern->subset.units };
    case NF_PATTERN_TURBOT:
      return (NfFocus){ .units = 1U << pattern->turbot.units[0] | 1U << pattern->turbot.units[1],
                        .digit = pattern->turbot.digit };
    case NF_PATTERN_RECTANGLE:
      return (NfFocus){ .cells = pattern->rectangle.corners };
    case NF_PATTERN_BUG:
      return focus_on_box_of (nf_step_placed (step).cell);
    case NF_PATTERN_WING:
    case NF_PATTERN_W_WING:
    case NF_PATTERN_SETS:
    case NF_PATTERN_SUE_DE_COQ:
    case NF_PATTERN_LOCKED_SET:
      return focus_on_used_cells (step);
    case NF_PATTERN_TRIDAGON:
      return (NfFocus){ .cells = pattern->tridagon.cells };
    case NF_PATTERN_EXOCET:
      return (NfFocus){ .cells = pattern->exocet.exocets[0].base };
    case NF_PATTERN_LINKS:
      return step->argument == NF_ARGUMENT_CASES
                 ? focus_on_fact (step->pivot)
                 : (NfFocus){ .cells = nf_step_get_link (step, 0)->node.cells };
    }
  g_assert_not_reached ();
}

NfCandidate
nf_step_placed (const NfStep *step)
{
  int cell = 0;

  while (cell < NF_CELLS - 1 && step->place.in[cell] == 0)
    cell++;
  return (NfCandidate){ cell, nf_digits_first (step->place.in[cell]) };
}

gboolean
nf_step_places_digit (const NfStep *step)
{
  return nf_step_placed (step).digit != 0;
}

NfNode
nf_node_among (const NfPosition *position, NfCellSet cells, int digit)
{
  return (NfNode){ nf_cells_and (nf_candidates_places (&position->candidates, digit), cells),
                   digit };
}

gboolean
nf_node_equal (NfNode a, NfNode b)
{
  return a.digit == b.digit && nf_cells_equal (a.cells, b.cells);
}

gboolean
nf_node_excludes (NfNode node, NfCandidate candidate)
{
  if (node.digit == candidate.digit)
    return nf_cells_within (node.cells, nf_peer_sets[candidate.cell]);
  return nf_cells_equal (node.cells, nf_cells_of (candidate.cell));
}

static gboolean
states (NfNode node, NfCandidate candidate)
{
  return node.digit == candidate.digit && nf_cells_has (node.cells, candidate.cell);
}

void
nf_link_ruled_out_options (const NfStep *step, const NfLink *link, const NfPosition *before,
                           NfCandidateSet ruled_out[NF_SIDE])
{
  NfCandidate options[NF_SIDE];
  const int count = nf_fact_options (link->fact, before, options);

  for (int i = 0; i < NF_SIDE; i++)
    ruled_out[i] = (NfCandidateSet){ { 0 } };
  for (const NfCandidate *option = options; option < options + count; option++)
    {
      if (link->kind == NF_LINK_STRONG && states (link->node, *option))
        continue;
      for (int i = 0; i < link->n_premises; i++)
        {
          const NfLink *premise = nf_step_get_premise (step, link, i);

          if (premise->holds ? nf_node_excludes (premise->node, *option)
                             : states (premise->node, *option))
            {
              ruled_out[i].in[option->cell] |= nf_digit_bit (option->digit);
              break;
            }
        }
    }
}

gboolean
nf_link_ends_branch (const NfStep *step, guint index)
{
  const NfLink *next;

  if (index + 1 == nf_step_count_links (step))
    return TRUE;
  next = nf_step_get_link (step, index + 1);
  return next->kind == NF_LINK_ASSUME && next->depth == 1;
}

int
nf_link_joined (const NfStep *step, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);

  if (step->argument != NF_ARGUMENT_CASES || !nf_link_ends_branch (step, index))
    return -1;
  for (guint i = 0; i < index; i++)
    {
      const NfLink *earlier = nf_step_get_link (step, i);

      if (earlier->holds == link->holds && nf_node_equal (earlier->node, link->node))
        return nf_link_case (step, i) < nf_link_case (step, index) ? (int) i : -1;
    }
  return -1;
}

int
nf_link_case (const NfStep *step, guint index)
{
  int number = 1;

  for (guint i = 0; i < index; i++)
    number += nf_link_ends_branch (step, i);
  return number;
}

char
nf_link_set_letter (const NfStep *step, guint index)
{
  int earlier = 0;

  for (guint i = 0; i < index; i++)
    earlier += nf_step_get_link (step, i)->kind == NF_LINK_SET;
  return (char) ('A' + earlier % ('Z' - 'A' + 1));
}

NfCellSet
nf_pattern_set_cells (const NfPattern *pattern)
{
  NfCellSet cells = NF_NO_CELLS;

  if (pattern->kind == NF_PATTERN_SUE_DE_COQ)
    return nf_cells_or (pattern->sue_de_coq.core,
                        nf_cells_or (pattern->sue_de_coq.wings[0], pattern->sue_de_coq.wings[1]));
  for (int i = 0; pattern->kind == NF_PATTERN_SETS && i < pattern->sets.n_sets; i++)
    cells = nf_cells_or (cells, pattern->sets.sets[i]);
  return cells;
}

NfCandidateSet
nf_step_pattern (const NfStep *step, const NfPosition *before)
{
  NfCandidateSet pattern = step->deadly;

  for (int fact = 0; fact < NF_FACTS; fact++)
    if (nf_facts_has (&step->uses, fact))
      {
        NfCandidate options[NF_SIDE];
        const int count = nf_fact_options (fact, before, options);

        for (int i = 0; i < count; i++)
          pattern.in[options[i].cell] |= nf_digit_bit (options[i].digit);
      }
  return pattern;
}

NfCellSet
nf_step_pattern_cells (const NfStep *step, const NfPosition *before)
{
  const NfCandidateSet pattern = nf_step_pattern (step, before);

  return nf_cells_or (nf_candidates_cells (&pattern), nf_pattern_set_cells (&step->pattern));
}

gboolean
nf_step_has_pattern_to_show (const NfStep *step)
{
  return !nf_step_is_single (step) && step->pattern.kind != NF_PATTERN_BUG;
}
