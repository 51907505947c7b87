/* What a step is called, and how its kind works: the parts of step-text.h that need no position. */
#include "explain/names.h"
#include "explain/step-text.h"

#include <glib/gi18n.h>

static const char *const primers[NF_TECHNIQUES] = {
  [NF_TECHNIQUE_FULL_HOUSE] =
      N_ ("The last empty cell of a row, column or box takes the one digit that is missing."),
  [NF_TECHNIQUE_HIDDEN_SINGLE] =
      N_ ("A digit with only one place left in a row, column or box must go there."),
  [NF_TECHNIQUE_NAKED_SINGLE] = N_ ("A cell with only one candidate left must hold it."),
  [NF_TECHNIQUE_POINTING] = N_ (
      "When a box has a digit only along one row or column, the rest of that line cannot have it."),
  [NF_TECHNIQUE_CLAIMING] = N_ (
      "When a row or column has a digit only inside one box, the rest of that box cannot have it."),
  [NF_TECHNIQUE_NAKED_PAIR] = N_ (
      "Two cells with only the same two candidates take both from the rest of their row, column or box."),
  [NF_TECHNIQUE_NAKED_TRIPLE] = N_ (
      "Three cells with only three candidates between them take all three from the rest of their row, column or box."),
  [NF_TECHNIQUE_NAKED_QUAD] = N_ (
      "Four cells with only four candidates between them take all four from the rest of their row, column or box."),
  [NF_TECHNIQUE_HIDDEN_PAIR] = N_ (
      "Two digits that fit only in the same two cells of a row, column or box fill both of them."),
  [NF_TECHNIQUE_HIDDEN_TRIPLE] =
      N_ ("Three digits that fit only in three cells of a row, column or box fill all three."),
  [NF_TECHNIQUE_HIDDEN_QUAD] =
      N_ ("Four digits that fit only in four cells of a row, column or box fill all four."),
  [NF_TECHNIQUE_X_WING] = N_ (
      "Two rows that have a digit only in the same two columns use it up in both. Rows and columns can swap roles."),
  [NF_TECHNIQUE_SWORDFISH] = N_ (
      "Three rows that have a digit only within three columns use it up in all three. Rows and columns can swap roles."),
  [NF_TECHNIQUE_JELLYFISH] = N_ (
      "Four rows that have a digit only within four columns use it up in all four. Rows and columns can swap roles."),
  [NF_TECHNIQUE_FINNED_X_WING] = N_ (
      "Two lines that would use up a digit in two crossing lines, but for a few extra places in one box, still do so inside that box."),
  [NF_TECHNIQUE_FINNED_SWORDFISH] = N_ (
      "Three lines that would use up a digit in three crossing lines, but for a few extra places in one box, still do so inside that box."),
  [NF_TECHNIQUE_FINNED_JELLYFISH] = N_ (
      "Four lines that would use up a digit in four crossing lines, but for a few extra places in one box, still do so inside that box."),
  [NF_TECHNIQUE_SKYSCRAPER] = N_ (
      "Two parallel lines have two places each for a digit. One pair of ends is level, so one of the other two holds it."),
  [NF_TECHNIQUE_TWO_STRING_KITE] = N_ (
      "A row and a column have two places each for a digit. Two of those ends share a box, so one of the other two holds it."),
  [NF_TECHNIQUE_EMPTY_RECTANGLE] = N_ (
      "A box that has a digit only along one row and one column turns a corner: take away the one, and the digit is in the other."),
  [NF_TECHNIQUE_XY_WING] = N_ (
      "Whichever of its two digits a cell holds, it forces one of two other cells to the same third digit."),
  [NF_TECHNIQUE_XYZ_WING] = N_ (
      "A cell with three candidates either holds a digit itself, or forces one of two other cells to hold it."),
  [NF_TECHNIQUE_W_WING] = N_ (
      "Two cells have the same two candidates. If both holding the one would leave it no place elsewhere, one of them holds the other."),
  [NF_TECHNIQUE_UNIQUE_RECTANGLE] = N_ (
      "In a puzzle with one solution, four open cells in two rows, two columns and two boxes never end up with just two digits."),
  [NF_TECHNIQUE_BUG_PLUS_ONE] = N_ (
      "A puzzle with one solution never has all its candidates paired off, so a single candidate that prevents this is true."),
  [NF_TECHNIQUE_ALS_XZ] = N_ (
      "An almost locked set has one more candidate than cells. When two compete for a digit, the loser must hold all its others."),
  [NF_TECHNIQUE_ALS_XY_WING] = N_ (
      "An almost locked set has one more candidate than cells. One in the middle takes a digit from one of two others, which must then hold all the rest."),
  [NF_TECHNIQUE_SUE_DE_COQ] = N_ (
      "Cells in a line and a box that have only as many digits to draw on as there are cells use all of them up."),
  [NF_TECHNIQUE_X_CHAIN] = N_ (
      "Follow one digit from place to place: if it is not here, it is there. One end of such a chain is always true."),
  [NF_TECHNIQUE_XY_CHAIN] = N_ (
      "Follow cells with two candidates, each of which forces the next. One end of such a chain is always true."),
  [NF_TECHNIQUE_AIC] = N_ (
      "Follow candidates that are false and true in turn, each because of the one before. One end of such a chain is always true."),
  [NF_TECHNIQUE_GROUPED_AIC] = N_ (
      "A chain of candidates that are false and true in turn, where a digit’s places in one line of a box count as one."),
  [NF_TECHNIQUE_ALS_AIC] = N_ (
      "A chain through sets of cells with one candidate to spare: a set that loses a digit must hold all its others."),
  [NF_TECHNIQUE_FORCING_CHAIN] = N_ (
      "Try every digit of a cell, or every place of a digit, in turn. Whatever follows in every case is true."),
  [NF_TECHNIQUE_FORCING_NET] = N_ (
      "Suppose that a candidate is true, and fill in what follows. If that breaks the rules, the candidate is false."),
  [NF_TECHNIQUE_NESTED_FORCING_NET] = N_ (
      "Suppose that a candidate is true, and refute others in the same way under that supposition, until it breaks the rules itself."),
};

