/* The one reader: puzzles out of a stream of bytes in any format, in constant memory. */
#pragma once

#include "formats/dialect.h"
#include "formats/record.h"
#include "picture/picture.h"

#include <gio/gio.h>

typedef struct NfReader NfReader;

NfReader *nf_reader_new (NfReadFunc read, gpointer input);
void nf_reader_free (NfReader *reader);

/* Hears of each part of the input that might have held a puzzle or a player's work, and is in no
 * record. It is called while reading, with the @input of nf_reader_new(). */
typedef void (*NfOmissionFunc) (gpointer input, guint64 line, const char *cause);

void nf_reader_report_omissions (NfReader *reader, NfOmissionFunc omitted);

/* Stops the reading of a picture or a page, which takes long without any call of the read function.
 * @cancellable (nullable) must outlive the reader. */
void nf_reader_set_cancellable (NfReader *reader, GCancellable *cancellable);
/* How many pages of a PDF are read at once; unless it is set, one for each core. */
void nf_reader_set_threads (NfReader *reader, guint n_threads);

/* (transfer none): the next record, good until the next call. NULL at the end, or with @error
 * where the input cannot be read any further or holds no readable puzzle at all. */
const NfRecord *nf_reader_next (NfReader *reader, GError **error);

/* The fast path. Takes up to @capacity of the records that nf_reader_next() would give next, as
 * long as they are plain puzzles on consecutive lines, the first of which is @first_line. It
 * neither blocks nor allocates. Where it gives 0, call nf_reader_next(). */
gsize nf_reader_next_plain (NfReader *reader, NfGrid *grids, gsize capacity, guint64 *first_line);

/* About how many bytes of the input lie before the next record. */
goffset nf_reader_get_offset (const NfReader *reader);

/* How many pages the input has, or 0 unless it is a PDF. */
int nf_reader_count_pages (const NfReader *reader);
/* (transfer none) (nullable): after a record or an error, the picture that the input is. */
NfPicture *nf_reader_get_picture (const NfReader *reader);

/* After an error in the domain NF_READ_ERROR: the line that it is about. */
guint64 nf_reader_get_error_line (const NfReader *reader);

/* At the end: TRUE only where the input held one plain grid and nothing else. */
gboolean nf_reader_get_dialect (const NfReader *reader, NfDialect *dialect);

/* FALSE unless @bytes hold one readable record, and no other. */
gboolean nf_read_one_game (const char *bytes, gsize size, NfGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfReader, nf_reader_free)
