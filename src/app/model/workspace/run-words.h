/* How a run stands, in words. */
#pragma once

#include "app/model/workspace/workspace.h"

/* (transfer full): NULL while there is no run. */
char *nf_workspace_describe_run (const NfWorkspace *workspace);
