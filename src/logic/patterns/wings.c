/* XY-Wing, XYZ-Wing and W-Wing: one of two pincers, or their pivot, holds a digit. */
#include "logic/patterns/pattern-step.h"

static void
try_wing (NfFinder *finder, NfTechnique technique, int pivot, int first, int second)
{
  const NfDigits a = nf_finder_candidates (finder, first);
  const NfDigits b = nf_finder_candidates (finder, second);
  const int digit = nf_digits_first (a & b);
  NfCellSet cells = nf_cells_or (nf_cells_of (first), nf_cells_of (second));
  NfCellSet targets;
  NfStep *step;

  /* Pincers that see each other make a naked triple. */
  if (a == b || digit == 0 || nf_cell_sees (first, second)
      || nf_finder_candidates (finder, pivot)
             != (technique == NF_TECHNIQUE_XY_WING ? a ^ b : a | b))
    return;
  nf_cells_add (&cells, pivot);
  targets = nf_cells_and (nf_cells_common_peers (nf_cells_and (cells, finder->places[digit])),
                          finder->places[digit]);
  if (nf_cells_is_empty (targets))
    return;

  step = nf_step_new (NF_STEP_DEDUCTION, technique);
  step->pattern.wing = (NfWingPattern){ digit, pivot, { first, second } };
  nf_step_use_cells (step, cells);
  nf_step_eliminate (step, finder, targets, nf_digit_bit (digit));
  nf_finder_report (finder, step);
}

static void
find_wings (NfFinder *finder, NfTechnique technique, int pivot_size)
{
  NF_FOR_EACH_CELL (pivot, finder->empty)
    {
      const NfDigits digits = nf_finder_candidates (finder, pivot);

      if (nf_digits_count (digits) != pivot_size)
        continue;

      NfCellSet pincers = nf_cells_and (nf_cells_and (finder->bivalue, nf_peer_sets[pivot]),
                                        nf_finder_places_of_any (finder, digits));

      while (!nf_cells_is_empty (pincers))
        {
          const int first = nf_cells_take_first (&pincers);

          NF_FOR_EACH_CELL (second, pincers)
            try_wing (finder, technique, pivot, first, second);
        }
    }
}

void
nf_find_xy_wing (NfFinder *finder)
{
  find_wings (finder, NF_TECHNIQUE_XY_WING, 2);
}

void
nf_find_xyz_wing (NfFinder *finder)
{
  find_wings (finder, NF_TECHNIQUE_XYZ_WING, 3);
}

/* Completes @wing with a unit whose two places for its link digit each see just one pincer. */
static gboolean
link_pincers (const NfFinder *finder, NfWWingPattern *wing)
{
  const NfCellSet first = nf_peer_sets[wing->pincers[0]];
  const NfCellSet second = nf_peer_sets[wing->pincers[1]];

  for (int unit = 0; unit < NF_UNITS; unit++)
    {
      const NfCellSet places = nf_finder_places_in (finder, unit, wing->link_digit);
      const NfCellSet by_first = nf_cells_without (places, second);
      const NfCellSet by_second = nf_cells_without (places, first);

      if (nf_cells_overlap (by_first, by_second) || nf_cells_is_empty (by_first)
          || nf_cells_is_empty (by_second) || nf_cells_count (places) != 2
          || (!nf_cells_is_empty (finder->made_of) && !nf_cells_within (places, finder->made_of)))
        continue;
      wing->unit = unit;
      wing->links[0] = nf_cells_first (by_first);
      wing->links[1] = nf_cells_first (by_second);
      return TRUE;
    }
  return FALSE;
}

static void
try_w_wing (NfFinder *finder, int first, int second)
{
  const NfDigits pair = nf_finder_candidates (finder, first);
  const NfCellSet seen = nf_cells_and (nf_peer_sets[first], nf_peer_sets[second]);

  NF_FOR_EACH_DIGIT (digit, pair)
    {
      NfWWingPattern wing = {
        .digit = digit,
        .link_digit = nf_digits_first (pair & ~nf_digit_bit (digit)),
        .pincers = { first, second },
      };
      NfStep *step;

      if (!nf_cells_overlap (seen, finder->places[digit]) || !link_pincers (finder, &wing))
        continue;
      step = nf_step_new (NF_STEP_DEDUCTION, NF_TECHNIQUE_W_WING);
      step->pattern.w_wing = wing;
      nf_step_use_cells (step, nf_cells_or (nf_cells_of (first), nf_cells_of (second)));
      nf_step_use_places (step, 1U << wing.unit, nf_digit_bit (wing.link_digit));
      nf_step_eliminate (step, finder, seen, nf_digit_bit (digit));
      nf_finder_report (finder, step);
    }
}

void
nf_find_w_wing (NfFinder *finder)
{
  NfCellSet later = finder->bivalue;

  while (!nf_cells_is_empty (later))
    {
      const int first = nf_cells_take_first (&later);
      NfCellSet twins = nf_cells_without (later, nf_peer_sets[first]);

      NF_FOR_EACH_DIGIT (digit, nf_finder_candidates (finder, first))
        twins = nf_cells_and (twins, finder->places[digit]);
      NF_FOR_EACH_CELL (second, twins)
        try_w_wing (finder, first, second);
    }
}
