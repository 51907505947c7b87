/* The dialog of New Puzzle: the levels, and the way to Learn for a technique. */
#pragma once

#include <gtk/gtk.h>

void nf_puzzle_picker_show (GtkWindow *parent, GSettings *settings);
