/* What a Junior Exocet eliminates: a step for each rule that applies. */
#include "logic/big/big.h"
#include "logic/big/exocet-search.h"

static NfStep *
step_new (const NfFinder *finder, const NfExocet *exocet, NfPatternRule rule, int target, int digit)
{
  NfStep *step = nf_step_new (NF_STEP_DEDUCTION, NF_TECHNIQUE_EXOCET);

  step->pattern.exocet =
      (NfExocetPattern){ .exocets = { *exocet }, .rule = rule, .target = target, .digit = digit };
  nf_step_use_exocet (step, finder, exocet);
  return step;
}

static NfCellSet
short_lines_of (const NfExocet *exocet, int digit)
{
  return nf_units_cells (nf_exocet_short_lines (exocet, digit));
}

/* Those that can take @digit when the base holds it. */
static NfCellSet
targets_for (const NfFinder *finder, const NfExocet *exocet, int digit)
{
  return nf_cells_and (nf_cells_and (nf_exocet_targets (exocet), finder->places[digit]),
                       short_lines_of (exocet, digit));
}

/* The base digits that @target holds or may hold. */
static NfDigits
digits_of_target (const NfFinder *finder, const NfExocet *exocet, int target)
{
  const int filled = finder->position->grid.digits[nf_cells_first (exocet->targets[target])];

  return filled != 0
             ? nf_digit_bit (filled)
             : nf_finder_candidates_of_any (finder, exocet->targets[target]) & exocet->digits;
}

static void
clear_targets (NfFinder *finder, const NfExocet *exocet)
{
  NfStep *step = step_new (finder, exocet, NF_RULE_TARGETS, 0, 0);

  for (int i = 0; i < 2; i++)
    nf_step_eliminate (step, finder, exocet->targets[i],
                       ~exocet->digits
                           & ~(exocet->locked[i] != 0 ? nf_digit_bit (exocet->locked[i]) : 0));
  nf_big_step_report (finder, step);
}

static void
match_digit_to_targets (NfFinder *finder, const NfExocet *exocet, int digit)
{
  const NfCellSet targets = targets_for (finder, exocet, digit);
  const gboolean has_none = nf_cells_is_empty (targets);
  NfStep *step = step_new (finder, exocet, has_none ? NF_RULE_NO_TARGET : NF_RULE_OTHER_TARGET,
                           nf_cells_overlap (targets, exocet->targets[1]), digit);

  nf_step_eliminate (step, finder, nf_cells_without (nf_exocet_targets (exocet), targets),
                     nf_digit_bit (digit));
  if (has_none)
    nf_step_eliminate (step, finder, exocet->base, nf_digit_bit (digit));
  nf_big_step_report (finder, step);
}

/* Those of @digits that @unit has yet to place. */
static NfDigits
open_digits (const NfFinder *finder, int unit, NfDigits digits)
{
  return digits & nf_finder_candidates_of_any (finder, nf_unit_sets[unit]);
}

static void
match_target_to_mirror (NfFinder *finder, const NfExocet *exocet, int target)
{
  const int box = nf_exocet_mirror_box (exocet, target);
  const NfDigits missing =
      open_digits (finder, box, digits_of_target (finder, exocet, target))
      & ~nf_finder_candidates_of_any (finder, nf_exocet_mirror (exocet, target));
  NfStep *step = step_new (finder, exocet, NF_RULE_NO_MIRROR, target, 0);

  nf_step_use_places (step, 1U << box, missing);
  nf_step_eliminate (step, finder, exocet->targets[target], missing);
  nf_big_step_report (finder, step);
}

/* Where the mirror has room for just one digit, that is the target's. */
static void
match_mirror_to_target (NfFinder *finder, const NfExocet *exocet, int target)
{
  const int box = nf_exocet_mirror_box (exocet, target);
  const NfDigits digits = digits_of_target (finder, exocet, target);
  const NfCellSet cells =
      nf_cells_and (nf_exocet_mirror (exocet, target), nf_finder_places_of_any (finder, digits));
  NfUnitSet unit = 0;
  int locked = 0;

  if (nf_cells_is_empty (cells) || open_digits (finder, box, digits) != digits)
    return;
  if (nf_cells_count (cells) == 2)
    {
      NF_FOR_EACH_DIGIT (digit, nf_finder_candidates_of_any (finder, cells) & ~digits)
        if (unit == 0)
          {
            unit = nf_finder_confining_unit (finder, nf_cells_shared_units (cells), digit, cells);
            locked = digit;
          }
      if (unit == 0)
        return;
    }

  const NfDigits locked_bit = locked != 0 ? nf_digit_bit (locked) : 0;
  NfStep *step = step_new (finder, exocet, NF_RULE_MIRROR, target, locked);

  step->pattern.exocet.unit = unit;
  step->pattern.exocet.witness = cells;
  nf_step_use_places (step, 1U << box, digits);
  nf_step_use_places (step, unit, locked_bit);
  nf_step_eliminate (step, finder, cells, ~digits & ~locked_bit);
  nf_big_step_report (finder, step);
}

/* With just one of its short lines holding @digit in the band, the others take all its covers. */
static NfCellSet
rest_of_covers (const NfFinder *finder, const NfExocet *exocet, int digit)
{
  return nf_cells_without (nf_units_cells (nf_exocet_covers (exocet, digit, finder->places[digit])),
                           short_lines_of (exocet, digit));
}

