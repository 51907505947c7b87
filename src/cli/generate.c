#include "cli/command.h"
#include "cli/output.h"
#include "cli/technique-list.h"
#include "formats/writer.h"
#include "generate/series.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  PROGRESS_MICROSECONDS = 100 * 1000
};

/* The options as typed; NULL where one is not given. */
typedef struct
{
  char *difficulty;
  char *technique;
  char *symmetry;
  char *count;
  char *seed;
  gboolean exercise;
} GenerateCall;

static void
generate_call_clear (GenerateCall *call)
{
  g_free (call->difficulty);
  g_free (call->technique);
  g_free (call->symmetry);
  g_free (call->count);
  g_free (call->seed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GenerateCall, generate_call_clear)

static int
fetch_tenths (const GMatchInfo *match, int group)
{
  g_autofree char *number = g_match_info_fetch (match, group);

  return (int) (10 * g_ascii_strtod (number, NULL) + 0.5);
}

static gboolean
parse_difficulty (const char *text, NfPuzzleSpec *spec)
{
  g_autoptr (GRegex) range =
      g_regex_new ("^([0-9]{1,3}(?:\\.[0-9]0*)?)(?: *[-–] *((?1)))?$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_EXTREME; level++)
    if (g_ascii_strcasecmp (text, nf_level_id (level)) == 0)
      {
        spec->min_difficulty = nf_puzzle_spec_for_level (level).min_difficulty;
        spec->max_difficulty = nf_puzzle_spec_for_level (level).max_difficulty;
        return TRUE;
      }

  if (g_regex_match (range, text, 0, &match))
    {
      spec->min_difficulty = fetch_tenths (match, 1);
      spec->max_difficulty = fetch_tenths (match, g_match_info_get_match_count (match) - 1);
      if (spec->min_difficulty <= spec->max_difficulty)
        return TRUE;
    }
  nf_command_fail (
      _ ("--difficulty: “%s” is not easy, medium, hard, expert, extreme, or a rising range such as 4.0-4.5"),
      text);
  return FALSE;
}

static gboolean
parse_symmetry (const char *text, NfSymmetry *symmetry)
{
  static const char *const ids[] = {
    [NF_SYMMETRY_NONE] = "none",
    [NF_SYMMETRY_ROTATIONAL] = "rotational",
    [NF_SYMMETRY_MIRROR] = "mirror",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    if (g_str_equal (text, ids[i]))
      {
        *symmetry = i;
        return TRUE;
      }
  nf_command_fail (_ ("--symmetry: “%s” is not none, rotational or mirror"), text);
  return FALSE;
}

static gboolean
parse_technique (char *text, NfTechnique *technique)
{
  NfTechniqueSet named = 0;

  if (!nf_parse_techniques ("--technique", (char *[]){ text, NULL }, &named))
    return FALSE;

  *technique = nf_techniques_next (named, NF_TECHNIQUE_NONE);
  if (named == nf_technique_bit (*technique))
    return TRUE;

  nf_command_fail (_ ("--technique: “%s” is several techniques; name one, such as %s"), text,
                   nf_technique_info (*technique)->id);
  return FALSE;
}

static gboolean
parse_spec (const GenerateCall *call, NfPuzzleSpec *spec)
{
  g_autoptr (GError) error = NULL;
  NfTechnique technique = NF_TECHNIQUE_NONE;

  if (call->exercise && (call->technique == NULL || call->difficulty != NULL))
    {
      nf_command_fail (_ ("--exercise needs --technique, and takes no --difficulty"));
      return FALSE;
    }
  if (call->technique != NULL && !parse_technique (call->technique, &technique))
    return FALSE;

  *spec = call->exercise            ? nf_puzzle_spec_for_exercise (technique)
          : call->technique != NULL ? nf_puzzle_spec_for_technique (technique)
                                    : nf_puzzle_spec_for_level (NF_LEVEL_MEDIUM);
  if ((call->difficulty != NULL && !parse_difficulty (call->difficulty, spec))
      || (call->symmetry != NULL && !parse_symmetry (call->symmetry, &spec->symmetry)))
    return FALSE;
  if (nf_puzzle_spec_narrow (spec, &error))
    return TRUE;

  nf_command_fail ("%s", error->message);
  return FALSE;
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
      {
        g_autofree char *count = nf_format_count (number);

        /* Translators: the argument is the puzzle’s number. */
        nf_progress_show (_ ("Making puzzle %s…"), count);
      }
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
nf_command_generate (int argc, char **argv)
{
  g_auto (GenerateCall) call = { 0 };
  guint64 count = 1;
  guint64 seed = nf_random_seed ();
  NfPuzzleSpec spec;
  const GOptionEntry options[] = {
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &call.difficulty,
      N_ ("easy, medium (the default), hard, expert, extreme, or a range such as 4.0-4.5"), "D" },
    { "technique", 0, 0, G_OPTION_ARG_STRING, &call.technique,
      N_ ("The hardest technique that each puzzle needs, such as x-wing"), N_ ("ID") },
    { "exercise", 0, 0, G_OPTION_ARG_NONE, &call.exercise,
      N_ ("Print games at a position where the technique applies"), NULL },
    { "symmetry", 0, 0, G_OPTION_ARG_STRING, &call.symmetry,
      N_ ("none, rotational or mirror (by default rotational, or none with a technique)"), "S" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &call.count, N_ ("Make N puzzles"), N_ ("N") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &call.seed,
      N_ ("Make the same puzzles whenever this number is given"), N_ ("N") },
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_command_parse (argc, argv, _ ("Make new puzzles, by difficulty or by technique"), options,
                         NULL)
      || !parse_spec (&call, &spec)
      || !nf_command_parse_number ("--count", call.count, 0, G_MAXUINT64, &count)
      || !nf_command_parse_number ("--seed", call.seed, 0, G_MAXUINT64, &seed))
    return NF_EXIT_ERROR;

  return print_series (&spec, seed, count);
}
