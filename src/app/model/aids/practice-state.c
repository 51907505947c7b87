#include "app/model/aids/practice-state.h"

#include "core/proof.h"
#include "words/game-text.h"
#include "words/names.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

static const char *
ask_for_move (const NfPracticeState *state, NfPen *pen)
{
  const NfStep *pattern = state->patterns->pdata[0];
  const gboolean notes = pen->notes;

  if (!nf_step_has_pattern_to_show (pattern) && nf_step_places_digit (pattern))
    return notes
               ? _ ("Switch Notes off, and enter a digit that this technique proves.")
               : _ (
                   "Enter a digit that this technique proves: select the cell, then press the digit.");
  if (nf_step_places_digit (pattern))
    return notes ? _ ("That holds. Now switch Notes off, and enter the digit that it proves.")
                 : _ ("That holds. Now enter the digit that it proves.");
  return notes ? _ ("That holds. Now remove a note that it rules out.")
               : _ ("That holds. Now switch Notes on, and remove a note that it rules out.");
}

static char *
ask_for_link (const NfPracticeState *state)
{
  const NfLink *last = nf_own_chain_last (state->chain);

  if (last == NULL)
    return g_strdup (_ (
        "Build a chain. Start with a note to suppose false: select its cell, then press its digit."));

  g_autofree char *link = nf_step_link_text (state->chain, &state->exercise->position,
                                             nf_step_count_links (state->chain) - 1);

  return g_strjoin ("\n", link,
                    last->holds ? _ ("Which note is then false? Or end the chain with Done.")
                                : _ ("Which note is then true?"),
                    NULL);
}

/* Until then the button that will read Done reads Next. */
static gboolean
has_selection (NfPen *pen)
{
  return !nf_cells_is_empty (pen->selection);
}

static char *
describe_task (const NfPracticeState *state, NfPen *pen)
{
  if (pen->colour != 0)
    return g_strdup (_ ("Colour what you like. Put the colour down to answer."));
  if (state->patterns != NULL)
    return g_strdup (ask_for_move (state, pen));
  if (state->chain != NULL)
    return ask_for_link (state);
  return g_strdup (has_selection (pen)
                       ? _ ("Select the cells that make the pattern, then choose Done.")
                       : _ ("Select the cells that make the pattern."));
}

static const char *
describe_links (NfTechnique technique)
{
  if (technique == NF_TECHNIQUE_X_CHAIN)
    return _ ("Keep to one digit. Erase takes a link back.");
  if (technique == NF_TECHNIQUE_XY_CHAIN)
    return _ ("Give both notes of each cell in turn. Erase takes a link back.");
  if (technique == NF_TECHNIQUE_GROUPED_AIC)
    return _ (
        "For a group, select all its cells before you press the digit. Erase takes a link back.");
  if (technique == NF_TECHNIQUE_ALS_AIC)
    return _ (
        "To pass through a set, give the digit that it loses and then one that it must hold, each with all its cells in the set. Erase takes a link back.");
  return _ ("You can also right-click a note. Erase takes a link back.");
}

const char *
nf_practice_state_ways (const NfPracticeState *state, NfPen *pen)
{
  if (state->patterns == NULL && state->chain != NULL)
    return describe_links (state->exercise->technique);
  if (state->patterns == NULL
      && nf_technique_info (state->exercise->technique)->family == NF_FAMILY_FORCING)
    return _ ("Select every cell that your reasoning passes through. Erase starts again.");
  if (state->patterns == NULL && state->exercise->technique == NF_TECHNIQUE_EXOCET)
    return _ ("Its two base cells are enough. Erase starts again.");
  if (state->patterns == NULL)
    return _ ("A click or Space selects a cell, or lets it go. Erase starts again.");
  return pen->notes ? _ ("You can also right-click the note. To enter a digit, switch Notes off.")
                    : _ ("To remove a note, switch Notes on, or right-click the note.");
}

