/* The figures of chains and nets: the whole at a glance, or one link within its branch. */
#include "render/figure-parts.h"

#include "core/proof.h"

static void
show_statement (NfFigure *figure, const NfLink *link, NfEmphasis emphasis)
{
  NfRole role = link->holds ? NF_ROLE_TRUE : NF_ROLE_FALSE;

  if (link->kind == NF_LINK_CONTRADICTION)
    return;
  if (link->kind == NF_LINK_ASSUME)
    role = link->holds ? NF_ROLE_SUPPOSED_TRUE : NF_ROLE_SUPPOSED_FALSE;
  nf_figure_mark (figure, link->node, role, emphasis);
  nf_figure_group (figure, link->node);
}

static void
show_number (NfFigure *figure, const NfStep *step, guint index)
{
  const NfNode node = nf_step_get_link (step, index)->node;
  const NfLinkNumber number = { { nf_cells_first (node.cells), node.digit }, (int) index + 1 };

  if (nf_step_get_link (step, index)->kind != NF_LINK_CONTRADICTION)
    g_array_append_val (figure->numbers, number);
}

/* For a link of a chain, which has one premise at most. */
static void
show_chain_link (NfFigure *figure, const NfStep *step, guint index, NfEmphasis emphasis)
{
  const NfLink *link = nf_step_get_link (step, index);

  show_statement (figure, link, emphasis);
  if (link->kind == NF_LINK_SET)
    nf_figure_enclose (figure, NF_ENCLOSURE_SET, link->set, nf_link_set_letter (step, index));
  if (link->n_premises > 0)
    nf_figure_link (figure, nf_step_get_premise (step, link, 0)->node, link->node, link->holds,
                    emphasis);
}

/* For a link of a net: the premises, the options that they rule out, and what is left. Only a
 * lone option makes a strong link with that. */
static void
show_net_link (NfFigure *figure, const NfStep *step, const NfLink *link, const NfPosition *before)
{
  NfCandidateSet ruled_out[NF_SIDE];
  int count = 0;

  nf_link_ruled_out_options (step, link, before, ruled_out);
  for (int i = 0; i < link->n_premises; i++)
    count += nf_candidates_count (&ruled_out[i]);
  for (int i = 0; i < link->n_premises; i++)
    NF_FOR_EACH_CELL (cell, nf_candidates_cells (&ruled_out[i]))
      NF_FOR_EACH_DIGIT (digit, ruled_out[i].in[cell])
        {
          const NfLink *premise = nf_step_get_premise (step, link, i);
          const NfNode option = { nf_cells_of (cell), digit };

          nf_figure_mark (figure, option, NF_ROLE_FALSE, NF_EMPHASIS_NORMAL);
          if (premise->holds)
            nf_figure_link (figure, premise->node, option, FALSE, NF_EMPHASIS_NORMAL);
          if (link->kind == NF_LINK_STRONG && count == 1)
            nf_figure_link (figure, option, link->node, TRUE, NF_EMPHASIS_NORMAL);
        }
}

/* Whether the link @index still stands at the link @end: not if its branch, or the supposition
 * within that under which it was made, has been closed since. */
static gboolean
still_stands (const NfStep *step, guint index, guint end)
{
  const int depth = nf_step_get_link (step, index)->depth;

  for (guint i = index + 1; i <= end; i++)
    {
      const NfLink *later = nf_step_get_link (step, i);

      if (later->depth - (later->kind == NF_LINK_ASSUME) < depth)
        return FALSE;
    }
  return TRUE;
}

static void
show_branch_before (NfFigure *figure, const NfStep *step, guint end, NfEmphasis emphasis)
{
  for (guint i = 0; i < end; i++)
    {
      const NfLink *link = nf_step_get_link (step, i);

      if (!still_stands (step, i, end))
        continue;
      if (step->argument != NF_ARGUMENT_CONTRADICTION)
        show_chain_link (figure, step, i, emphasis);
      else
        {
          show_statement (figure, link,
                          link->kind == NF_LINK_ASSUME ? NF_EMPHASIS_NORMAL : emphasis);
          show_number (figure, step, i);
        }
    }
}

static void
show_cause (NfFigure *figure, const NfStep *step, const NfLink *link)
{
  if (link->kind == NF_LINK_STRONG || link->kind == NF_LINK_CONTRADICTION)
    nf_figure_show_fact (figure, link->fact, link->kind == NF_LINK_CONTRADICTION);
  else if (link->kind == NF_LINK_REFUTED)
    nf_figure_show_fact (figure, nf_step_get_premise (step, link, 1)->fact, TRUE);
  else if (link->kind == NF_LINK_ASSUME && link->depth == 1)
    nf_figure_show_fact (figure, step->pivot, FALSE);
  else if (link->kind == NF_LINK_WEAK)
    {
      const NfCellSet cells =
          nf_cells_or (nf_step_get_premise (step, link, 0)->node.cells, link->node.cells);

      if (nf_cells_count (cells) == 1)
        nf_figure_enclose (figure, NF_ENCLOSURE_PATTERN, cells, 0);
      else
        figure->units[NF_UNIT_DECIDING] |= 1U << nf_cells_common_unit (cells);
    }
}

