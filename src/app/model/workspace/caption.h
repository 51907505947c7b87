/* What the window says about the step on show. */
#pragma once

#include "app/model/workspace/workspace.h"

/* Whether Explain has no one step to tell of, but the run: its start, its progress or its end. */
gboolean nf_workspace_tells_of_run (const NfWorkspace *workspace);

/* (transfer full) (nullable) */
char *nf_workspace_get_title (const NfWorkspace *workspace);
/* (transfer full) (nullable): the step's reason, or as much as a hint gives away. */
char *nf_workspace_get_text (const NfWorkspace *workspace);
/* (transfer full): the conclusion in a line, where the reason stands elsewhere. */
char *nf_workspace_get_claim (const NfWorkspace *workspace);
/* (transfer full) (nullable): the lit link's sentence, or else the title and the text. */
char *nf_workspace_get_caption (const NfWorkspace *workspace);

/* (transfer full): how the run stands. NULL while there is none. */
char *nf_workspace_describe_run (const NfWorkspace *workspace);
