#include "diagnosis/diagnosis.h"

#include "diagnosis/culprits.h"
#include "diagnosis/fixes.h"

/* (transfer full): a verdict with the count up to @limit, and samples. */
static NfVerdict *
count_solutions (const NfPuzzle *puzzle, guint limit, GCancellable *cancellable)
{
  g_autoptr (NfVerdict) verdict = nf_verdict_new (NF_VERDICT_CLASH);
  NfPosition position;
  guint count;

  nf_position_init (&position, puzzle);
  if (!nf_engine_sample (&position, limit, &count, verdict->samples, NF_VERDICT_MAX_SAMPLES,
                         cancellable))
    return NULL;

  verdict->solutions = MIN (count, NF_VERDICT_COUNT_LIMIT);
  verdict->exact = count < limit;
  verdict->cells = nf_grid_clashing_cells (&puzzle->clues);
  if (count > 0)
    verdict->kind = count == 1 ? NF_VERDICT_UNIQUE : NF_VERDICT_MULTIPLE;
  else if (nf_cells_is_empty (verdict->cells))
    verdict->kind = NF_VERDICT_NONE;
  return g_steal_pointer (&verdict);
}

/* The samples show some cells to differ. Of each other cell, asks for a solution that differs
 * there: a search that is cut short leaves its early cells fixed, so counting on would not tell. */
static gboolean
find_undecided_cells (const NfPuzzle *puzzle, NfVerdict *verdict, GCancellable *cancellable)
{
  const NfGrid *first = &g_array_index (verdict->samples, NfGrid, 0);
  NfPosition position;

  for (guint i = 1; i < verdict->samples->len; i++)
    verdict->cells = nf_cells_or (
        verdict->cells, nf_grid_differences (first, &g_array_index (verdict->samples, NfGrid, i)));
  if (verdict->samples->len == verdict->solutions)
    return TRUE;

  nf_position_init (&position, puzzle);
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&position.candidates))
    {
      NfPosition probe = position;
      NfSolutions result;

      if (nf_cells_has (verdict->cells, cell))
        continue;
      probe.candidates.in[cell] &= ~nf_digit_bit (first->digits[cell]);
      if (!nf_engine_count (&probe, 1, 1, &result, cancellable))
        return FALSE;
      if (result.count > 0)
        verdict->cells =
            nf_cells_or (verdict->cells, nf_grid_differences (first, &result.solution));
      else
        nf_position_place (&position, cell, first->digits[cell]);
    }
  return TRUE;
}

static gboolean
explain_no_solution (const NfPuzzle *puzzle, NfVerdict *verdict, GCancellable *cancellable)
{
  NfSolutions without_marks = { 0 };

  if (puzzle->has_marks
      && !nf_engine_count_grids (&puzzle->clues, 1, 1, &without_marks, cancellable))
    return FALSE;

  verdict->marks_at_fault = without_marks.count > 0;
  if (verdict->marks_at_fault)
    return nf_find_wrong_marks (puzzle, &verdict->cells, cancellable)
           && nf_find_fixes (puzzle, nf_grid_filled_cells (&puzzle->clues), verdict->fixes,
                             cancellable);

  /* A repair that left all the conflicting clues in place would leave no solution. */
  return nf_find_conflicting_clues (&puzzle->clues, &verdict->cells, cancellable)
         && nf_find_fixes (puzzle, verdict->cells, verdict->fixes, cancellable);
}

static gboolean
explain (const NfPuzzle *puzzle, NfVerdict *verdict, GCancellable *cancellable)
{
  switch (verdict->kind)
    {
    case NF_VERDICT_MULTIPLE:
      return find_undecided_cells (puzzle, verdict, cancellable)
             && nf_find_fixes (puzzle, NF_NO_CELLS, verdict->fixes, cancellable);
    case NF_VERDICT_NONE:
      return explain_no_solution (puzzle, verdict, cancellable);
    case NF_VERDICT_CLASH:
      return nf_find_fixes (puzzle, verdict->cells, verdict->fixes, cancellable);
    case NF_VERDICT_UNIQUE:
      break;
    }
  return TRUE;
}

NfVerdict *
nf_judge (const NfPuzzle *puzzle, GCancellable *cancellable)
{
  return count_solutions (puzzle, 2, cancellable);
}

NfVerdict *
nf_diagnose (const NfPuzzle *puzzle, GCancellable *cancellable)
{
  g_autoptr (NfVerdict) verdict = count_solutions (puzzle, NF_VERDICT_COUNT_LIMIT + 1, cancellable);

  if (verdict == NULL || !explain (puzzle, verdict, cancellable))
    return NULL;
  verdict->diagnosed = TRUE;
  return g_steal_pointer (&verdict);
}
