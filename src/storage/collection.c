#include "storage/collection.h"

#include "formats/reader.h"
#include "storage/packed-reading.h"
#include "storage/save.h"
#include "storage/store.h"

#include <glib/gi18n.h>

enum
{
  /* Few enough that the lock is held for microseconds. */
  BATCH_SIZE = 256
};

/* The records of one added file. */
typedef struct
{
  char *name;
  guint first;
  guint count;
} Part;

struct NfCollection
{
  GMutex lock; /* guards all the rest */
  NfStore *store;
  GPtrArray *readings; /* an NfPackedReading for each record, or none */
  GArray *parts;       /* of Part */
  NfPicture *picture;
  NfCollectionStatus status;
  gboolean is_plain;
  NfDialect dialect;
  char *etag;
  char *first_omission; /* with its line */
};

typedef struct
{
  NfCollection *collection;
  GInputStream *stream;
  GCancellable *cancellable;
  goffset size; /* 0 where it is unknown */
  goffset offset;
  NfReader *reader;
} CollectionLoad;

static void
part_clear (gpointer part)
{
  g_free (((Part *) part)->name);
}

NfCollection *
nf_collection_new (void)
{
  NfCollection *collection = g_atomic_rc_box_new0 (NfCollection);

  g_mutex_init (&collection->lock);
  collection->store = nf_store_new ();
  collection->readings = g_ptr_array_new_with_free_func (g_free);
  collection->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (collection->parts, part_clear);
  collection->status = (NfCollectionStatus){ .first_with_clues = -1, .fraction = -1 };
  return collection;
}

NfCollection *
nf_collection_ref (NfCollection *collection)
{
  return g_atomic_rc_box_acquire (collection);
}

static void
collection_clear (gpointer data)
{
  NfCollection *collection = data;

  g_mutex_clear (&collection->lock);
  nf_store_free (collection->store);
  g_ptr_array_unref (collection->readings);
  g_array_unref (collection->parts);
  g_clear_pointer (&collection->picture, nf_picture_unref);
  g_free (collection->etag);
  g_free (collection->first_omission);
}

void
nf_collection_unref (NfCollection *collection)
{
  g_atomic_rc_box_release_full (collection, collection_clear);
}

static char *
with_line (guint64 line, const char *cause)
{
  /* Translators: a line's number in a file, and what is wrong there. */
  return g_strdup_printf (_ ("Line %llu: %s"), (unsigned long long) line, cause);
}

static char *
with_place (const NfReader *reader, guint64 line, const char *cause)
{
  if (nf_reader_count_pages (reader) == 0)
    return with_line (line, cause);
  /* Translators: a page's number in a PDF, and what is wrong there. */
  return g_strdup_printf (_ ("Page %llu: %s"), (unsigned long long) line, cause);
}

static char *
capitalize (const char *cause)
{
  GString *sentence = g_string_new (g_utf8_find_next_char (cause, NULL));

  g_string_prepend_unichar (sentence, g_unichar_totitle (g_utf8_get_char (cause)));
  return g_string_free (sentence, FALSE);
}

static gssize
read_stream (gpointer source, void *buffer, gsize size, GError **error)
{
  CollectionLoad *load = source;

  if (g_cancellable_set_error_if_cancelled (load->cancellable, error))
    return -1;

  const gssize count = g_input_stream_read (load->stream, buffer, size, load->cancellable, error);

  if (count > 0 && load->size > 0)
    {
      load->offset += count;
      g_mutex_lock (&load->collection->lock);
      load->collection->status.fraction = MIN (1, (double) load->offset / load->size);
      g_mutex_unlock (&load->collection->lock);
    }
  return count;
}

static void
note_omission (gpointer source, guint64 line, const char *cause)
{
  const CollectionLoad *load = source;
  NfCollection *collection = load->collection;

  g_mutex_lock (&collection->lock);
  if (collection->status.omissions++ == 0)
    collection->first_omission = with_place (load->reader, line, cause);
  g_mutex_unlock (&collection->lock);
}

static gboolean
has_clues (const NfPuzzle *puzzle)
{
  return puzzle->has_marks || !nf_cells_is_empty (nf_grid_filled_cells (&puzzle->clues));
}

