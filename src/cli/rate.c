#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "diagnosis/diagnosis.h"
#include "logic/logic.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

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

  if (nf_progress_is_due ())
    /* Translators: the argument is the puzzle’s number. */
    nf_progress_show (_ ("Rating puzzle %s…"), nf_count_text (item->number).text);
  nf_logic_rate (puzzle, NULL, &rating, NULL);
  /* Scripts read this, so the decimal point is not the locale's. */
  nf_print ("%d.%d\t%s\n", rating.difficulty / 10, rating.difficulty % 10,
            rating.technique != NF_TECHNIQUE_NONE ? nf_technique_info (rating.technique)->id : "-");
  return NF_EXIT_OK;
}

NfExitStatus
nf_command_rate (NfCall *call)
{
  const GOptionEntry options[] = { nf_threads_option (), G_OPTION_ENTRY_NULL };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  return nf_read_input (call->files, &(NfInputHandlers){ rate_puzzle, .says_invalid = TRUE }, NULL);
}
