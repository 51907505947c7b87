#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "engine/engine.h"

enum
{
  LINE_LENGTH = NF_CELLS + 1
};

static char *
write_result (char *restrict line, const NfSolutions *restrict result)
{
  if (result->count != 1)
    return g_stpcpy (line, result->count == 0 ? "none\n" : "multiple\n");

  /* Whole vectors and then the last cell, which compilers do better than 81 bytes. */
  for (int cell = 0; cell < NF_CELLS - 1; cell++)
    line[cell] = '0' + result->solution.digits[cell];
  line[NF_CELLS - 1] = '0' + result->solution.digits[NF_CELLS - 1];
  line[NF_CELLS] = '\n';
  return line + LINE_LENGTH;
}

static NfExitStatus
print_results (const NfSolutions *results, gsize count)
{
  char text[NF_MAX_GRIDS_AT_ONCE * LINE_LENGTH];
  char *end = text;
  gboolean all_unique = TRUE;

  for (gsize i = 0; i < count; i++)
    {
      end = write_result (end, &results[i]);
      all_unique &= results[i].count == 1;
    }
  nf_print_text (text, end - text);
  return all_unique ? NF_EXIT_OK : NF_EXIT_NOT_UNIQUE;
}

static NfExitStatus
solve_grids (const NfGrid *grids, gsize count, gpointer unused)
{
  NfSolutions results[NF_MAX_GRIDS_AT_ONCE];

  nf_engine_count_grids (grids, count, 2, results, NULL);
  return print_results (results, count);
}

static NfExitStatus
solve_with_marks (const NfInputItem *item, gpointer unused)
{
  const NfSolutions result = nf_engine_solve (&item->record->game.puzzle);

  return print_results (&result, 1);
}

NfExitStatus
nf_command_solve (NfCall *call)
{
  static const NfInputHandlers handlers = { solve_with_marks, solve_grids, .ignores_work = TRUE,
                                            .says_invalid = TRUE };
  const GOptionEntry options[] = { nf_threads_option (), G_OPTION_ENTRY_NULL };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  return nf_read_input (call->files, &handlers, NULL);
}
