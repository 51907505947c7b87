#include "words/game-text.h"

#include "core/proof.h"
#include "words/names.h"
#include "words/phrase.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

static void
say_how_many (GString *text, const NfMistakes *mistakes)
{
  const int entries = nf_cells_count (mistakes->entries);
  const int partial = nf_cells_count (nf_candidates_cells (&mistakes->misplaced));
  const int notes = nf_cells_count (mistakes->notes) - partial;

  if (entries > 0)
    nf_say (text, ngettext ("%d of your digits is wrong.", "%d of your digits are wrong.", entries),
            entries);
  if (notes > 0)
    nf_say (text,
            ngettext ("The notes in %d cell have lost the right digit.",
                      "The notes in %d cells have lost the right digit.", notes),
            notes);
  if (partial > 0)
    nf_say (text,
            ngettext ("The notes in %d cell miss its digit, or a digit’s place in the box.",
                      "The notes in %d cells miss their digits, or a digit’s place in the box.",
                      partial),
            partial);
  if (!nf_cells_is_empty (mistakes->at_odds))
    nf_say (text,
            _ ("Some of your work fits one solution and some another, but none fits it all."));
}

static void
say_where (GString *text, const NfMistakes *mistakes)
{
  const NfCellSet partial = nf_candidates_cells (&mistakes->misplaced);
  const NfCellSet complete = nf_cells_without (mistakes->notes, partial);

  if (!nf_cells_is_empty (mistakes->entries))
    /* Translators: a list of cells */
    nf_say (text,
            ngettext ("Your digit in %s is wrong.", "Your digits in %s are wrong.",
                      nf_cells_count (mistakes->entries)),
            nf_phrase_cells (mistakes->entries, NF_LIST_AND).text);
  if (!nf_cells_is_empty (complete))
    /* Translators: a list of cells */
    nf_say (text, _ ("The notes in %s have lost the right digit."),
            nf_phrase_cells (complete, NF_LIST_AND).text);
  if (!nf_cells_is_empty (partial))
    /* Translators: a list of cells */
    nf_say (text, _ ("The notes in %s miss the right digit, or a digit’s place in the box."),
            nf_phrase_cells (partial, NF_LIST_AND).text);
  if (!nf_cells_is_empty (mistakes->at_odds))
    /* Translators: a list of cells */
    nf_say (text, _ ("What you have in %s cannot all be right."),
            nf_phrase_cells (mistakes->at_odds, NF_LIST_AND).text);
}

static const char *
all_is_well (NfVerdictKind kind)
{
  if (kind == NF_VERDICT_UNIQUE)
    return _ ("No mistakes so far.");
  return kind == NF_VERDICT_MULTIPLE ? _ ("Your work so far fits a solution.")
                                     : _ ("Your work cannot be checked.");
}

char *
nf_mistakes_text (const NfMistakes *mistakes, NfCheckStage stage)
{
  GString *text = g_string_new (NULL);

  if (!nf_mistakes_exist (mistakes))
    nf_say (text, "%s", all_is_well (mistakes->kind));
  else if (stage == NF_CHECK_WHETHER)
    nf_say (text, _ ("Something is wrong."));
  else if (stage == NF_CHECK_HOW_MANY)
    say_how_many (text, mistakes);
  else
    say_where (text, mistakes);
  return g_string_free (text, FALSE);
}

char *
nf_mistakes_caveat (const NfMistakes *mistakes)
{
  switch (mistakes->kind)
    {
    case NF_VERDICT_UNIQUE:
      return NULL;
    case NF_VERDICT_MULTIPLE:
      return g_strdup (
          _ ("The clues have several solutions, so only what fits none of them is a mistake."));
    case NF_VERDICT_NONE:
    case NF_VERDICT_CLASH:
      return g_strdup (_ ("The clues have no solution, so one of them was probably mistyped."));
    }
  g_return_val_if_reached (NULL);
}

