/* Filters patterns that are made of many cells. The same eliminations turn up in dozens of ever
 * larger forms, of which only the plainest is worth reading. */
#pragma once

#include "logic/finder.h"

typedef struct
{
  NfCellSet of[NF_SIDE + 1]; /* by digit */
  NfDigits digits;           /* those that have any */
} NfTargets;

static inline void
nf_targets_add (NfTargets *targets, int digit, NfCellSet cells)
{
  if (nf_cells_is_empty (cells))
    return;
  targets->of[digit] = nf_cells_or (targets->of[digit], cells);
  targets->digits |= nf_digit_bit (digit);
}

static inline gboolean
nf_targets_within (const NfTargets *part, const NfTargets *whole)
{
  NF_FOR_EACH_DIGIT (digit, part->digits)
    if (!nf_cells_within (part->of[digit], whole->of[digit]))
      return FALSE;
  return TRUE;
}

typedef struct
{
  NfFinder *finder;
  NfTechnique technique;
  NfTargets eliminated;
} NfPatternFilter;

/* Reports that @cells eliminate @targets, unless earlier offers have eliminated them all. So
 * offer the plainest first. */
void nf_pattern_filter_offer (NfPatternFilter *filter, const NfPattern *pattern, NfCellSet cells,
                              const NfTargets *targets, int difficulty);

/* Those of @cells, at most 32, that rule out all of @eliminated, and of which none can be spared.
 */
NfCellSet nf_find_needed_cells (const NfPosition *position, NfCellSet cells,
                                const NfCandidateSet *eliminated);

/* Where @cells are a Sue de Coq that eliminates all of @targets, rewrites @pattern as that. */
void nf_restate_as_sue_de_coq (const NfFinder *finder, NfCellSet cells, const NfTargets *targets,
                               NfPattern *pattern);
