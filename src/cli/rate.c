#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "diagnosis/diagnosis.h"
#include "logic/logic.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

static void
show_progress (guint64 number)
{
  if (!nf_progress_is_due ())
    return;

  g_autofree char *count = nf_format_count (number);

  /* Translators: the argument is the puzzle’s number. */
  nf_progress_show (_ ("Rating puzzle %s…"), count);
}

static NfExitStatus
rate_puzzle (const NfInputItem *item, gpointer unused)
{
  const NfPuzzle *puzzle = &item->record->game.puzzle;
  NfRating rating;
  g_autoptr (NfVerdict) verdict = nf_judge (puzzle, NULL);

  if (verdict->kind != NF_VERDICT_UNIQUE)
    {
      nf_print ("%s\n", verdict->kind == NF_VERDICT_MULTIPLE ? "multiple" : "none");
      return NF_EXIT_NOT_UNIQUE;
    }

  show_progress (item->number);
  nf_logic_rate (puzzle, NULL, &rating, NULL);
  /* Scripts read this, so the decimal point is not the locale's. */
  nf_print ("%d.%d\t%s\n", rating.difficulty / 10, rating.difficulty % 10,
            rating.technique != NF_TECHNIQUE_NONE ? nf_technique_info (rating.technique)->id : "-");
  return NF_EXIT_OK;
}

NfExitStatus
nf_command_rate (int argc, char **argv)
{
  const GOptionEntry options[] = { nf_threads_option (), G_OPTION_ENTRY_NULL };
  g_auto (GStrv) files = NULL;

  if (!nf_command_parse (argc, argv, _ ("Print each puzzle’s difficulty and hardest technique"),
                         options, &files))
    return NF_EXIT_ERROR;
  return nf_read_input (files, &(NfInputHandlers){ rate_puzzle, .says_invalid = TRUE }, NULL);
}
