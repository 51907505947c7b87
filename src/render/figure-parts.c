#include "render/figure-parts.h"

#include "core/proof.h"

void
nf_figure_mark (NfFigure *figure, NfNode node, NfRole role, NfEmphasis emphasis)
{
  NF_FOR_EACH_CELL (cell, node.cells)
    figure->marks[cell][node.digit - 1] = (NfMark){ role, emphasis };
}

static void
mark_all (NfFigure *figure, const NfCandidateSet *candidates, NfRole role)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, candidates->in[cell])
      figure->marks[cell][digit - 1] = (NfMark){ role, NF_EMPHASIS_NORMAL };
}

void
nf_figure_enclose (NfFigure *figure, NfEnclosureKind kind, NfCellSet cells, char letter)
{
  const NfEnclosure enclosure = { kind, cells, letter };

  if (!nf_cells_is_empty (cells))
    g_array_append_val (figure->enclosures, enclosure);
}

void
nf_figure_group (NfFigure *figure, NfNode node)
{
  const int box = nf_cell_units[nf_cells_first (node.cells)][NF_UNIT_BOX];

  for (guint i = 0; i < figure->groups->len; i++)
    if (nf_node_equal (g_array_index (figure->groups, NfNode, i), node))
      return;
  if (nf_cells_count (node.cells) > 1 && nf_cells_within (node.cells, nf_unit_sets[box])
      && nf_cells_common_unit (node.cells) != box)
    g_array_append_val (figure->groups, node);
}

void
nf_figure_link (NfFigure *figure, NfNode from, NfNode to, gboolean strong, NfEmphasis emphasis)
{
  const NfArrow arrow = { from, to, strong, emphasis };

  /* Cases may run together for a stretch. */
  for (guint i = 0; i < figure->arrows->len; i++)
    {
      NfArrow *drawn = &g_array_index (figure->arrows, NfArrow, i);

      if (drawn->strong == strong && nf_node_equal (drawn->from, from)
          && nf_node_equal (drawn->to, to))
        {
          drawn->emphasis = emphasis;
          return;
        }
    }
  g_array_append_val (figure->arrows, arrow);
}

void
nf_figure_show_fact (NfFigure *figure, NfFact fact, gboolean dead)
{
  if (fact == NF_NO_FACT)
    return;
  if (nf_fact_is_cell (fact))
    nf_figure_enclose (figure, dead ? NF_ENCLOSURE_DEAD_END : NF_ENCLOSURE_PATTERN,
                       nf_cells_of (fact), 0);
  else if (dead)
    figure->units[NF_UNIT_DEAD] |= 1U << nf_fact_unit (fact);
  else
    figure->units[NF_UNIT_DECIDING] |= 1U << nf_fact_unit (fact);
}

void
nf_figure_show_conclusion (NfFigure *figure, const NfStep *step)
{
  if (nf_step_places_digit (step))
    mark_all (figure, &step->place, NF_ROLE_PLACED);
  else
    mark_all (figure, &step->eliminate, NF_ROLE_ELIMINATED);
}
