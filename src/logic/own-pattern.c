#include "logic/own-pattern.h"

#include "core/proof.h"
#include "engine/engine.h"
#include "logic/finder.h"

enum
{
  CELLS_PER_STRAY = 6,
  /* A net that may grow larger would pass through whatever was selected. */
  HARDEST_OWN_NET = 101,
};

/* People count these in, though the proof does not need them: a Sashimi's missing corner, the third
 * cell where a line crosses a box, or the filled cells that frame a big pattern. */
static NfCellSet
find_optional (const NfStep *step, const NfFinder *finder)
{
  const NfPattern *pattern = &step->pattern;
  const NfFishPattern *fish =
      pattern->kind == NF_PATTERN_FISH ? &pattern->fish : &pattern->intersection;

  if (pattern->kind == NF_PATTERN_FISH || pattern->kind == NF_PATTERN_INTERSECTION)
    return nf_cells_and (nf_units_cells (fish->base), nf_units_cells (fish->cover));
  if (pattern->kind == NF_PATTERN_EXOCET)
    return nf_units_cells (nf_exocet_band (&pattern->exocet.exocets[0]));
  if (nf_technique_info (step->technique)->family == NF_FAMILY_BIG_PATTERNS)
    return nf_cells_without (NF_ALL_CELLS, finder->empty);
  return NF_NO_CELLS;
}

static gboolean
is_made_of (const NfStep *step, NfCellSet cells, const NfFinder *finder)
{
  const NfCellSet used = nf_step_pattern_cells (step, finder->position);
  const NfCellSet targets = nf_candidates_cells (&step->eliminate);
  const NfCellSet needed =
      step->pattern.kind == NF_PATTERN_EXOCET ? step->pattern.exocet.exocets[0].base : used;

  /* The search may find a short cut that the learner did not, and so leave a few cells out. */
  if (nf_technique_info (step->technique)->family == NF_FAMILY_FORCING)
    return nf_cells_count (nf_cells_without (nf_cells_without (cells, used), targets))
           <= nf_cells_count (cells) / CELLS_PER_STRAY;
  return nf_cells_within (needed, cells)
         && nf_cells_within (cells, nf_cells_or (used, find_optional (step, finder)));
}

/* Forcing steps are too many to list, so they are sought among the facts that touch @cells, and
 * only against candidates that are false. */
static void
confine (NfFinder *finder, NfCellSet cells)
{
  NfSolutions found;

  for (int fact = 0; fact < NF_FACTS; fact++)
    nf_facts_add (&finder->barred, fact);
  NF_FOR_EACH_CELL (cell, cells)
    NF_FOR_EACH_DIGIT (digit, finder->position->candidates.in[cell])
      {
        nf_facts_remove (&finder->barred, nf_fact_for_cell (cell));
        for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
          nf_facts_remove (&finder->barred, nf_fact_for_unit (nf_cell_units[cell][kind], digit));
      }
  nf_engine_count (finder->position, 1, 1, &found, NULL);
  NF_FOR_EACH_CELL (cell, finder->empty)
    finder->suspects.in[cell] &= ~nf_digit_bit (found.solution.digits[cell]);
  finder->exhaustive = FALSE;
  finder->max_difficulty = HARDEST_OWN_NET;
}

GPtrArray *
nf_own_pattern_find (NfTechnique technique, NfCellSet cells, const NfPosition *position)
{
  GPtrArray *steps = nf_step_array_new ();
  g_auto (NfFinder) finder = { 0 };

  nf_finder_init (&finder, position, TRUE);
  finder.made_of = cells;
  if (nf_technique_info (technique)->family == NF_FAMILY_FORCING)
    confine (&finder, cells);
  nf_finder_run (&finder, technique);
  for (guint i = 0; i < finder.found->len; i++)
    if (is_made_of (finder.found->pdata[i], cells, &finder))
      g_ptr_array_add (steps, nf_step_ref (finder.found->pdata[i]));
  return steps;
}
