#include "review/review.h"
#include "cli/command.h"
#include "cli/json-output.h"
#include "storage/kept-game.h"
#include "words/numbers.h"
#include "words/review-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const char *const verdict_ids[] = {
  [NF_JUDGED_DEDUCED] = "deduced",
  [NF_JUDGED_LEAP] = "leap",
  [NF_JUDGED_MISTAKE] = "mistake",
};

static const char *const moment_ids[] = {
  [NF_MOMENT_STALL] = "stall", [NF_MOMENT_MISTAKE] = "mistake", [NF_MOMENT_HINT] = "hint",
  [NF_MOMENT_LEAP] = "leap",   [NF_MOMENT_DETOUR] = "detour",
};

static void
set_technique (JsonObject *json, const char *key, const NfStep *step)
{
  if (step != NULL)
    json_object_set_string_member (json, key, nf_technique_info (step->technique)->id);
}

static void
set_place (JsonObject *json, NfCandidate digit)
{
  json_object_set_array_member (json, "place", nf_json_candidates (&digit, 1));
}

/* @previous is when the digit before was entered. */
static void
print_digit_as_json (const NfReviewedMove *move, int previous)
{
  g_autoptr (JsonObject) json = json_object_new ();

  json_object_set_int_member (json, "move", move->number);
  set_place (json, move->candidate);
  json_object_set_string_member (json, "verdict", verdict_ids[move->judgement]);
  set_technique (json, "technique", move->proof.step);
  if (move->easier.step != NULL)
    {
      JsonObject *easier = json_object_new ();

      set_place (easier, move->easier_digit);
      set_technique (easier, "technique", move->easier.step);
      json_object_set_object_member (json, "easier", easier);
    }
  if (move->was_undone)
    json_object_set_boolean_member (json, "undone", TRUE);
  if (move->clock != NF_NO_TIME && previous != NF_NO_TIME)
    json_object_set_int_member (json, "seconds", MAX (move->clock - previous, 0));
  if (move->clock != NF_NO_TIME)
    json_object_set_boolean_member (json, "helped", move->helped);
  nf_json_print (json);
}

static void
print_digit (const NfReviewedMove *move)
{
  g_autofree char *clock = move->clock != NF_NO_TIME ? nf_format_clock (move->clock) : NULL;
  g_autofree char *text = nf_reviewed_move_text (move);

  if (clock != NULL)
    printf ("%4u %7s  %s\n", move->number, clock, text);
  else
    printf ("%4u  %s\n", move->number, text);
}

static void
print_summary_as_json (const NfReview *review)
{
  g_autoptr (JsonObject) json = json_object_new ();
  JsonArray *moments = json_array_new ();

  json_object_set_boolean_member (json, "finished", review->is_finished);
  if (review->seconds != NF_NO_TIME)
    json_object_set_int_member (json, "seconds", review->seconds);
  if ((review->help & NF_HELP_UNKNOWN) == 0)
    {
      json_object_set_boolean_member (json, "unaided", review->help == NF_HELP_NONE);
      json_object_set_int_member (json, "hints", review->hints);
    }
  json_object_set_int_member (json, "mistakes", review->mistakes);
  set_technique (json, "hardest", review->hardest != NULL ? review->hardest->proof.step : NULL);
  for (const NfMoment *moment = review->moments; moment < review->moments + review->n_moments;
       moment++)
    {
      JsonObject *item = json_object_new ();

      json_object_set_string_member (item, "kind", moment_ids[moment->kind]);
      json_object_set_int_member (item, "move", nf_review_get_move (review, moment->index)->number);
      set_technique (item, "technique", moment->shown.step);
      json_array_add_object_element (moments, item);
    }
  json_object_set_array_member (json, "moments", moments);
  nf_json_print (json);
}

static void
print_summary (const NfReview *review)
{
  g_autofree char *summary = nf_review_summary (review);

  printf ("\n%s\n", summary);
  for (const NfMoment *moment = review->moments; moment < review->moments + review->n_moments;
       moment++)
    {
      g_autofree char *title = nf_moment_title (review, moment);
      g_autofree char *text = nf_moment_text (review, moment);

      printf ("\n%4u  %s\n      %s\n", nf_review_get_move (review, moment->index)->number, title,
              text);
    }
}

static void
print_review (const NfReview *review, int start, gboolean json)
{
  int previous = start;

  for (guint i = 0; i < review->moves->len; i++)
    {
      const NfReviewedMove *move = nf_review_get_move (review, i);

      if (move->claim != NF_CLAIM_DIGIT)
        continue;
      if (json)
        print_digit_as_json (move, previous);
      else
        print_digit (move);
      previous = move->clock;
    }
  (json ? print_summary_as_json : print_summary) (review);
}

NfExitStatus
nf_command_review (NfCall *call)
{
  gboolean json = FALSE, reveals = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print a line of JSON for each digit"), NULL },
    { "reveal", 0, 0, G_OPTION_ARG_NONE, &reveals,
      N_ ("In an unfinished game, also name digits that have yet to be found"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  if (call->files != NULL && g_strv_length (call->files) > 1)
    return nf_command_fail (_ ("this command takes one game’s game.ini"));

  const char *name =
      call->files == NULL || g_str_equal (call->files[0], "-") ? "/dev/stdin" : call->files[0];
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, &error);

  if (contents == NULL)
    return nf_command_fail ("%s", error->message);

  g_autoptr (NfKeptGame) game = nf_kept_game_read (contents);
  g_autofree char *shown_name = g_filename_display_name (name);

  if (game == NULL)
    return nf_command_fail (
        _ ("“%s” is not a kept game’s game.ini, or is damaged, or is from a later version"),
        shown_name);

  g_autoptr (NfReview) review = nf_review_make (game->history, reveals, NULL);
  const guint start = review->moves->len > 0 ? nf_review_get_move (review, 0)->number - 1 : 0;

  print_review (review, nf_history_get_time (game->history, start), json);
  return review->kind == NF_VERDICT_UNIQUE ? NF_EXIT_OK : NF_EXIT_NOT_UNIQUE;
}
