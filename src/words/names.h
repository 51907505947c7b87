/* What things on the board are called. */
#pragma once

#include "core/fact.h"
#include "core/technique.h"

/* "r4c2", in every language. */
static inline NfFactId
nf_cell_name (int cell)
{
  return nf_fact_id (nf_fact_for_cell (cell));
}

/* Translated. */
const char *nf_technique_name (NfTechnique technique);
const char *nf_family_name (NfFamily family);
const char *nf_level_name (NfLevel level);
