/* What a workspace has on its board. */
#pragma once

#include "app/model/workspace/workspace.h"
#include "render/scene.h"

/* The board as it is to be shown, without a cursor. */
void nf_workspace_compose_scene (const NfWorkspace *workspace, NfScene *scene);

/* Its digits and candidates. In Play they are the player's, whatever a hint shows. */
NfPosition nf_workspace_get_position (const NfWorkspace *workspace);

/* The solution on show, or else any that is known; FALSE where none is. */
gboolean nf_workspace_get_solution (const NfWorkspace *workspace, NfGrid *solution);

/* The setting that shows and hides pencil marks now. Beside bare clues they have one of their own,
 * as most people want them in an explanation but not while typing. */
const char *nf_workspace_get_marks_key (const NfWorkspace *workspace);
