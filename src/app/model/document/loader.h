/* Where puzzles come from: a file, a pipe or a paste, read in the background. As a
 * GListModel it has a row for each record so far. Its items are mere placeholders: a row's position
 * is its record's index.
 *
 * Signals:
 *   ready    there is a puzzle or a picture to show; a collection may still be loading
 *   failed   (GError) before "ready", nothing could be read; after it, the rest could not
 *   changed  more was read, or loading ended */
#pragma once

#include "storage/collection.h"

#define NF_TYPE_LOADER (nf_loader_get_type ())
G_DECLARE_FINAL_TYPE (NfLoader, nf_loader, NF, LOADER, GObject)

/* Only the functions below change it. */
struct _NfLoader
{
  GObject parent_instance;

  NfCollection *collection;
  GFile *file; /* (nullable) */
  char *name;
  gboolean is_paste;
  gboolean is_of_several_files;
  gboolean was_cancelled;

  /*< private >*/
  GCancellable *job;
  guint poll_id;
  guint rows; /* that the list has told of */
  gboolean ready;
};

/* Each starts loading at once. Dropping the last reference cancels it. */
NfLoader *nf_loader_new_for_file (GFile *file);
/* One collection of all these GFiles, to be compared. */
NfLoader *nf_loader_new_for_files (GListModel *files);
NfLoader *nf_loader_new_for_stream (GInputStream *stream, const char *name);
NfLoader *nf_loader_new_for_paste (GInputStream *stream, const char *name);
NfLoader *nf_loader_new_for_text (const char *text, const char *name);

/* Stops loading, and keeps what was read. */
void nf_loader_cancel (NfLoader *self);

gboolean nf_loader_is_loading (NfLoader *self);
/* Whether there is more than one record to pick from, or a PDF has pages still to come. */
gboolean nf_loader_is_collection (NfLoader *self);
/* The first puzzle that has clues, or failing that the first that can be read. */
guint nf_loader_get_first_index (NfLoader *self);

/* (transfer none) (nullable): where the input is a picture. Without a grid, it gives no records. */
NfPicture *nf_loader_get_picture (NfLoader *self);

/* (transfer full): a file's name as valid UTF-8, found without touching the disk. */
char *nf_file_display_name (GFile *file);
