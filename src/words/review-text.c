#include "words/review-text.h"

#include "words/game-text.h"
#include "words/names.h"
#include "words/numbers.h"
#include "words/phrase.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

const char *
nf_help_name (NfHelp help)
{
  if ((help & NF_HELP_SECOND_TRY) != 0)
    return _ ("Second try");
  if ((help & NF_HELP_SOLUTION) != 0)
    return _ ("Solution seen");
  if ((help & NF_HELP_HINT) != 0)
    return _ ("With hints");
  if ((help & NF_HELP_CHECK) != 0)
    return _ ("With checks");
  if ((help & NF_HELP_HEAD_START) != 0)
    return _ ("Begun elsewhere");
  return help == NF_HELP_NONE ? _ ("Unaided") : NULL;
}

/* (transfer full): "12:03 · 2 hints · 1 mistake". */
static char *
list_counts (const NfReview *review)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const NfHelp other_help = review->help & ~NF_HELP_HINT;

  if (review->seconds != NF_NO_TIME)
    g_ptr_array_add (parts, nf_format_clock (review->seconds));
  if (review->hints > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%u hint", "%u hints", review->hints), review->hints));
  if ((review->hints == 0 || other_help != NF_HELP_NONE) && nf_help_name (other_help) != NULL)
    g_ptr_array_add (parts, g_strdup (nf_help_name (other_help)));
  g_ptr_array_add (parts,
                   review->mistakes == 0
                       ? g_strdup (_ ("No mistakes"))
                       : g_strdup_printf (ngettext ("%u mistake", "%u mistakes", review->mistakes),
                                          review->mistakes));
  return g_strjoinv (" · ", (GStrv) parts->pdata);
}

char *
nf_review_summary (const NfReview *review)
{
  if (review->kind == NF_VERDICT_NONE || review->kind == NF_VERDICT_CLASH)
    return g_strdup (_ ("The clues have no solution, so no move can be judged."));

  g_autofree char *counts = list_counts (review);
  GString *text = g_string_new (counts);
  const gboolean is_recorded = (review->help & NF_HELP_UNKNOWN) == 0;

  if (review->hardest != NULL)
    {
      g_autofree char *outcome = nf_reviewed_move_outcome (review->hardest);

      nf_say_break (text);
      nf_say (text,
              /* Translators: a technique, and a move such as "r4c2 = 3" */
              is_recorded ? _ ("The hardest that you found unaided: %s, for %s.")
                          /* Translators: a technique, and a move such as "r4c2 = 3" */
                          : _ ("The hardest move: %s, for %s."),
              nf_technique_name (review->hardest->proof.step->technique), outcome);
    }
  if (!is_recorded)
    {
      nf_say_break (text);
      nf_say (text, _ ("This game began before times, help and undone mistakes were recorded."));
    }
  return g_string_free (text, FALSE);
}

char *
nf_reviewed_move_outcome (const NfReviewedMove *move)
{
  const NfGame *before = &move->before.game, *after = &move->after.game;

  if (move->claim != NF_CLAIM_NONE)
    return g_strdup_printf ("%s %s %d", nf_cell_name (move->candidate.cell).text,
                            move->claim == NF_CLAIM_DIGIT ? "=" : "≠", move->candidate.digit);
  if (move->before.clock_start != move->after.clock_start)
    return g_strdup (_ ("Started again"));
  if (!nf_grid_equal (&before->entries, &after->entries))
    return g_strdup (_ ("Digits changed"));
  return g_strdup (nf_game_equal (before, after) ? _ ("Colours or clues changed")
                                                 : _ ("Notes changed"));
}

static void
say_how_long (GString *text, const NfReviewedMove *move)
{
  g_autofree char *time = nf_format_clock (move->stood_seconds);

  if (move->stands)
    nf_say (text, _ ("It is still there."));
  else if (move->stood_seconds != NF_NO_TIME)
    nf_say (text,
            /* Translators: a time such as 2:10 */
            move->was_undone ? _ ("It stood for %s, until you undid it.") : _ ("It stood for %s."),
            time);
  else if (move->stood_moves == 0)
    nf_say (text, _ ("You took it back at once."));
  else
    nf_say (
        text,
        ngettext ("It stood for %u more move.", "It stood for %u more moves.", move->stood_moves),
        move->stood_moves);
}

