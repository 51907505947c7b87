#include "app/model/document/origin.h"

#include "formats/writer.h"
#include "storage/save.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

NfOrigin *
nf_origin_new (const NfPuzzle *puzzle, const char *name)
{
  NfOrigin *self = g_new0 (NfOrigin, 1);

  self->game.puzzle = *puzzle;
  self->name = g_strdup (name);
  return self;
}

NfOrigin *
nf_origin_new_for_record (NfLoader *loader, guint index)
{
  NfCollection *collection = loader->collection;
  NfPictureReading *reading = nf_collection_dup_reading (collection, index);
  g_auto (NfEntry) entry = { 0 };

  nf_collection_get_entry (collection, index, &entry);
  if (reading != NULL)
    {
      NfOrigin *pictured = nf_origin_new_for_picture (loader, index, reading);

      pictured->notice = g_steal_pointer (&entry.warning);
      return pictured;
    }

  NfOrigin *self = nf_origin_new (&(NfPuzzle){ 0 }, loader->name);

  self->loader = g_object_ref (loader);
  self->index = index;
  self->stays_in_compare = loader->is_of_several_files;
  g_set_object (&self->file, loader->file);
  if (entry.problem != NULL)
    {
      g_autofree char *line = nf_format_count (entry.line);

      self->notice =
          g_strdup_printf (_ ("This record cannot be read. Line %s: %s"), line, entry.problem);
      return self;
    }

  self->game = entry.game;
  self->notice = g_steal_pointer (&entry.warning);
  self->opens_in_play = nf_game_has_work (&entry.game) && !self->stays_in_compare;
  if (!nf_loader_is_collection (loader))
    {
      self->is_unsaved = self->file == NULL;
      self->is_plain = self->file != NULL && nf_collection_get_dialect (collection, &self->dialect);
      self->etag = g_strdup (nf_collection_get_etag (collection));
    }
  return self;
}

NfOrigin *
nf_origin_new_for_picture (NfLoader *loader, guint index, NfPictureReading *reading)
{
  NfOrigin *self = nf_origin_new (&reading->game.puzzle, loader->name);

  self->game = reading->game;
  self->is_unsaved = loader->file == NULL && !nf_loader_is_collection (loader);
  self->loader = g_object_ref (loader);
  self->index = index;
  self->reading = reading;
  return self;
}

/* Its digits are all clues, so that solving, copying and printing start from this position. */
NfOrigin *
nf_origin_new_for_exercise (NfExercise *exercise)
{
  const NfPuzzle puzzle = { exercise->position.grid, TRUE, exercise->position.candidates };
  NfOrigin *self = nf_origin_new (&puzzle, _ ("Practice"));

  self->opens_in_play = TRUE;
  self->exercise = exercise;
  return self;
}

NfOrigin *
nf_origin_new_for_kept_game (NfKeptGame *kept)
{
  NfOrigin *self = nf_origin_new (&kept->state.game.puzzle, kept->title);

  self->opens_in_play = TRUE;
  self->kept = kept;
  return self;
}

/* Takes @file (nullable). */
static void
set_file (NfOrigin *self, GFile *file)
{
  g_clear_object (&self->file);
  g_free (self->name);
  self->file = file;
  self->name = file != NULL ? nf_file_display_name (file) : NULL;
}

NfOrigin *
nf_origin_new_for_draft (NfDraft *draft)
{
  const char *uri = draft->uri;
  NfOrigin *self = nf_origin_new (&draft->puzzle, NULL);

  set_file (self, uri != NULL ? g_file_new_for_uri (uri) : NULL);
  self->notice =
      g_strdup (_ ("These clues were recovered: Ninefold closed before they were saved."));
  self->is_unsaved = TRUE;
  self->draft = draft;
  return self;
}

void
nf_origin_free (NfOrigin *self)
{
  g_free (self->name);
  g_free (self->notice);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_clear_object (&self->loader);
  g_clear_pointer (&self->reading, nf_picture_reading_free);
  g_clear_pointer (&self->exercise, nf_exercise_free);
  nf_kept_game_free (self->kept);
  nf_draft_free (self->draft);
  g_free (self);
}

