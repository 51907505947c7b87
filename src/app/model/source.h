/* Where puzzles come from: a file or pasted text, read in the background.
 *
 * Signals:
 *   ready    there is a puzzle to show; a collection may still be loading
 *   failed   (GError) before "ready", nothing could be read; after it, the rest could not
 *   changed  more was read, or loading ended */
#pragma once

#include "formats/collection.h"

#define NF_TYPE_SOURCE (nf_source_get_type ())
G_DECLARE_FINAL_TYPE (NfSource, nf_source, NF, SOURCE, GObject)

/* Each starts loading at once. Dropping the last reference cancels it. */
NfSource *nf_source_new_for_file (GFile *file);
NfSource *nf_source_new_for_text (const char *text, const char *name);

/* Stops loading, and keeps what was read. */
void nf_source_cancel (NfSource *self);

gboolean nf_source_is_loading (NfSource *self);
gboolean nf_source_was_cancelled (NfSource *self);
/* Whether there is more than one record to pick from. */
gboolean nf_source_is_collection (NfSource *self);
/* The first puzzle that has clues, or failing that the first that can be read. */
guint nf_source_get_first_index (NfSource *self);

/* (transfer none) */
NfCollection *nf_source_get_collection (NfSource *self);
const char *nf_source_get_name (NfSource *self);
/* (transfer none) (nullable) */
GFile *nf_source_get_file (NfSource *self);

/* (transfer full): a file's name as valid UTF-8, found without touching the disk. */
char *nf_file_display_name (GFile *file);