static void
say_judgement (GString *text, const NfReviewedMove *move)
{
  g_autofree char *outcome = nf_reviewed_move_outcome (move);

  switch (move->judgement)
    {
    case NF_JUDGED_DEDUCED:
      /* Translators: a move such as "r4c2 = 3", and a technique */
      nf_say (text, _ ("%s follows by %s."), outcome,
              nf_technique_name (move->proof.step->technique));
      break;
    case NF_JUDGED_LEAP:
      /* Translators: a move such as "r4c2 = 3" */
      nf_say (text, _ ("%s was right, but no pattern or chain on the board proved it yet."),
              outcome);
      break;
    case NF_JUDGED_MISTAKE:
      /* Translators: a move such as "r4c2 = 3" */
      nf_say (text, _ ("%s was a mistake."), outcome);
      say_how_long (text, move);
      break;
    }
  if (move->helped && move->judgement != NF_JUDGED_MISTAKE)
    nf_say (text, _ ("You had help."));
  if (move->easier.step != NULL)
    /* Translators: a cell, a digit, a technique */
    nf_say (text, _ ("An easier digit was open: %s = %d, by %s."),
            nf_cell_name (move->easier_digit.cell).text, move->easier_digit.digit,
            nf_technique_name (move->easier.step->technique));
}

char *
nf_reviewed_move_text (const NfReviewedMove *move)
{
  if (move->claim == NF_CLAIM_NONE)
    return nf_reviewed_move_outcome (move);

  GString *text = g_string_new (NULL);

  say_judgement (text, move);
  return g_string_free (text, FALSE);
}

char *
nf_moment_title (const NfReview *review, const NfMoment *moment)
{
  const NfReviewedMove *move = nf_review_get_move (review, moment->index);
  const NfFactId cell = nf_cell_name (move->candidate.cell);
  g_autofree char *waited = nf_format_clock (move->waited);

  switch (moment->kind)
    {
    case NF_MOMENT_STALL:
      /* Translators: a time such as 2:10 */
      return g_strdup_printf (_ ("Stalled for %s"), waited);
    case NF_MOMENT_MISTAKE:
      return g_strdup_printf (_ ("A mistake in %s"), cell.text);
    case NF_MOMENT_HINT:
      if (moment->shown.step == NULL)
        return g_strdup (_ ("A hint"));
      /* Translators: a technique */
      return g_strdup_printf (_ ("A hint: %s"), nf_technique_name (moment->shown.step->technique));
    case NF_MOMENT_LEAP:
      /* Translators: a cell that got its right digit before that could be deduced */
      return g_strdup_printf (_ ("A leap in %s"), cell.text);
    case NF_MOMENT_DETOUR:
      return g_strdup (_ ("A single was waiting"));
    }
  g_return_val_if_reached (NULL);
}

static void
say_easiest (GString *text, const NfStep *step)
{
  if (step == NULL)
    return;

  g_autofree char *outcome = nf_step_outcome (step);

  /* Translators: a technique, and its outcome such as "r4c2 = 3" */
  nf_say (text, _ ("The easiest way on was %s: %s."), nf_step_title (step), outcome);
}

char *
nf_moment_text (const NfReview *review, const NfMoment *moment)
{
  const NfReviewedMove *move = nf_review_get_move (review, moment->index);
  g_autofree char *outcome = nf_reviewed_move_outcome (move);
  g_autofree char *why = moment->reason != NULL ? nf_reason_text (moment->reason) : NULL;
  GString *text = g_string_new (NULL);

  switch (moment->kind)
    {
    case NF_MOMENT_STALL:
      if (!nf_cells_is_empty (moment->wrong))
        nf_say (text, _ ("A mistake was on the board then."));
      say_easiest (text, moment->shown.step);
      nf_say (text,
              /* Translators: a move such as "r4c2 = 3" */
              move->helped ? _ ("With help, you went on with %s.") : _ ("You went on with %s."),
              outcome);
      break;
    case NF_MOMENT_MISTAKE:
      if (why != NULL)
        nf_say (text, "%s", why);
      say_how_long (text, move);
      say_easiest (text, moment->shown.step);
      break;
    case NF_MOMENT_HINT:
      nf_say (text, _ ("You asked for a hint here."));
      say_easiest (text, moment->shown.step);
      break;
    case NF_MOMENT_LEAP:
    case NF_MOMENT_DETOUR:
      say_judgement (text, move);
      if (move->easier.step == NULL)
        say_easiest (text, moment->shown.step);
      break;
    }
  return g_string_free (text, FALSE);
}