NfLoader *
nf_origin_get_collection (const NfOrigin *self)
{
  return self->loader != NULL && nf_loader_is_collection (self->loader) ? self->loader : NULL;
}

gboolean
nf_origin_is_record (const NfOrigin *self)
{
  return nf_origin_get_collection (self) != NULL
         && (self->file == NULL || self->file == self->loader->file);
}

static gboolean
is_pasted_text (const NfOrigin *self)
{
  return self->reading == NULL && self->loader != NULL && self->loader->is_paste;
}

gboolean
nf_origin_gives_way_to (const NfOrigin *self, const NfOrigin *next)
{
  return (is_pasted_text (self) && is_pasted_text (next))
         || (self->reading != NULL && next->reading != NULL);
}

char *
nf_origin_describe (const NfOrigin *self)
{
  g_autofree char *number = nf_format_count (self->index + 1);

  if (nf_origin_is_record (self) && self->loader->is_of_several_files)
    return nf_collection_name_record (self->loader->collection, self->index);
  if (nf_origin_is_record (self))
    /* Translators: a collection's name, and the number of one of its puzzles. */
    return g_strdup_printf (_ ("%s, puzzle %s"), self->name, number);
  return g_strdup (self->name != NULL ? self->name : _ ("Sudoku"));
}

char *
nf_origin_suggest_file_name (const NfOrigin *self, const char *suffix)
{
  /* Translators: the start of a file name. */
  g_autofree char *stem = g_strdup (self->file != NULL ? self->name : _ ("puzzle"));
  char *extension = strrchr (stem, '.');

  if (extension != NULL && extension != stem)
    *extension = '\0';
  if (nf_origin_is_record (self))
    return g_strdup_printf ("%s-%u%s", stem, self->index + 1, suffix);
  return g_strconcat (stem, suffix, NULL);
}

typedef struct
{
  NfPuzzle puzzle;
  NfDialect dialect;
  GFile *file;
  char *expected_etag;
  char *new_etag;
} Save;

static void
save_free (gpointer data)
{
  Save *save = data;

  g_object_unref (save->file);
  g_free (save->expected_etag);
  g_free (save->new_etag);
  g_free (save);
}

static GBytes *
write_puzzle (const NfPuzzle *puzzle, const NfDialect *dialect)
{
  NfPosition position;

  if (!puzzle->has_marks)
    return nf_write_grid (&puzzle->clues, dialect);

  nf_position_init (&position, puzzle);
  char *text = nf_write_pencil_marks (&position);
  return g_bytes_new_take (text, strlen (text));
}

static void
save_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  g_autoptr (GBytes) contents = write_puzzle (&save->puzzle, &save->dialect);
  GError *error = NULL;

  if (nf_save_bytes (save->file, contents, save->expected_etag, &save->new_etag, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
nf_origin_save (const NfOrigin *self, const NfPuzzle *puzzle, GFile *file, NfSaveMode mode,
                GTask *task)
{
  const gboolean in_place = self->is_plain && g_file_equal (file, self->file);
  const Save save = {
    .puzzle = *puzzle,
    .dialect = in_place ? self->dialect : nf_default_dialect,
    .file = g_object_ref (file),
    .expected_etag = mode == NF_SAVE_IF_UNCHANGED ? g_strdup (self->etag) : NULL,
  };

  g_task_set_task_data (task, g_memdup2 (&save, sizeof save), save_free);
  g_task_run_in_thread (task, save_in_thread);
}

/* The loader stays, so that the user keeps their place in a collection. */
NfPuzzle
nf_origin_take_saved (NfOrigin *self, GTask *task)
{
  Save *save = g_task_get_task_data (task);

  set_file (self, g_object_ref (save->file));
  g_free (self->etag);
  self->etag = g_steal_pointer (&save->new_etag);
  self->is_plain = !save->puzzle.has_marks;
  self->dialect = save->dialect;
  return save->puzzle;
}
