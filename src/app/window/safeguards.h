/* Has the desktop ask before a logout, and the window wait before it closes, while that would cut
 * work short. */
#pragma once

#include "app/model/workspace/workspace.h"
#include "app/widgets/activity-bar.h"

#define NF_TYPE_SAFEGUARDS (nf_safeguards_get_type ())
G_DECLARE_FINAL_TYPE (NfSafeguards, nf_safeguards, NF, SAFEGUARDS, GObject)

/* @window owns it, and the other arguments. */
NfSafeguards *nf_safeguards_new (GtkWindow *window, NfWorkspace *workspace,
                                 NfActivityBar *activity_bar);
