#include "strategy/code.h"
#include "cli/command.h"
#include "cli/strategy-options.h"

#include <glib/gi18n.h>
#include <stdio.h>

NfExitStatus
nf_command_code (int argc, char **argv)
{
  NfStrategy strategy = NF_STRATEGY_BACKTRACKING;
  g_autofree char *strategy_help = nf_describe_strategy_option (strategy);
  g_autofree char *id = NULL;
  const GOptionEntry options[] = {
    { "strategy", 0, 0, G_OPTION_ARG_STRING, &id, strategy_help, "S" },
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_command_parse (argc, argv, _ ("Print a search as a Python program"), options, NULL)
      || !nf_parse_strategy (id, &strategy))
    return NF_EXIT_ERROR;
  if (strategy == NF_STRATEGY_LOGIC)
    return nf_command_fail (_ ("the strategy “logic” is no search, and has no such program"));

  g_autofree char *program = nf_recipe_write_program (strategy);

  (void) fputs (program, stdout);
  return NF_EXIT_OK;
}
