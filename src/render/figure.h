/* What the board shows of a step's reasoning. It holds no colours and no sizes. */
#pragma once

#include "core/step.h"

enum
{
  NF_NO_LINK = -1
};

typedef struct NfFigure NfFigure;

/* The whole step, or with a @link that link lit within its branch. */
NfFigure *nf_figure_new (const NfStep *step, const NfPosition *before, int link);
void nf_figure_free (NfFigure *figure);

/* Whether the overlay draws this pencil mark itself, which it does even with marks turned off. */
gboolean nf_figure_draws_mark (const NfFigure *figure, NfCandidate candidate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfFigure, nf_figure_free)
