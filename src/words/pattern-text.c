
#include "words/reasons.h"

#include <glib/gi18n.h>

static void
say_intersection (GString *text, const NfStep *step, const NfFishPattern *fish,
                  const NfPosition *before)
{
  const int base = __builtin_ctz (fish->base);

  /* Translators: 1 is a digit, 2 and 4 are units, 3 is a list of cells joined by “or” */
  nf_say (text, _ ("The %1$d of %2$s can only be in %3$s, so it is also the %1$d of %4$s."),
          fish->digit, nf_phrase_unit (base).text,
          nf_phrase_any (nf_node_among (before, nf_unit_sets[base], fish->digit)).text,
          nf_phrase_units (fish->cover, NF_LIST_AND).text);
  nf_say_ruled_out (text, &step->eliminate);
}

static void
say_subset (GString *text, const NfStep *step, const NfSubsetPattern *subset)
{
  const NfPhrase units = nf_phrase_units (subset->units, NF_LIST_AND);
  const NfPhrase cells = nf_phrase_cells (subset->cells, NF_LIST_AND);
  const NfPhrase digits = nf_phrase_digits (subset->digits, NF_LIST_AND);

  if (subset->hidden)
    /* Translators: a unit, a list of digits, a list of as many cells */
    nf_say (
        text,
        _ ("In %s, the digits %s fit only in %s, which leaves those cells no room for any other."),
        units.text, digits.text, cells.text);
  else
    /* Translators: one or two units, a list of cells, a list of as many digits */
    nf_say (text,
            _ ("In %s, the cells %s can hold only %s, so between them they use those digits up."),
            units.text, cells.text, digits.text);
  nf_say_ruled_out (text, &step->eliminate);
}

static void
say_fish (GString *text, const NfStep *step, const NfFishPattern *fish)
{
  /* Translators: 1 is some rows, 2 a digit and 3 as many columns; or the other way round */
  nf_say (
      text,
      _ ("In %1$s, the digit %2$d fits only in %3$s. So the %2$ds of %1$s are also the %2$ds of %3$s, and leave no room there for more."),
      nf_phrase_units (fish->base, NF_LIST_AND).text, fish->digit,
      nf_phrase_units (fish->cover, NF_LIST_AND).text);
  nf_say_ruled_out (text, &step->eliminate);
}

static void
say_finned_fish (GString *text, const NfStep *step, const NfFishPattern *fish)
{
  const NfPhrase base = nf_phrase_units (fish->base, NF_LIST_AND);
  const NfPhrase cover = nf_phrase_units (fish->cover, NF_LIST_AND);
  const NfPhrase box = nf_phrase_unit (nf_cell_units[nf_cells_first (fish->fins)][NF_UNIT_BOX]);
  const NfCellSet targets = nf_candidates_cells (&step->eliminate);
  NfUnitSet crossing = 0;

  for (int unit = 0; unit < NF_UNITS; unit++)
    if (nf_cells_overlap (nf_unit_sets[unit], targets))
      crossing |= fish->cover & 1U << unit;

  /* Translators: 1 is some rows, 2 a digit, 3 as many columns (or the other way round), 4 a list of
   * cells and 5 their box */
  nf_say (
      text,
      ngettext (
          "In %1$s, the digit %2$d fits only in %3$s, and in the fin %4$s. If the fin is %2$d, no other cell of %5$s is. If it is not, %1$s take every %2$d of %3$s.",
          "In %1$s, the digit %2$d fits only in %3$s, and in the fins %4$s. If a fin is %2$d, no other cell of %5$s is. If none is, %1$s take every %2$d of %3$s.",
          nf_cells_count (fish->fins)),
      base.text, fish->digit, cover.text, nf_phrase_cells (fish->fins, NF_LIST_AND).text, box.text);
  nf_say_break (text);
  /* Translators: a digit, a list of cells, a box, one or two rows or columns */
  nf_say (text, _ ("Either way, that rules out %d in %s, where %s crosses %s."), fish->digit,
          nf_phrase_cells (targets, NF_LIST_AND).text, box.text,
          nf_phrase_units (crossing, NF_LIST_AND).text);
}

static void
say_two_pairs (GString *text, const NfTurbotPattern *turbot)
{
  /* Translators: 1 is a digit; 2, 5 and 8 are units; the rest are cells */
  nf_say (
      text,
      _ ("The %1$d of %2$s is in %3$s or %4$s, and the %1$d of %5$s is in %6$s or %7$s. But %4$s and %6$s see each other in %8$s, so they cannot both be %1$d."),
      turbot->digit, nf_phrase_unit (turbot->units[0]).text,
      nf_phrase_cells (turbot->far[0], NF_LIST_OR).text,
      nf_phrase_cells (turbot->near[0], NF_LIST_OR).text, nf_phrase_unit (turbot->units[1]).text,
      nf_phrase_cells (turbot->near[1], NF_LIST_OR).text,
      nf_phrase_cells (turbot->far[1], NF_LIST_OR).text, nf_phrase_unit (turbot->bridge).text);
}

