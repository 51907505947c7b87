#include "logic/own-pattern.h"

#include "core/proof.h"
#include "logic/finder-table.h"

/* People count these in, though they lack the digit: a Sashimi's missing corner, or the third cell
 * where a line crosses a box. */
static NfCellSet
find_crossings (const NfPattern *pattern)
{
  if (pattern->kind != NF_PATTERN_FISH && pattern->kind != NF_PATTERN_INTERSECTION)
    return NF_NO_CELLS;

  const NfFishPattern *fish =
      pattern->kind == NF_PATTERN_FISH ? &pattern->fish : &pattern->intersection;

  return nf_cells_and (nf_units_cells (fish->base), nf_units_cells (fish->cover));
}

GPtrArray *
nf_own_pattern_find (NfTechnique technique, NfCellSet cells, const NfPosition *position)
{
  GPtrArray *steps = nf_step_array_new ();
  g_auto (NfFinder) finder = { 0 };

  nf_finder_init (&finder, position, TRUE);
  finder.made_of = cells;
  nf_finder_run (&finder, technique);
  for (guint i = 0; i < finder.found->len; i++)
    {
      NfStep *step = finder.found->pdata[i];
      const NfCellSet needed = nf_step_pattern_cells (step, position);

      if (nf_cells_within (needed, cells)
          && nf_cells_within (cells, nf_cells_or (needed, find_crossings (&step->pattern))))
        g_ptr_array_add (steps, nf_step_ref (step));
    }
  return steps;
}