/* With the lock held. FALSE where the collection is full. */
static gboolean
append (NfCollection *collection, const NfRecord *record)
{
  NfCollectionStatus *status = &collection->status;

  if (status->records == NF_COLLECTION_MAX_PUZZLES)
    {
      status->truncated = TRUE;
      return FALSE;
    }
  nf_store_append (collection->store, record);
  if (record->problem != NULL)
    status->unreadable++;
  else if (status->first_with_clues < 0 && has_clues (&record->game.puzzle))
    status->first_with_clues = status->records;
  status->records++;
  return TRUE;
}

/* FALSE where there is no more to take. */
static gboolean
take_records (NfCollection *collection, NfReader *reader, GError **error)
{
  NfGrid grids[BATCH_SIZE];
  NfRecord plain = { 0 };
  const gsize count = nf_reader_next_plain (reader, grids, BATCH_SIZE, &plain.line);
  const NfRecord *record = count == 0 ? nf_reader_next (reader, error) : NULL;
  NfPackedReading *packed =
      record != NULL && record->reading != NULL ? nf_packed_reading_new (record->reading) : NULL;
  gboolean more = count > 0;

  g_mutex_lock (&collection->lock);
  if (packed != NULL)
    {
      g_ptr_array_add (collection->readings, packed);
      collection->status.pages = nf_reader_count_pages (reader);
      collection->status.fraction = (double) record->line / MAX (collection->status.pages, 1);
    }
  if (collection->picture == NULL && nf_reader_get_picture (reader) != NULL)
    collection->picture = nf_picture_ref (nf_reader_get_picture (reader));
  if (record != NULL)
    more = append (collection, record);
  for (gsize i = 0; i < count && more; i++, plain.line++)
    {
      plain.game.puzzle.clues = grids[i];
      more = append (collection, &plain);
    }
  g_mutex_unlock (&collection->lock);
  return more;
}

static gboolean
fail_with (const NfReader *reader, const GError *failure, GError **error)
{
  g_autofree char *message = NULL;

  if (failure->domain != NF_READ_ERROR)
    message = g_strdup (failure->message);
  else if (failure->code != NF_READ_ERROR_NO_PUZZLE)
    message = with_place (reader, nf_reader_get_error_line (reader), failure->message);
  else
    message = capitalize (failure->message);
  g_set_error_literal (error, failure->domain, failure->code, message);
  return FALSE;
}

/* Only the loading thread changes the store, so it may read it unlocked. */
static gboolean
fail_with_first_problem (NfCollection *collection, GError **error)
{
  NfRecord first;

  nf_store_get (collection->store, 0, &first);

  g_autofree char *message = with_line (first.line, first.problem);

  g_set_error_literal (error, NF_READ_ERROR, NF_READ_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
run_load (CollectionLoad *load, GError **error)
{
  NfCollection *collection = load->collection;
  g_autoptr (NfReader) reader = nf_reader_new (read_stream, load);
  g_autoptr (GError) failure = NULL;

  load->reader = reader;
  nf_reader_set_cancellable (reader, load->cancellable);
  nf_reader_report_omissions (reader, note_omission);
  while (!g_cancellable_set_error_if_cancelled (load->cancellable, &failure)
         && take_records (collection, reader, &failure))
    continue;

  if (failure != NULL)
    return fail_with (reader, failure, error);
  if (nf_collection_get_status (collection).records == 0)
    return fail_with_first_problem (collection, error);

  g_mutex_lock (&collection->lock);
  collection->status.fraction = 1;
  collection->is_plain = nf_reader_get_dialect (reader, &collection->dialect);
  g_mutex_unlock (&collection->lock);
  return TRUE;
}

gboolean
nf_collection_load_stream (NfCollection *collection, GInputStream *stream,
                           GCancellable *cancellable, GError **error)
{
  return run_load (&(CollectionLoad){ collection, stream, cancellable, 0, 0, NULL }, error);
}

gboolean
nf_collection_load_file (NfCollection *collection, GFile *file, GCancellable *cancellable,
                         GError **error)
{
  /* Taken first, so that a change made during the reading counts as one. */
  char *etag = nf_save_query_etag (file);

  g_mutex_lock (&collection->lock);
  collection->etag = etag;
  g_mutex_unlock (&collection->lock);

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return FALSE;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  const goffset size =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  return run_load (
      &(CollectionLoad){ collection, G_INPUT_STREAM (stream), cancellable, size, 0, NULL }, error);
}

void
nf_collection_add_file (NfCollection *collection, GFile *file, const char *name,
                        GCancellable *cancellable)
{
  g_autoptr (NfCollection) part = nf_collection_new ();
  g_autoptr (GError) error = NULL;
  const gboolean is_whole = nf_collection_load_file (part, file, cancellable, &error);
  /* Translators: a file's name, and why it cannot be read. */
  g_autofree char *problem =
      is_whole ? NULL : g_strdup_printf (_ ("“%s”: %s"), name, error->message);
  const guint count = nf_collection_get_status (part).records;

  g_mutex_lock (&collection->lock);
  g_array_append_vals (collection->parts,
                       &(Part){ g_strdup (name), collection->status.records, count + !is_whole },
                       1);
  g_mutex_unlock (&collection->lock);

  for (guint index = 0; index < count + !is_whole; index++)
    {
      NfRecord record = { .line = 1, .problem = problem };

      if (index < count)
        nf_store_get (part->store, index, &record);
      g_mutex_lock (&collection->lock);
      append (collection, &record);
      g_mutex_unlock (&collection->lock);
    }
}

char *
nf_collection_name_record (NfCollection *collection, guint index)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&collection->lock);

  for (guint i = 0; i < collection->parts->len; i++)
    {
      const Part *part = &g_array_index (collection->parts, Part, i);

      if (index < part->first + part->count)
        return part->count == 1 ? g_strdup (part->name)
                                : g_strdup_printf ("%s #%u", part->name, index - part->first + 1);
    }
  return NULL;
}

