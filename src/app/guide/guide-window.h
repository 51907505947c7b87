/* The window Learn: the guide's contents, with the learner's progress, beside a page; or one at a
 * time where it is narrow. A page is made when it is turned to. */
#pragma once

#include <adwaita.h>

#define NF_TYPE_GUIDE_WINDOW (nf_guide_window_get_type ())
G_DECLARE_FINAL_TYPE (NfGuideWindow, nf_guide_window, NF, GUIDE_WINDOW, AdwWindow)

/* Exercises and puzzles start from @owner, and the guide closes with it. */
NfGuideWindow *nf_guide_window_new (GtkWindow *owner, GSettings *settings);
GtkWindow *nf_guide_window_get_owner (NfGuideWindow *self);
/* @address is as nf_guide_look_up() takes it. */
void nf_guide_window_open (NfGuideWindow *self, const char *address);
