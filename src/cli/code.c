#include "strategy/code.h"
#include "cli/options.h"

#include <glib/gi18n.h>
#include <stdio.h>

NfExitStatus
nf_command_code (NfCall *call)
{
  NfStrategy strategy = NF_STRATEGY_BACKTRACKING;
  const GOptionEntry options[] = { nf_strategy_option (&strategy), G_OPTION_ENTRY_NULL };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  if (strategy == NF_STRATEGY_LOGIC)
    return nf_command_fail (_ ("the strategy “logic” is no search, and has no such program"));

  g_autofree char *program = nf_recipe_write_program (strategy);

  (void) fputs (program, stdout);
  return NF_EXIT_OK;
}