static const char *const rectangle_titles[] = {
  [NF_RECTANGLE_TYPE_1] = N_ ("Unique Rectangle Type 1"),
  [NF_RECTANGLE_TYPE_2] = N_ ("Unique Rectangle Type 2"),
  [NF_RECTANGLE_TYPE_3] = N_ ("Unique Rectangle Type 3"),
  [NF_RECTANGLE_TYPE_4] = N_ ("Unique Rectangle Type 4"),
  [NF_RECTANGLE_TYPE_5] = N_ ("Unique Rectangle Type 5"),
  [NF_RECTANGLE_TYPE_6] = N_ ("Unique Rectangle Type 6"),
  [NF_RECTANGLE_HIDDEN] = N_ ("Hidden Unique Rectangle"),
};

static const char *const sashimi_titles[NF_TECHNIQUES] = {
  [NF_TECHNIQUE_FINNED_X_WING] = N_ ("Sashimi X-Wing"),
  [NF_TECHNIQUE_FINNED_SWORDFISH] = N_ ("Sashimi Swordfish"),
  [NF_TECHNIQUE_FINNED_JELLYFISH] = N_ ("Sashimi Jellyfish"),
};

/* Some languages name a hidden single for its unit. */
static const char *
hidden_single_title (NfUnitKind kind)
{
  if (kind == NF_UNIT_ROW)
    return C_ ("in a row", "Hidden Single");
  return kind == NF_UNIT_COLUMN ? C_ ("in a column", "Hidden Single")
                                : C_ ("in a box", "Hidden Single");
}

const char *
nf_step_title (const NfStep *step)
{
  if (step->kind == NF_STEP_GUESS)
    return C_ ("step", "Guess");
  if (step->kind == NF_STEP_BACKTRACK)
    return C_ ("step", "Backtrack");
  if (step->kind == NF_STEP_CONTRADICTION)
    return C_ ("step", "Contradiction");
  if (step->technique == NF_TECHNIQUE_HIDDEN_SINGLE)
    return hidden_single_title (nf_unit_kind (nf_fact_unit (step->pivot)));
  if (step->technique == NF_TECHNIQUE_UNIQUE_RECTANGLE)
    return _ (rectangle_titles[step->pattern.rectangle.type]);
  if (sashimi_titles[step->technique] != NULL && step->pattern.fish.sashimi)
    return _ (sashimi_titles[step->technique]);
  return nf_technique_name (step->technique);
}

const char *
nf_step_primer (const NfStep *step)
{
  if (step->kind == NF_STEP_GUESS)
    return _ (
        "The search places a digit that clashes with nothing so far, and takes it back if it leads to a dead end.");
  if (step->kind == NF_STEP_BACKTRACK)
    return _ (
        "At a dead end, the search takes back its latest guess and all that followed from it.");
  if (step->kind == NF_STEP_CONTRADICTION)
    return _ ("Every step so far was forced, so a dead end here means that no solution exists.");
  return _ (primers[step->technique]);
}
