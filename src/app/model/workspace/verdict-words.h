/* What the window says of the clues. Each gives NULL where there is nothing to say. */
#pragma once

#include "app/model/workspace/workspace.h"

/* (transfer none): in Play a position's marks are notes, so a wrong one is left for Check to tell.
 */
const NfVerdict *nf_workspace_get_verdict_on_show (const NfWorkspace *workspace);
/* "One solution · 30 clues", or only how far the typing has come. */
char *nf_workspace_get_verdict_headline (const NfWorkspace *workspace);
/* "Hard", once the puzzle is rated. */
const char *nf_workspace_get_level (const NfWorkspace *workspace);
/* The hardest step, or what is wrong and what to do about it. */
char *nf_workspace_get_verdict_detail (const NfWorkspace *workspace);
