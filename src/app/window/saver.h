/* Saves the clues, and puts the document's questions about what would be lost to the user. */
#pragma once

#include "app/model/workspace/workspace.h"

#include <gtk/gtk.h>

#define NF_TYPE_SAVER (nf_saver_get_type ())
G_DECLARE_FINAL_TYPE (NfSaver, nf_saver, NF, SAVER, GObject)

/* Adds its actions to @window, which owns it. */
NfSaver *nf_saver_new (GtkWindow *window, NfWorkspace *workspace);
