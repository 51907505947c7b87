#include "render/figure.h"

#include "render/figure-parts.h"

void
nf_figure_free (NfFigure *figure)
{
  if (figure == NULL)
    return;
  g_array_unref (figure->enclosures);
  g_array_unref (figure->groups);
  g_array_unref (figure->arrows);
  g_array_unref (figure->numbers);
  g_free (figure);
}

/* The board itself crosses out a cell that nothing fits. */
static void
show_dead_end (NfFigure *figure, const NfStep *step)
{
  const NfCause *cause = &step->cause;

  if (!nf_fact_is_cell (step->pivot))
    nf_figure_show_fact (figure, step->pivot, TRUE);
  NF_FOR_EACH_CELL (cell, cause->blockers)
    nf_figure_enclose (figure,
                       cause->since != 0 && cell == cause->culprit.cell ? NF_ENCLOSURE_CULPRIT
                                                                        : NF_ENCLOSURE_OBSTACLE,
                       nf_cells_of (cell), 0);
}

NfFigure *
nf_figure_new (const NfStep *step, const NfPosition *before, int link)
{
  NfFigure *figure = g_new0 (NfFigure, 1);

  figure->enclosures = g_array_new (FALSE, FALSE, sizeof (NfEnclosure));
  figure->groups = g_array_new (FALSE, FALSE, sizeof (NfNode));
  figure->arrows = g_array_new (FALSE, FALSE, sizeof (NfArrow));
  figure->numbers = g_array_new (FALSE, FALSE, sizeof (NfLinkNumber));

  if (step->kind == NF_STEP_BACKTRACK)
    show_dead_end (figure, step);
  else if (step->kind == NF_STEP_CONTRADICTION)
    nf_figure_show_fact (figure, step->pivot, TRUE);
  else if (step->kind == NF_STEP_GUESS && step->in_search && !nf_fact_is_cell (step->choice))
    nf_figure_show_fact (figure, step->choice, FALSE);
  else
    nf_figure_show_pattern (figure, step, before, link);
  return figure;
}

gboolean
nf_figure_draws_mark (const NfFigure *figure, NfCandidate candidate)
{
  return figure->marks[candidate.cell][candidate.digit - 1].role != NF_ROLE_NONE;
}