/* The cells that cannot hold @digit while the base does. */
static NfCellSet
denied_by_base (const NfFinder *finder, const NfExocet *exocet, int digit)
{
  const NfCellSet targets = targets_for (finder, exocet, digit);
  NfCellSet denied = nf_cells_common_peers (nf_cells_and (exocet->base, finder->places[digit]));

  if (!nf_cells_is_empty (targets))
    denied = nf_cells_or (denied, nf_cells_common_peers (targets));
  return nf_cells_or (denied, rest_of_covers (finder, exocet, digit));
}

static void
follow_known_digit (NfFinder *finder, const NfExocet *exocet, int digit)
{
  NfCellSet denied = denied_by_base (finder, exocet, digit);
  NfCellSet witness = nf_digits_count (exocet->digits) == 2 ? exocet->base : NF_NO_CELLS;
  NfUnitSet unit = 0;

  for (int i = 0; i < 2; i++)
    if (digits_of_target (finder, exocet, i) == nf_digit_bit (digit))
      {
        witness = exocet->targets[i];
        denied = nf_cells_or (denied, exocet->targets[1 - i]);
      }
  if (nf_cells_is_empty (witness))
    unit = nf_finder_confining_unit (finder, nf_cells_shared_units (exocet->base), digit,
                                     exocet->base);
  if (nf_cells_is_empty (witness) && unit == 0)
    return;

  NfStep *step = step_new (finder, exocet, NF_RULE_KNOWN_DIGIT, 0, digit);

  step->pattern.exocet.unit = unit;
  step->pattern.exocet.witness = witness;
  nf_step_use_places (step, unit, nf_digit_bit (digit));
  nf_step_eliminate (step, finder, denied, nf_digit_bit (digit));
  nf_big_step_report (finder, step);
}

/* A digit needs its covers even when it is not in the base, if its short lines could then hold it
 * only once in the band. */
static void
claim_covers (NfFinder *finder, const NfExocet *exocet, int digit)
{
  const NfCellSet escapes = nf_cells_without (
      nf_cells_and (nf_cells_and (finder->places[digit], short_lines_of (exocet, digit)),
                    nf_units_cells (nf_exocet_band (exocet))),
      nf_exocet_targets (exocet));

  if (nf_cells_is_empty (escapes) || nf_cells_common_unit (escapes) == NF_NO_UNIT)
    return;

  NfStep *step = step_new (finder, exocet, NF_RULE_COVERS, 0, digit);

  step->pattern.exocet.witness = escapes;
  nf_step_eliminate (step, finder, rest_of_covers (finder, exocet, digit), nf_digit_bit (digit));
  nf_big_step_report (finder, step);
}

static void
apply_rules (NfFinder *finder, const NfExocet *exocet)
{
  clear_targets (finder, exocet);
  NF_FOR_EACH_DIGIT (digit, exocet->digits)
    {
      if (exocet->short_lines[digit] != 0)
        match_digit_to_targets (finder, exocet, digit);
      follow_known_digit (finder, exocet, digit);
      claim_covers (finder, exocet, digit);
    }
  for (int i = 0; i < 2; i++)
    if (exocet->locked[i] == 0 && nf_cells_overlap (exocet->targets[i], finder->empty))
      {
        match_target_to_mirror (finder, exocet, i);
        match_mirror_to_target (finder, exocet, i);
      }
}

/* A digit in both bases would need a target of each, out of sight of the other's base and of the
 * other target. */
static gboolean
can_share (const NfFinder *finder, const NfExocet *a, const NfExocet *b, int digit)
{
  const NfCellSet of_a =
      nf_cells_without (targets_for (finder, a, digit), nf_cells_common_peers (b->base));
  const NfCellSet of_b =
      nf_cells_without (targets_for (finder, b, digit), nf_cells_common_peers (a->base));

  if (a->short_lines[digit] == 0 || b->short_lines[digit] == 0)
    return TRUE;
  NF_FOR_EACH_CELL (cell, of_a)
    if (!nf_cells_within (of_b, nf_peer_sets[cell]))
      return TRUE;
  return FALSE;
}

static void
try_double (NfFinder *finder, const NfExocet *a, const NfExocet *b)
{
  if (nf_exocet_band (a) != nf_exocet_band (b) || nf_digits_count (a->digits | b->digits) != 4
      || nf_cells_overlap (a->base, b->base))
    return;
  NF_FOR_EACH_DIGIT (digit, a->digits & b->digits)
    if (can_share (finder, a, b, digit))
      return;

  NfStep *step = step_new (finder, a, NF_RULE_DOUBLE, 0, 0);

  step->pattern.exocet.exocets[1] = *b;
  nf_step_use_exocet (step, finder, b);
  NF_FOR_EACH_DIGIT (digit, a->digits | b->digits)
    {
      NfCellSet denied = NF_ALL_CELLS;

      if (nf_digits_has (a->digits, digit))
        denied = nf_cells_and (denied, denied_by_base (finder, a, digit));
      if (nf_digits_has (b->digits, digit))
        denied = nf_cells_and (denied, denied_by_base (finder, b, digit));
      nf_step_eliminate (step, finder, denied, nf_digit_bit (digit));
    }
  nf_big_step_report (finder, step);
}

void
nf_find_exocet (NfFinder *finder)
{
  g_autoptr (GArray) found = nf_list_exocets (finder);
  const guint n_earlier = finder->found->len;

  for (guint i = 0; i < found->len; i++)
    apply_rules (finder, &g_array_index (found, NfExocet, i));
  for (guint i = 0; i < found->len; i++)
    for (guint j = i + 1; j < found->len; j++)
      try_double (finder, &g_array_index (found, NfExocet, i), &g_array_index (found, NfExocet, j));
  if (finder->exhaustive && finder->found->len == n_earlier)
    nf_find_exocet_nets (finder);
}
