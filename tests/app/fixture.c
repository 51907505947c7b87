#include "app/fixture.h"

#include "config.h"

NfWorkspace *
workspace_for (const char *line)
{
  g_autoptr (GSettings) settings = g_settings_new (NF_APP_ID);
  const NfPuzzle puzzle = puzzle_from_line (line);

  g_settings_reset (settings, "strategy");
  g_settings_reset (settings, "speed");

  NfWorkspace *workspace = nf_workspace_new (settings);
  nf_document_reset (workspace->document, &puzzle, "<b>name</b>");
  return workspace;
}

void
start_run (NfWorkspace *workspace, NfStrategy strategy, NfStartMode mode)
{
  nf_player_close (workspace->player);
  nf_player_set_strategy (workspace->player, strategy);
  nf_player_start (workspace->player, nf_document_get_puzzle (workspace->document), mode);
}
