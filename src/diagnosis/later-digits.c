#include "diagnosis/later-digits.h"

#include "diagnosis/mistakes.h"
#include "engine/engine.h"

static gboolean
is_sound_start (const NfPuzzle *earlier, const NfPuzzle *now)
{
  return nf_grid_is_part_of (&earlier->clues, &now->clues) && nf_engine_solve (earlier).count == 1;
}

/* Whether @next only adds clues after the last of @puzzle, as copying from paper does. */
static gboolean
goes_on_in_order (const NfPuzzle *puzzle, const NfPuzzle *next)
{
  const NfCellSet old = nf_grid_filled_cells (&puzzle->clues);
  const int added = nf_cells_first (nf_cells_without (nf_grid_filled_cells (&next->clues), old));

  NF_FOR_EACH_CELL (cell, old)
    if (cell > added)
      return FALSE;
  return TRUE;
}

NfLaterDigits
nf_later_digits_find (const NfPuzzle *edits, guint count)
{
  const NfPuzzle *now = &edits[count - 1];
  NfLaterDigits later = { 0 };
  guint start = 0;

  while (start < count && !is_sound_start (&edits[start], now))
    start++;
  if (start == count)
    return later;
  /* A printed puzzle often has one solution before its last clues. One that was opened is whole. */
  while (start > 0 && start + 1 < count && goes_on_in_order (&edits[start], &edits[start + 1])
         && is_sound_start (&edits[start + 1], now))
    start++;

  NfCellSet left = nf_cells_without (nf_grid_filled_cells (&now->clues),
                                     nf_grid_filled_cells (&edits[start].clues));

  later.puzzle = edits[start];
  later.in_order = start > 0 && goes_on_in_order (&edits[start], now);
  for (guint i = start + 1; i < count; i++)
    NF_FOR_EACH_CELL (cell, left)
      if (edits[i].clues.digits[cell] == now->clues.digits[cell])
        {
          later.digits[later.count++] = (NfCandidate){ cell, now->clues.digits[cell] };
          nf_cells_remove (&left, cell);
        }
  return later;
}

static gboolean
touches_only (const NfFix *fix, NfCellSet cells)
{
  for (int i = 0; i < fix->n_edits; i++)
    if (!nf_cells_has (cells, fix->edits[i].cell))
      return FALSE;
  return TRUE;
}

void
nf_verdict_suspect_later_digits (NfVerdict *verdict, const NfPuzzle *earlier, const NfPuzzle *now)
{
  NfFix removal = { .slip = NF_SLIP_LATER_DIGITS };
  NfMistakes mistakes;
  const NfGame game = { .puzzle = *earlier,
                        .entries = nf_grid_keep (
                            &now->clues, nf_grid_differences (&earlier->clues, &now->clues)) };

  if (!nf_grid_is_part_of (&earlier->clues, &now->clues))
    return;
  nf_mistakes_find (&game, &mistakes);
  NF_FOR_EACH_CELL (cell, mistakes.entries)
    removal.edits[removal.n_edits++] = (NfCandidate){ cell, 0 };
  if (removal.n_edits == 0)
    return;

  /* The other repairs of those cells say the same, or give their digits away. */
  for (guint i = verdict->fixes->len; i-- > 0;)
    if (touches_only (&g_array_index (verdict->fixes, NfFix, i), mistakes.entries))
      g_array_remove_index (verdict->fixes, i);
  g_array_prepend_val (verdict->fixes, removal);
}

void
nf_verdict_suspect_last_clues (NfVerdict *verdict, const NfPuzzle *earlier, const NfPuzzle *now)
{
  const NfCellSet blanks = nf_cells_without (NF_ALL_CELLS, nf_grid_filled_cells (&earlier->clues));
  guint first = 0;

  for (guint i = 0; i < verdict->fixes->len; i++)
    {
      const NfFix fix = g_array_index (verdict->fixes, NfFix, i);

      if (!touches_only (&fix, blanks))
        continue;
      g_array_remove_index (verdict->fixes, i);
      g_array_insert_val (verdict->fixes, first++, fix);
    }
  if (first == 0)
    nf_verdict_suspect_later_digits (verdict, earlier, now);
}
