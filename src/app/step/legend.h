/* What the marks of a step mean on the board. */
#pragma once

#include "app/model/runs/shown-step.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE (NfLegend, nf_legend, NF, LEGEND, AdwBin)

/* Call it once. */
void nf_legend_follow (NfLegend *self, NfShownStep *shown);
