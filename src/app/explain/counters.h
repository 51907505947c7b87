/* Deductions, guesses and backtracks, as of the step on show. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfCounters, nf_counters, NF, COUNTERS, NfView)
