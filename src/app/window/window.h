/* A Ninefold window: one puzzle, its board and its side panel. */
#pragma once

#include "app/model/workspace/workspace.h"

#include <adwaita.h>

#define NF_TYPE_WINDOW (nf_window_get_type ())
G_DECLARE_FINAL_TYPE (NfWindow, nf_window, NF, WINDOW, AdwApplicationWindow)

NfWindow *nf_window_new (GtkApplication *application, GSettings *settings);

/* (transfer none) */
NfWorkspace *nf_window_get_workspace (NfWindow *self);

/* Takes @loader. The board stays as it is unless that succeeds. */
void nf_window_load (NfWindow *self, NfLoader *loader);
/* Whether nothing has been typed, opened or asked for in it. */
gboolean nf_window_is_pristine (NfWindow *self);
/* As "win.practise", in a window that is there for that and closes when the practice is ended. */
void nf_window_practise (NfWindow *self, GVariant *technique);
