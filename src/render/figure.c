#include "core/proof.h"
#include "render/figure-parts.h"

static NfFigure *
figure_new_empty (void)
{
  NfFigure *figure = g_new0 (NfFigure, 1);

  figure->enclosures = g_array_new (FALSE, FALSE, sizeof (NfEnclosure));
  figure->groups = g_array_new (FALSE, FALSE, sizeof (NfNode));
  figure->arrows = g_array_new (FALSE, FALSE, sizeof (NfArrow));
  return figure;
}

void
nf_figure_free (NfFigure *figure)
{
  if (figure == NULL)
    return;
  g_array_unref (figure->enclosures);
  g_array_unref (figure->groups);
  g_array_unref (figure->arrows);
  g_free (figure);
}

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

static gboolean
is_same_node (NfNode a, NfNode b)
{
  return a.digit == b.digit && nf_cells_equal (a.cells, b.cells);
}

void
nf_figure_group (NfFigure *figure, NfNode node)
{
  const int box = nf_cell_units[nf_cells_first (node.cells)][NF_UNIT_BOX];

  for (guint i = 0; i < figure->groups->len; i++)
    if (is_same_node (g_array_index (figure->groups, NfNode, i), node))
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

      if (drawn->strong == strong && is_same_node (drawn->from, from)
          && is_same_node (drawn->to, to))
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

/* Picks few filled cells that between them take a digit from the other open cells of its unit. */
static void
show_blockers (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  const NfCandidate placed = nf_step_placed (step);
  NfCellSet open = nf_cells_without (nf_unit_sets[nf_fact_unit (step->pivot)],
                                     nf_grid_filled_cells (&before->grid));

  nf_cells_remove (&open, placed.cell);
  for (;;)
    {
      int best = NF_NO_CELL;
      int most = 0;

      for (int cell = 0; cell < NF_CELLS; cell++)
        {
          const int blocked = nf_cells_count (nf_cells_and (open, nf_peer_sets[cell]));

          if (before->grid.digits[cell] == placed.digit && blocked > most)
            {
              best = cell;
              most = blocked;
            }
        }
      if (best == NF_NO_CELL)
        return;
      nf_figure_enclose (figure, NF_ENCLOSURE_BLOCKER, nf_cells_of (best), 0);
      open = nf_cells_without (open, nf_peer_sets[best]);
    }
}

/* The board itself shows the digit that is placed. */
static void
show_single (NfFigure *figure, const NfStep *step, const NfPosition *before)
{
  if (nf_fact_is_cell (step->pivot))
    {
      for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
        figure->units[NF_UNIT_DECIDING] |= 1U << nf_cell_units[step->pivot][kind];
      return;
    }
  nf_figure_show_fact (figure, step->pivot, FALSE);
  show_blockers (figure, step, before);
}

NfFigure *
nf_figure_new (const NfStep *step, const NfPosition *before, int link)
{
  NfFigure *figure = figure_new_empty ();

  if (step->kind == NF_STEP_CONTRADICTION
      || (step->kind == NF_STEP_BACKTRACK && !nf_fact_is_cell (step->pivot)))
    nf_figure_show_fact (figure, step->pivot, TRUE);
  else if (nf_step_is_single (step))
    show_single (figure, step, before);
  else if (nf_step_count_links (step) > 0)
    nf_figure_show_links (figure, step, before, link);
  else if (step->kind == NF_STEP_DEDUCTION)
    nf_figure_show_pattern (figure, step, before);
  return figure;
}

NfFigure *
nf_figure_new_hint (const NfStep *step)
{
  const NfFocus focus = nf_step_focus (step);
  NfFigure *figure = figure_new_empty ();

  figure->units[NF_UNIT_DECIDING] = focus.units;
  nf_figure_enclose (figure, NF_ENCLOSURE_PATTERN, focus.cells, 0);
  return figure;
}

gboolean
nf_figure_draws_mark (const NfFigure *figure, NfCandidate candidate)
{
  return figure->marks[candidate.cell][candidate.digit - 1].role != NF_ROLE_NONE;
}

NfUnitSet
nf_figure_get_units (const NfFigure *figure)
{
  return figure->units[NF_UNIT_DECIDING] | figure->units[NF_UNIT_AFFECTED]
         | figure->units[NF_UNIT_DEAD];
}