static void
say_empty_rectangle (GString *text, const NfTurbotPattern *turbot)
{
  const int arm = nf_cell_units[nf_cells_first (turbot->far[1])][nf_unit_kind (turbot->units[0])];

  /* Translators: 1 is a box, 2 a digit; 3, 4 and 5 are rows or columns; 6 and 7 are cells */
  nf_say (
      text,
      _ ("In %1$s, the digit %2$d fits only along %3$s and %4$s. The %2$d of %5$s is in %6$s or %7$s. If it is in %7$s, then %3$s is taken, and %1$s has its %2$d in %4$s."),
      nf_phrase_unit (turbot->units[1]).text, turbot->digit, nf_phrase_unit (turbot->bridge).text,
      nf_phrase_unit (arm).text, nf_phrase_unit (turbot->units[0]).text,
      nf_phrase_cells (turbot->far[0], NF_LIST_OR).text,
      nf_phrase_cells (turbot->near[0], NF_LIST_OR).text);
}

static void
say_turbot (GString *text, const NfStep *step, const NfTurbotPattern *turbot)
{
  if (nf_unit_kind (turbot->units[1]) == NF_UNIT_BOX)
    say_empty_rectangle (text, turbot);
  else
    say_two_pairs (text, turbot);
  nf_say_one_holds (text, nf_cells_or (turbot->far[0], turbot->far[1]), turbot->digit,
                    &step->eliminate);
}

static void
say_w_wing (GString *text, const NfStep *step, const NfWWingPattern *wing)
{
  nf_say (
      text,
      /* Translators: 1, 2, 6 and 7 are cells; 3 and 4 are digits; 5 is a unit */
      _ ("The pincers %1$s and %2$s can each hold only %3$d or %4$d. The %4$d of %5$s is either in %6$s, which sees %1$s, or in %7$s, which sees %2$s. One pincer therefore loses its %4$d."),
      nf_cell_name (wing->pincers[0]).text, nf_cell_name (wing->pincers[1]).text, wing->digit,
      wing->link_digit, nf_phrase_unit (wing->unit).text, nf_cell_name (wing->links[0]).text,
      nf_cell_name (wing->links[1]).text);
  nf_say_one_holds (text,
                    nf_cells_or (nf_cells_of (wing->pincers[0]), nf_cells_of (wing->pincers[1])),
                    wing->digit, &step->eliminate);
}

static void
say_wing (GString *text, const NfStep *step, const NfWingPattern *wing, const NfPosition *before)
{
  const NfDigits *candidates = before->candidates.in;
  const NfDigits others = ~nf_digit_bit (wing->digit);

  nf_say (
      text,
      /* Translators: 1, 4 and 7 are cells; 2 is a list of digits joined by “or”; 3, 5 and 6
       * are digits */
      _ ("The pivot %1$s is %2$s. If it is %3$d, the pincer %4$s is left with %5$d. If it is %6$d, the pincer %7$s is left with %5$d."),
      nf_cell_name (wing->pivot).text, nf_phrase_digits (candidates[wing->pivot], NF_LIST_OR).text,
      nf_digits_first (candidates[wing->pincers[0]] & others), nf_cell_name (wing->pincers[0]).text,
      wing->digit, nf_digits_first (candidates[wing->pincers[1]] & others),
      nf_cell_name (wing->pincers[1]).text);
  if (nf_digits_has (candidates[wing->pivot], wing->digit))
    /* Translators: a digit. “It” is the pivot of an XYZ-Wing. */
    nf_say (text, _ ("Otherwise it is %d itself."), wing->digit);
  nf_say_one_holds (text, nf_node_among (before, nf_step_focus (step).cells, wing->digit).cells,
                    wing->digit, &step->eliminate);
}

void
nf_say_pattern (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfPattern *pattern = &step->pattern;

  switch (pattern->kind)
    {
    case NF_PATTERN_SINGLE:
      nf_say_single (text, step, before);
      break;
    case NF_PATTERN_INTERSECTION:
      say_intersection (text, step, &pattern->intersection, before);
      break;
    case NF_PATTERN_SUBSET:
      say_subset (text, step, &pattern->subset);
      break;
    case NF_PATTERN_FISH:
      if (nf_cells_is_empty (pattern->fish.fins))
        say_fish (text, step, &pattern->fish);
      else
        say_finned_fish (text, step, &pattern->fish);
      break;
    case NF_PATTERN_TURBOT:
      say_turbot (text, step, &pattern->turbot);
      break;
    case NF_PATTERN_WING:
      say_wing (text, step, &pattern->wing, before);
      break;
    case NF_PATTERN_W_WING:
      say_w_wing (text, step, &pattern->w_wing);
      break;
    case NF_PATTERN_RECTANGLE:
      nf_say_rectangle (text, step);
      break;
    case NF_PATTERN_BUG:
      nf_say_bug (text, step);
      break;
    case NF_PATTERN_SETS:
      nf_say_sets (text, step, before);
      break;
    case NF_PATTERN_SUE_DE_COQ:
      nf_say_sue_de_coq (text, step, before);
      break;
    case NF_PATTERN_LOCKED_SET:
      nf_say_locked_set (text, step);
      break;
    case NF_PATTERN_TRIDAGON:
      nf_say_tridagon (text, step, before);
      break;
    case NF_PATTERN_EXOCET:
      nf_say_exocet (text, step, before);
      break;
    case NF_PATTERN_LINKS:
      nf_say_argument (text, step, before);
      break;
    case NF_PATTERN_NONE:
      g_return_if_reached ();
    }
}