NfCollectionStatus
nf_collection_get_status (NfCollection *collection)
{
  g_mutex_lock (&collection->lock);
  NfCollectionStatus status = collection->status;
  g_mutex_unlock (&collection->lock);

  /* Until one record can be read, the load may yet fail as a whole. */
  if (status.records == status.unreadable)
    status.records = status.unreadable = 0;
  return status;
}

/* With the lock held. */
static void
add_omissions (const NfCollection *collection, GString *warning)
{
  const guint others = collection->status.omissions - 1;

  g_string_append_printf (warning, "%s%s", warning->len > 0 ? "\n" : "",
                          collection->first_omission);
  if (others == 0)
    return;
  g_string_append_c (warning, '\n');
  g_string_append_printf (
      warning, ngettext ("%u more part is left out.", "%u more parts are left out.", others),
      others);
}

void
nf_collection_get_entry (NfCollection *collection, guint index, NfEntry *entry)
{
  NfRecord record;

  *entry = (NfEntry){ 0 };
  g_return_if_fail (index < nf_collection_get_status (collection).records);

  GString *warning = g_string_new (NULL);

  g_mutex_lock (&collection->lock);
  nf_store_get (collection->store, index, &record);
  /* A reading says for itself what is unsure in it. */
  if (record.warning != NULL && collection->readings->len == 0)
    {
      g_autofree char *own = with_line (record.warning_line, record.warning);

      g_string_assign (warning, own);
    }
  if (collection->status.omissions > 0
      && index == (guint) MAX (collection->status.first_with_clues, 0))
    add_omissions (collection, warning);
  g_mutex_unlock (&collection->lock);

  entry->game = record.game;
  entry->line = record.line;
  entry->problem = g_strdup (record.problem);
  entry->warning = g_string_free (warning, warning->len == 0);
}

void
nf_entry_clear (NfEntry *entry)
{
  g_clear_pointer (&entry->problem, g_free);
  g_clear_pointer (&entry->warning, g_free);
}

NfPictureReading *
nf_collection_dup_reading (NfCollection *collection, guint index)
{
  g_mutex_lock (&collection->lock);
  const NfPackedReading *packed =
      index < collection->readings->len ? collection->readings->pdata[index] : NULL;
  g_mutex_unlock (&collection->lock);

  return packed != NULL ? nf_packed_reading_unpack (packed) : NULL;
}

NfPicture *
nf_collection_get_picture (NfCollection *collection)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&collection->lock);

  return collection->picture;
}

gboolean
nf_collection_get_dialect (NfCollection *collection, NfDialect *dialect)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&collection->lock);

  *dialect = collection->is_plain ? collection->dialect : nf_default_dialect;
  return collection->is_plain;
}

const char *
nf_collection_get_etag (NfCollection *collection)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&collection->lock);

  return collection->etag;
}