static void
say_dead_end (GString *text, const NfReason *reason)
{
  const NfFact fact = reason->dead_end;
  const NfFactId cell = nf_cell_name (reason->cell);
  const gboolean at_once = reason->step != NULL && nf_step_count_links (reason->step) <= 2;

  if (fact == NF_NO_FACT)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("%s cannot be %d: what follows from it contradicts itself."), cell.text,
            reason->digit);
  else if (nf_fact_is_cell (fact))
    nf_say (text,
            /* Translators: a cell, a digit, a cell */
            at_once ? _ ("%s cannot be %d: that leaves no digit for %s.")
                    /* Translators: a cell, a digit, a cell */
                    : _ ("%s cannot be %d: what follows from it leaves no digit for %s."),
            cell.text, reason->digit, nf_cell_name (fact).text);
  else
    nf_say (text,
            /* Translators: a cell, a digit, a digit, a unit */
            at_once ? _ ("%s cannot be %d: that leaves no place for %d in %s.")
                    /* Translators: a cell, a digit, a digit, a unit */
                    : _ ("%s cannot be %d: what follows from it leaves no place for %d in %s."),
            cell.text, reason->digit, nf_fact_digit (fact),
            nf_phrase_unit (nf_fact_unit (fact)).text);
}

char *
nf_reason_text (const NfReason *reason)
{
  const NfFactId cell = nf_cell_name (reason->cell);
  GString *text = g_string_new (NULL);

  if (reason->notes != 0)
    /* Translators: a cell */
    nf_say (text, _ ("None of the notes in %s is its digit."), cell.text);
  if (reason->is_misplaced)
    /* Translators: a digit, and a box such as “box 4” */
    nf_say (text, _ ("The %d of %s is in no cell where you have noted it."), reason->digit,
            nf_phrase_unit (nf_cell_units[reason->cell][NF_UNIT_BOX]).text);
  switch (reason->kind)
    {
    case NF_REASON_HELD:
      /* Translators: a cell, a digit, a unit, a cell */
      nf_say (text, _ ("%s cannot be %d: %s already has one, in %s."), cell.text, reason->digit,
              nf_phrase_unit (reason->unit).text, nf_cell_name (reason->holder).text);
      break;
    case NF_REASON_NEEDED:
      /* Translators: a cell, a digit, a unit */
      nf_say (text, _ ("%s cannot be %d: another digit has no other place in %s."), cell.text,
              reason->digit, nf_phrase_unit (reason->unit).text);
      break;
    case NF_REASON_PROOF:
    case NF_REASON_DEAD_END:
      say_dead_end (text, reason);
      break;
    case NF_REASON_DEEP:
      /* Translators: a cell, a digit */
      nf_say (text,
              _ ("%s cannot be %d: no solution has it, though no short proof shows that yet."),
              cell.text, reason->digit);
      break;
    }
  return g_string_free (text, FALSE);
}

void
nf_advice_focus (const NfAdvice *advice, int *digit, int *unit)
{
  const NfFocus focus = nf_step_focus (nf_advice_get_step (advice, 0)->step);

  *digit = focus.digit;
  if (focus.digit != 0)
    *unit = NF_NO_UNIT;
  else if (focus.units != 0)
    *unit = g_bit_nth_lsf (focus.units, -1);
  else
    *unit = nf_cell_units[MAX (nf_cells_first (focus.cells), 0)][NF_UNIT_BOX];
}

static void
say_name (GString *text, const NfAdvice *advice)
{
  const NfStep *first = nf_advice_get_step (advice, 0)->step;
  const int count = advice->steps->len;

  if (count == 1)
    /* Translators: a technique, such as X-Wing */
    nf_say (text, _ ("Look for this: %s."), nf_step_title (first));
  else
    /* Translators: a count above 1, and a technique such as X-Wing */
    nf_say (text,
            ngettext ("The next digit takes %d step. Look first for this: %s.",
                      "The next digit takes %d steps. Look first for this: %s.", count),
            count, nf_step_title (first));
}

