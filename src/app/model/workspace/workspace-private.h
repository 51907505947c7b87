/* What workspace.c, which has the mode and what is on show in it, shares with following.c, which
 * brings them up to date with the document. */
#pragma once

#include "app/model/workspace/workspace.h"

/* The new mode's model is ready before this, so that a view finds what the mode promises whenever
 * it is called. */
void nf_workspace_show_mode (NfWorkspace *self, NfMode mode);
/* Tells of the flags too. */
void nf_workspace_emit_scene_changed (NfWorkspace *self);

void nf_workspace_follow_document (NfWorkspace *self);
