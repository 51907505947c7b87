/* What is pasted or dropped: files, text or a picture.
 *
 * Signals:
 *   received  (NfLoader) has begun to read it */
#pragma once

#include "app/model/workspace/workspace.h"

#include <gtk/gtk.h>

#define NF_TYPE_PASTE (nf_paste_get_type ())
G_DECLARE_FINAL_TYPE (NfPaste, nf_paste, NF, PASTE, GObject)

/* Adds “win.paste” to @window, which outlives it. */
NfPaste *nf_paste_new (GtkWindow *window, NfWorkspace *workspace);

void nf_paste_accept_drops (NfPaste *self, GtkWidget *widget);