static void
say_nudge (GString *text, const NfNudge *nudge)
{
  switch (nudge->kind)
    {
    case NF_NUDGE_DIGIT:
      nf_say (text, _ ("It is about the digit %d."), nudge->digit);
      break;
    case NF_NUDGE_UNIT:
      nf_say (text, _ ("Start in %s."), nf_phrase_unit (nudge->unit).text);
      break;
    case NF_NUDGE_PATTERN:
      /* Translators: a list of cells. */
      nf_say (text, _ ("It is made of %s."), nf_phrase_cells (nudge->cells, NF_LIST_AND).text);
      break;
    case NF_NUDGE_MOVE:
      /* Translators: a cell, such as r4c2. */
      nf_say (text, _ ("There is a move in %s."), nf_phrase_cells (nudge->cells, NF_LIST_AND).text);
      break;
    }
}

char *
nf_nudges_text (const NfNudge *nudges, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    say_nudge (text, &nudges[i]);
  return g_string_free (text, FALSE);
}

static char *
describe_steps (const NfAdvice *advice, NfAdviceStage stage)
{
  if (stage == NF_ADVICE_STAGE_WHOLE)
    return nf_step_claim (nf_advice_get_step (advice, advice->steps->len - 1)->step);

  GString *text = g_string_new (NULL);
  NfNudge focus = { 0 };

  nf_advice_focus (advice, &focus.digit, &focus.unit);
  focus.kind = focus.digit != 0 ? NF_NUDGE_DIGIT : NF_NUDGE_UNIT;
  say_name (text, advice);
  if (stage == NF_ADVICE_STAGE_FOCUS)
    say_nudge (text, &focus);
  return g_string_free (text, FALSE);
}

char *
nf_advice_text (const NfAdvice *advice, NfAdviceStage stage)
{
  switch (advice->kind)
    {
    case NF_ADVICE_MISTAKES:
      return nf_mistakes_text (&advice->mistakes, (NfCheckStage) stage);
    case NF_ADVICE_STEPS:
      return describe_steps (advice, stage);
    case NF_ADVICE_FINISHED:
      return g_strdup (_ ("The puzzle is solved."));
    case NF_ADVICE_STUCK:
      /* Translators: a technique, such as X-Wing */
      return g_strdup_printf (
          _ ("No technique that is switched on applies here. This one would: %s."),
          nf_technique_name (advice->would_help));
    case NF_ADVICE_OPEN:
      return g_strdup (_ ("Several solutions are left, so only a guess can go further."));
    case NF_ADVICE_NO_SOLUTION:
      return nf_mistakes_caveat (&advice->mistakes);
    }
  g_return_val_if_reached (NULL);
}

char *
nf_asides_text (const GPtrArray *asides)
{
  return g_strdup_printf (
      ngettext ("%u easier elimination is open, but the next digit does not need it.",
                "%u easier eliminations are open, but the next digit needs none of them.",
                asides->len),
      asides->len);
}

char *
nf_asides_list (const GPtrArray *asides)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < asides->len; i++)
    {
      g_autofree char *outcome = nf_step_outcome (asides->pdata[i]);

      if (i > 0)
        g_string_append_c (text, '\n');
      /* Translators: a technique, and what it rules out: “Pointing: r2c5 ≠ 4” */
      g_string_append_printf (text, C_ ("elimination", "%s: %s"), nf_step_title (asides->pdata[i]),
                              outcome);
    }
  return g_string_free (text, FALSE);
}

char *
nf_doubt_question (const NfGame *game, int cell)
{
  /* Translators: a cell, such as r4c8, and its digit. */
  return g_strdup_printf (_ ("Was %s read right? It was read as %d, but that is not sure."),
                          nf_cell_name (cell).text, nf_game_grid (game).digits[cell]);
}