static void
close_loop (NfFigure *figure, const NfStep *step, NfEmphasis emphasis)
{
  if (step->argument == NF_ARGUMENT_LOOP)
    nf_figure_link (figure, nf_step_get_last_link (step)->node, nf_step_get_link (step, 0)->node,
                    FALSE, emphasis);
}

static void
show_one_link (NfFigure *figure, const NfStep *step, const NfPosition *before, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);
  const gboolean is_net = step->argument == NF_ARGUMENT_CONTRADICTION;

  show_branch_before (figure, step, index, NF_EMPHASIS_FADED);
  if (!is_net && nf_link_ends_branch (step, index))
    {
      nf_figure_show_conclusion (figure, step);
      close_loop (figure, step, NF_EMPHASIS_FADED);
    }
  show_cause (figure, step, link);
  for (int i = 0; i < link->n_premises; i++)
    show_statement (figure, nf_step_get_premise (step, link, i), NF_EMPHASIS_NORMAL);

  if (!is_net)
    show_chain_link (figure, step, index, NF_EMPHASIS_LIT);
  else if (link->kind == NF_LINK_CONTRADICTION && link->rule != NF_RULE_NONE)
    /* The candidates on which a big pattern and the links disagree. */
    nf_figure_enclose (figure, NF_ENCLOSURE_DEAD_END, link->node.cells, 0);
  else if (link->kind == NF_LINK_CONTRADICTION && link->fact == NF_NO_FACT)
    nf_figure_link (figure, nf_step_get_premise (step, link, 0)->node,
                    nf_step_get_premise (step, link, 1)->node, FALSE, NF_EMPHASIS_LIT);
  else if (link->kind == NF_LINK_STRONG || link->kind == NF_LINK_CONTRADICTION)
    show_net_link (figure, step, link, before);
  if (is_net)
    {
      show_statement (figure, link, NF_EMPHASIS_LIT);
      show_number (figure, step, index);
    }
}

/* Where it starts, what it fills in and where it breaks. Arrows would be a tangle, so numbers give
 * the order. */
static void
show_whole_net (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  const NfLink *last = nf_step_get_last_link (step);
  NfCandidate options[NF_SIDE];
  const int count = last->fact != NF_NO_FACT ? nf_fact_options (last->fact, before, options) : 0;

  show_branch_before (figure, step, nf_step_count_links (step) - 1, NF_EMPHASIS_NORMAL);
  nf_figure_show_fact (figure, last->fact, TRUE);
  if (last->rule != NF_RULE_NONE)
    nf_figure_enclose (figure, NF_ENCLOSURE_DEAD_END, last->node.cells, 0);
  for (int i = 0; i < count; i++)
    nf_figure_mark (figure, (NfNode){ nf_cells_of (options[i].cell), options[i].digit },
                    NF_ROLE_FALSE, NF_EMPHASIS_NORMAL);
}

static void
show_every_chain (NfFigure *figure, const NfStep *step)
{
  const guint count = nf_step_count_links (step);

  for (guint i = 0; i < count; i++)
    show_chain_link (figure, step, i, NF_EMPHASIS_NORMAL);
  close_loop (figure, step, NF_EMPHASIS_NORMAL);
  if (step->argument != NF_ARGUMENT_CASES)
    return;

  /* One branch may pass through another's start or end, and those are what matter. */
  nf_figure_show_fact (figure, step->pivot, FALSE);
  for (guint i = 0; i < count; i++)
    if (nf_link_ends_branch (step, i) || nf_step_get_link (step, i)->kind == NF_LINK_ASSUME)
      show_statement (figure, nf_step_get_link (step, i), NF_EMPHASIS_NORMAL);
}

/* A set's outline holds its candidates together already. */
static void
ungroup_sets (NfFigure *figure)
{
  for (guint i = 0; i < figure->enclosures->len; i++)
    {
      const NfCellSet cells = g_array_index (figure->enclosures, NfEnclosure, i).cells;

      for (guint group = figure->groups->len; group-- > 0;)
        if (nf_cells_within (g_array_index (figure->groups, NfNode, group).cells, cells))
          g_array_remove_index (figure->groups, group);
    }
}

void
nf_figure_show_links (NfFigure *figure, const NfStep *step, const NfPosition *before, int link)
{
  const gboolean whole = link < 0 || (guint) link >= nf_step_count_links (step);

  if (!whole)
    show_one_link (figure, step, before, link);
  else if (step->argument == NF_ARGUMENT_CONTRADICTION)
    show_whole_net (figure, step, before);
  else
    show_every_chain (figure, step);
  if (whole)
    nf_figure_show_conclusion (figure, step);
  ungroup_sets (figure);
}
