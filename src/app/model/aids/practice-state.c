#include "app/model/aids/practice-state.h"

#include "words/names.h"
#include "words/nudge-text.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

static const char *
describe_task (const NfExercise *exercise, NfPen *pen)
{
  if (nf_pen_get_colour (pen) != 0)
    return _ ("Colour what you like. Put the colour down to answer.");
  if (nf_exercise_asks_for_digit (exercise))
    return nf_pen_takes_notes (pen)
               ? _ ("Switch Notes off, and enter a digit that this technique proves.")
               : _ (
                   "Enter a digit that this technique proves: select the cell, then press the digit.");
  return nf_pen_takes_notes (pen)
             ? _ (
                 "Remove a note that this technique rules out: select the cell, then press the digit.")
             : _ ("Switch Notes on, and remove a note that this technique rules out.");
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
describe_true (NfAttempt attempt)
{
  return g_strdup_printf (
      attempt.is_entered ? _ ("True, %s is %d, but that needs another technique. Try again.")
                         : _ ("True, %s is not %d, but that needs another technique. Try again."),
      nf_cell_name (attempt.candidate.cell).text, attempt.candidate.digit);
}

char *
nf_practice_state_text (const NfPracticeState *state, NfPen *pen)
{
  const NfCandidate tried = state->attempt.candidate;

  switch (state->event)
    {
    case NF_PRACTICE_ASKED:
      return g_strdup (describe_task (state->exercise, pen));
    case NF_PRACTICE_NUDGED:
      return nf_nudges_text (&state->nudges[state->n_nudges_given - 1], 1);
    case NF_PRACTICE_NO_SUCH_NOTE:
      return g_strdup_printf (_ ("%s has no note %d. Choose one of its notes."),
                              nf_cell_name (tried.cell).text, tried.digit);
    case NF_PRACTICE_WRONG:
      return describe_wrong (state->attempt);
    case NF_PRACTICE_TRUE_OTHERWISE:
      return describe_true (state->attempt);
    case NF_PRACTICE_SOLVED:
      return g_strdup (state->aided ? _ ("Right.") : _ ("Right, and unaided."));
    case NF_PRACTICE_SHOWN:
      break;
    }
  return nf_step_claim (state->step);
}

char *
nf_practice_state_earlier_nudges (const NfPracticeState *state)
{
  const int count = state->n_nudges_given - (state->event == NF_PRACTICE_NUDGED ? 1 : 0);

  return count > 0 && state->step == NULL ? nf_nudges_text (state->nudges, count) : NULL;
}

char *
nf_practice_state_spoken (const NfPracticeState *state, NfPen *pen)
{
  g_autofree char *text = nf_practice_state_text (state, pen);
  g_autofree char *reason =
      state->step != NULL ? nf_step_reason (state->step, &state->exercise->position) : NULL;

  if (state->event == NF_PRACTICE_ASKED)
    return g_strjoin ("\n", nf_technique_name (state->exercise->technique), text, NULL);
  if (state->event == NF_PRACTICE_SHOWN)
    return g_steal_pointer (&reason);
  return g_strjoin ("\n", text, reason, NULL);
}
