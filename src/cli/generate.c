#include "cli/options.h"
#include "cli/output.h"
#include "formats/writer.h"
#include "generate/series.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  PROGRESS_MICROSECONDS = 100 * 1000,
  NOT_GIVEN = -1,
};

static int
fetch_tenths (const GMatchInfo *match, int group)
{
  g_autofree char *number = g_match_info_fetch (match, group);

  return (int) (10 * g_ascii_strtod (number, NULL) + 0.5);
}

static gboolean
read_difficulty (const char *text, gpointer value, GError **error)
{
  NfPuzzleSpec *spec = value;
  g_autoptr (GRegex) range =
      g_regex_new ("^([0-9]{1,3}(?:\\.[0-9]0*)?)(?: *[-–] *((?1)))?$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_EXTREME; level++)
    if (g_ascii_strcasecmp (text, nf_level_id (level)) == 0)
      {
        *spec = nf_puzzle_spec_for_level (level);
        return TRUE;
      }

  if (g_regex_match (range, text, 0, &match))
    {
      spec->min_difficulty = fetch_tenths (match, 1);
      spec->max_difficulty = fetch_tenths (match, g_match_info_get_match_count (match) - 1);
      if (spec->min_difficulty <= spec->max_difficulty)
        return TRUE;
    }
  return nf_option_fail (
      error,
      _ ("“%s” is not easy, medium, hard, expert, extreme, or a rising range such as 4.0-4.5"),
      text);
}

static gboolean
read_symmetry (const char *text, gpointer symmetry, GError **error)
{
  static const char *const ids[] = { [NF_SYMMETRY_NONE] = "none",
                                     [NF_SYMMETRY_ROTATIONAL] = "rotational",
                                     [NF_SYMMETRY_MIRROR] = "mirror",
                                     NULL };

  return nf_read_id (text, ids, symmetry, error);
}

static gboolean
read_technique (const char *text, gpointer value, GError **error)
{
  NfTechnique *technique = value;
  NfTechniqueSet named = 0;

  if (!nf_read_techniques (text, &named, error))
    return FALSE;
  *technique = nf_techniques_next (named, NF_TECHNIQUE_NONE);
  return named == nf_technique_bit (*technique)
         || nf_option_fail (error, _ ("“%s” is several techniques; name one, such as %s"), text,
                            nf_technique_info (*technique)->id);
}

/* Whoever reads the output has all that was made, for as long as the next one takes. */
static void
wait_for_puzzle (NfSeries *series, guint64 number)
{
  if (nf_series_wait (series, 0))
    return;

  nf_output_flush ();
  do
    if (nf_progress_is_due ())
      /* Translators: the argument is the puzzle’s number. */
      nf_progress_show (_ ("Making puzzle %s…"), nf_count_text (number).text);
  while (!nf_series_wait (series, PROGRESS_MICROSECONDS));
  nf_progress_hide ();
}

static NfExitStatus
print_series (const NfPuzzleSpec *spec, guint64 seed, guint64 count)
{
  g_autoptr (NfSeries) series = nf_series_new (spec, seed, count, nf_command_count_threads ());

  for (guint64 i = 0; i < count && !ferror (stdout); i++)
    {
      g_autoptr (GError) error = NULL;
      NfGenerated made;

      wait_for_puzzle (series, i + 1);
      if (!nf_series_take (series, &made, NULL, &error))
        return nf_command_fail ("%s", error->message);

      g_autofree char *line = spec->is_exercise ? nf_write_game_line (&made.game) : NULL;

      puts (line != NULL ? line : nf_grid_to_line (&made.game.puzzle.clues).text);
    }
  return NF_EXIT_OK;
}

NfExitStatus
nf_command_generate (NfCall *call)
{
  NfPuzzleSpec range = { .min_difficulty = NOT_GIVEN };
  NfTechnique technique = NF_TECHNIQUE_NONE;
  gboolean is_exercise = FALSE;
  int symmetry = NOT_GIVEN;
  guint64 count = 1;
  guint64 seed = nf_random_seed ();
  g_autoptr (GError) error = NULL;
  const GOptionEntry options[] = {
    nf_option ("difficulty", read_difficulty, &range,
               N_ ("easy, medium (the default), hard, expert, extreme, or a range such as 4.0-4.5"),
               "D"),
    nf_option ("technique", read_technique, &technique,
               N_ ("The hardest technique that each puzzle needs, such as x-wing"), N_ ("ID")),
    { "exercise", 0, 0, G_OPTION_ARG_NONE, &is_exercise,
      N_ ("Print games at a position where the technique applies"), NULL },
    nf_option ("symmetry", read_symmetry, &symmetry,
               N_ ("none, rotational or mirror (by default rotational, or none with a technique)"),
               "S"),
    nf_option ("count", nf_read_number, &count, N_ ("Make N puzzles"), N_ ("N")),
    nf_option ("seed", nf_read_number, &seed,
               N_ ("Make the same puzzles whenever this number is given"), N_ ("N")),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  if (is_exercise && (technique == NF_TECHNIQUE_NONE || range.min_difficulty != NOT_GIVEN))
    return nf_command_fail (_ ("--exercise needs --technique, and takes no --difficulty"));

  NfPuzzleSpec spec = is_exercise                      ? nf_puzzle_spec_for_exercise (technique)
                      : technique != NF_TECHNIQUE_NONE ? nf_puzzle_spec_for_technique (technique)
                                                       : nf_puzzle_spec_for_level (NF_LEVEL_MEDIUM);

  if (range.min_difficulty != NOT_GIVEN)
    {
      spec.min_difficulty = range.min_difficulty;
      spec.max_difficulty = range.max_difficulty;
    }
  if (symmetry != NOT_GIVEN)
    spec.symmetry = symmetry;
  if (!nf_puzzle_spec_narrow (&spec, &error))
    return nf_command_fail ("%s", error->message);
  return print_series (&spec, seed, count);
}
