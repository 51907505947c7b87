/* The file choosers. Their class is deprecated in newer GTK, so this is the one place that names
 * it. A callback is given @owner, a GObject, and does not come once that is gone. */
#pragma once

#include <gtk/gtk.h>

/* Of at least one GFile. It is not called where the user cancels. */
typedef void (*NfFilesChosenFunc) (gpointer owner, GListModel *files);
/* @file is NULL where the user cancelled. */
typedef void (*NfFileChosenFunc) (gpointer owner, GFile *file);

/* @neighbour (nullable) is a file in the folder to start in. */
void nf_choose_puzzles (gpointer parent, const char *title, gboolean several, GFile *neighbour,
                        NfFilesChosenFunc chosen, gpointer owner);
/* The extension of @name picks the filter, and is given to a new file that is named without one.
 * The user has agreed to replace the file that is chosen. */
void nf_choose_file_to_save (gpointer parent, const char *title, GFile *neighbour, const char *name,
                             NfFileChosenFunc chosen, gpointer owner);