static const char *
describe_refusal (const NfPracticeState *state)
{
  switch (state->refusal)
    {
    case NF_CHAIN_SCATTERED:
      return _ ("The cells of a group have to share a row, column or box.");
    case NF_CHAIN_NOT_STRONG:
      return _ (
          "That is no strong link: it could be false along with the last one. Try another, or erase the last.");
    case NF_CHAIN_NOT_WEAK:
      return _ (
          "That is no weak link: it could be true along with the last one. Try another, or erase the last.");
    case NF_CHAIN_OTHER_KIND:
      return _ ("That is sound, but it belongs to another kind of chain. Try another.");
    case NF_CHAIN_IDLE:
      return _ ("The links are sound, but no note conflicts with both ends. Go on, or erase some.");
    case NF_CHAIN_TOO_PLAIN:
      return state->exercise->technique == NF_TECHNIQUE_ALS_AIC
                 ? _ ("That chain works, but this exercise asks for one through a set.")
                 : _ ("That chain works, but this exercise asks for one with a group.");
    case NF_CHAIN_SOUND:
      break;
    }
  g_return_val_if_reached (NULL);
}

static char *
describe_wrong (NfAttempt attempt)
{
  /* Translators: in these, a cell such as r4c2, and a digit. */
  return g_strdup_printf (attempt.is_entered ? _ ("Wrong: %s cannot be %d. Try again.")
                                             : _ ("Wrong: %s has to keep its %d. Try again."),
                          nf_cell_name (attempt.candidate.cell).text, attempt.candidate.digit);
}

static char *
describe_true (const NfPracticeState *state)
{
  const NfAttempt attempt = state->attempt;

  if (state->patterns != NULL && nf_step_has_pattern_to_show (state->patterns->pdata[0]))
    return g_strdup (
        _ ("True, but what you showed does not prove it. Try again, or erase to show another."));
  return g_strdup_printf (
      attempt.is_entered ? _ ("True, %s is %d, but that needs another technique. Try again.")
                         : _ ("True, %s is not %d, but that needs another technique. Try again."),
      nf_cell_name (attempt.candidate.cell).text, attempt.candidate.digit);
}

static char *
describe_event (const NfPracticeState *state, NfPen *pen)
{
  const NfCandidate tried = state->attempt.candidate;

  switch (state->event)
    {
    case NF_PRACTICE_ASKED:
      return describe_task (state, pen);
    case NF_PRACTICE_NUDGED:
      return nf_nudges_text (&state->nudges[state->n_nudges_given - 1], 1);
    case NF_PRACTICE_NO_SUCH_NOTE:
      return g_strdup_printf (_ ("%s has no note %d. Choose one of its notes."),
                              nf_cell_name (tried.cell).text, tried.digit);
    case NF_PRACTICE_WRONG:
      return describe_wrong (state->attempt);
    case NF_PRACTICE_TRUE_OTHERWISE:
      return describe_true (state);
    case NF_PRACTICE_UNPROVEN:
      return g_strdup (
          has_selection (pen)
              ? _ ("Now show why: select the cells that make the pattern, then choose Done.")
              : _ ("Now show why: select the cells that make the pattern."));
    case NF_PRACTICE_NO_PATTERN:
      return g_strdup (_ (
          "Those cells make no such pattern, or none that rules anything out. Change them, and try again."));
    case NF_PRACTICE_CHAIN_REFUSED:
      return g_strdup (describe_refusal (state));
    case NF_PRACTICE_SOLVED:
      return g_strdup (state->aided ? _ ("Right.") : _ ("Right, and unaided."));
    case NF_PRACTICE_SHOWN:
      break;
    }
  return nf_step_claim (state->step);
}

void
nf_practice_state_describe (const NfPracticeState *state, NfPen *pen, NfAidPage *page)
{
  const int earlier_nudges = state->n_nudges_given - (state->event == NF_PRACTICE_NUDGED ? 1 : 0);
  g_autofree char *reason =
      state->step != NULL ? nf_step_reason (state->step, &state->exercise->position) : NULL;

  page->title = g_strdup (nf_technique_name (state->exercise->technique));
  page->text = describe_event (state, pen);
  page->step = state->step;
  page->position = &state->exercise->position;
  if (earlier_nudges > 0 && state->step == NULL)
    page->detail = nf_nudges_text (state->nudges, earlier_nudges);
  if (state->chain != NULL && nf_own_chain_last (state->chain) != NULL)
    page->sketch = state->chain;

  if (state->event == NF_PRACTICE_ASKED)
    page->spoken = g_strjoin ("\n", page->title, page->text, NULL);
  else if (state->event == NF_PRACTICE_SHOWN)
    page->spoken = g_steal_pointer (&reason);
  else
    page->spoken = g_strjoin ("\n", page->text, reason, NULL);
}
