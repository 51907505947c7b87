/* What a strategy does: it opens with some reasoning, and searches from where that ends. */
#pragma once

#include "solve/opening.h"
#include "solve/search.h"
#include "solve/strategy.h"

NfOpeningFunc nf_strategy_opening (NfStrategy strategy);
const NfSearchMethod *nf_strategy_search_method (NfStrategy strategy);
