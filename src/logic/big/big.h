/* The big patterns. They stand in for nets, and outside the rating. */
#pragma once

#include "logic/patterns/pattern-step.h"

/* Each reports the nets that rest on its pattern. The pattern's own finder adds them only when it
 * is exhaustive. */
void nf_find_tridagon_nets (NfFinder *finder);
void nf_find_exocet_nets (NfFinder *finder);

/* Takes @step, and reports it unless an earlier find of its technique eliminates as much: one big
 * pattern can often be drawn in several ways. */
void nf_big_step_report (NfFinder *finder, NfStep *step);
