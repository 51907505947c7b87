/* The puzzles of one file or one paste. One thread loads it while any others read it, and
 * reading never waits for the disk. */
#pragma once

#include "core/game.h"
#include "formats/dialect.h"
#include "picture/reading.h"

#include <gio/gio.h>

enum
{
  NF_COLLECTION_MAX_PUZZLES = 10 * 1000 * 1000
};

typedef struct NfCollection NfCollection;

typedef struct
{
  guint records; /* so far, unreadable ones included */
  guint unreadable;
  guint omissions;      /* parts that are in no record; the first puzzle's warning tells of them */
  int first_with_clues; /* its index, or -1 while there is none */
  double fraction;      /* of the input read, or negative where its size is unknown */
  int pages;            /* 0 unless it is a PDF */
  gboolean truncated;   /* there were more than NF_COLLECTION_MAX_PUZZLES */
} NfCollectionStatus;

typedef struct
{
  NfGame game;
  guint64 line;
  char *problem; /* (owned) why the record cannot be read, without its line; NULL where it can */
  char *warning; /* (owned) (nullable) what was assumed in reading it, with the line */
} NfEntry;

NfCollection *nf_collection_new (void);
NfCollection *nf_collection_ref (NfCollection *collection);
void nf_collection_unref (NfCollection *collection);

/* These block; call one of them, once. They fail where no puzzle at all can be read, with a
 * message fit to show, which names the line and the cause. Records that were read before a
 * failure or a cancellation stay. */
gboolean nf_collection_load_file (NfCollection *collection, GFile *file, GCancellable *cancellable,
                                  GError **error);
gboolean nf_collection_load_stream (NfCollection *collection, GInputStream *stream,
                                    GCancellable *cancellable, GError **error);
/* Blocks, and adds the records of one more file, in place of those calls. Whatever keeps the file
 * from being read becomes an unreadable record, under its @name. */
void nf_collection_add_file (NfCollection *collection, GFile *file, const char *name,
                             GCancellable *cancellable);

/* (transfer full) (nullable): the name of the added file that the record is from, with its number
 * there unless it is the only one. */
char *nf_collection_name_record (NfCollection *collection, guint index);

NfCollectionStatus nf_collection_get_status (NfCollection *collection);
/* Fills @entry, which the caller clears. */
void nf_collection_get_entry (NfCollection *collection, guint index, NfEntry *entry);
void nf_entry_clear (NfEntry *entry);

/* (transfer full) (nullable): how the record was read, if it is a picture's or a PDF's. */
NfPictureReading *nf_collection_dup_reading (NfCollection *collection, guint index);
/* (transfer none) (nullable): the picture that the input is, even if it has no grid. */
NfPicture *nf_collection_get_picture (NfCollection *collection);

/* After loading: TRUE only where the input held one plain grid and nothing else, so that writing
 * it again in @dialect loses nothing. */
gboolean nf_collection_get_dialect (NfCollection *collection, NfDialect *dialect);
/* (transfer none) (nullable): after loading a file, its version for nf_save_bytes(). */
const char *nf_collection_get_etag (NfCollection *collection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfCollection, nf_collection_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfEntry, nf_entry_clear)
