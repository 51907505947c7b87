#include "cli/command.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "diagnosis/diagnosis.h"
#include "logic/logic.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
show_progress (NfProgress *progress, guint64 number)
{
  if (!nf_progress_is_due (progress))
    return;

  g_autofree char *count = nf_format_count (number);

  (void) fflush (stdout);
  /* Translators: the argument is the puzzle’s number. */
  nf_progress_show (progress, _ ("Rating puzzle %s…"), count);
}

static NfExitStatus
print_word (NfProgress *progress, const char *word, NfExitStatus status)
{
  nf_progress_hide (progress);
  puts (word);
  return status;
}

static NfExitStatus
rate_puzzle (const NfPuzzle *puzzle, guint64 number, gpointer user_data)
{
  NfProgress *progress = user_data;
  NfRating rating;

  if (puzzle == NULL || ferror (stdout))
    return print_word (progress, "invalid", NF_EXIT_ERROR);

  g_autoptr (NfVerdict) verdict = nf_judge (puzzle, NULL);

  if (verdict->kind != NF_VERDICT_UNIQUE)
    return print_word (progress, verdict->kind == NF_VERDICT_MULTIPLE ? "multiple" : "none",
                       NF_EXIT_NOT_UNIQUE);

  show_progress (progress, number);
  nf_logic_rate (puzzle, NULL, &rating, NULL);
  nf_progress_hide (progress);
  /* Scripts read this, so the decimal point is not the locale's. */
  printf ("%d.%d\t%s\n", rating.difficulty / 10, rating.difficulty % 10,
          rating.technique != NF_TECHNIQUE_NONE ? nf_technique_info (rating.technique)->id : "-");
  return NF_EXIT_OK;
}

NfExitStatus
nf_command_rate (int argc, char **argv)
{
  g_auto (GStrv) files = NULL;
  NfProgress progress;

  if (!nf_command_parse (argc, argv, _ ("Print each puzzle’s difficulty and hardest technique"),
                         NULL, &files))
    return NF_EXIT_ERROR;

  nf_progress_init (&progress);
  return nf_for_each_puzzle (files, rate_puzzle, &progress);
}
