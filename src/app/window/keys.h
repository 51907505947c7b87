/* The window's keys. app/shortcuts.c and docs/window.md list them for people. */
#pragma once

#include "app/board/board.h"

/* The keys that work in a window whatever has the focus. */
void nf_keys_install_accelerators (GtkApplication *application);

/* Catches the other keys at @outer and @inner, which hold @board. @inner is inside the scrolled
 * window, which would take Home, End and the page keys for itself. */
void nf_keys_install (NfBoard *board, GtkWidget *outer, GtkWidget *inner);

/* Brings the focus back to the board wherever the keys would otherwise do the wrong thing. */
void nf_focus_keep_on_board (NfBoard *board);
