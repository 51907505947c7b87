#include "render/figure.h"

struct NfFigure
{
  NfUnitSet units;
};

NfFigure *
nf_figure_new_hint (const NfStep *step)
{
  NfFigure *figure = g_new0 (NfFigure, 1);

  if (step->pivot != NF_NO_FACT && !nf_fact_is_cell (step->pivot))
    figure->units = 1U << nf_fact_unit (step->pivot);
  return figure;
}

NfFigure *
nf_figure_new (const NfStep *step, const NfPosition *before, int link)
{
  return nf_figure_new_hint (step);
}

void
nf_figure_free (NfFigure *figure)
{
  g_free (figure);
}

gboolean
nf_figure_draws_mark (const NfFigure *figure, NfCandidate candidate)
{
  return FALSE;
}

NfUnitSet
nf_figure_get_units (const NfFigure *figure)
{
  return figure->units;
}
