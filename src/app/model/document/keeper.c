#include "app/model/document/keeper.h"

#include "app/model/base/job.h"
#include "app/model/base/signals.h"
#include "storage/game-file.h"

#include <glib/gi18n.h>

struct _NfKeeper
{
  GObject parent_instance;
  NfWriteQueue *game_file;
  GCancellable *search;
  NfDraft *draft;
  gboolean has_draft;
  NfPuzzle drafted;
};

G_DEFINE_FINAL_TYPE (NfKeeper, nf_keeper, G_TYPE_OBJECT)

static guint written_signal;
static guint looked_signal;

static void
written_cb (NfKeeper *self)
{
  g_signal_emit (self, written_signal, 0);
}

void
nf_keeper_change_game (NfKeeper *self, const NfKeptGame *resumed)
{
  nf_job_cancel (&self->search);
  g_clear_object (&self->game_file);
  self->game_file = nf_game_file_new (resumed);
  nf_observe (self->game_file, "written", written_cb, self);
}

void
nf_keeper_write_game (NfKeeper *self, const NfKeptGame *game)
{
  nf_write_queue_push (self->game_file, nf_kept_game_serialize (game));
}

gboolean
nf_keeper_is_writing_game (NfKeeper *self)
{
  return nf_write_queue_is_busy (self->game_file);
}

gboolean
nf_keeper_has_failed (NfKeeper *self)
{
  return nf_write_queue_get_error (self->game_file) != NULL;
}

static gpointer
search_in_thread (gpointer puzzle, GCancellable *cancellable, GError **error)
{
  g_autoptr (NfKeptGame) found = nf_kept_game_find (puzzle, cancellable);

  return found != NULL && !nf_game_is_finished (&found->state.game) ? g_steal_pointer (&found)
                                                                    : NULL;
}

static void
looked_cb (gpointer self, gpointer data, const GError *error)
{
  g_autoptr (NfKeptGame) found = data;

  g_signal_emit (self, looked_signal, 0, found);
}

void
nf_keeper_look_for (NfKeeper *self, const NfPuzzle *puzzle)
{
  static const NfJob job = { search_in_thread, looked_cb, g_free,
                             (GDestroyNotify) nf_kept_game_free };

  nf_job_start (&job, self, g_memdup2 (puzzle, sizeof *puzzle), &self->search);
}

gboolean
nf_keeper_is_looking (NfKeeper *self)
{
  return self->search != NULL;
}

void
nf_keeper_set_draft (NfKeeper *self, const NfPuzzle *puzzle, GFile *file)
{
  if (puzzle == NULL && self->has_draft)
    nf_draft_discard (self->draft);
  else if (puzzle != NULL && (!self->has_draft || !nf_puzzle_equal (puzzle, &self->drafted)))
    {
      g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

      self->drafted = *puzzle;
      nf_draft_update (self->draft, puzzle, uri);
    }
  self->has_draft = puzzle != NULL;
}

/* Takes @draft. */
static void
use_draft (NfKeeper *self, NfDraft *draft)
{
  nf_draft_free (self->draft);
  self->draft = draft;
  nf_observe (draft->queue, "written", written_cb, self);
}

void
nf_keeper_adopt_draft (NfKeeper *self, NfDraft *draft)
{
  nf_keeper_set_draft (self, NULL, NULL);
  use_draft (self, draft);
  self->has_draft = TRUE;
  self->drafted = draft->puzzle;
}

char *
nf_keeper_describe_problem (NfKeeper *self)
{
  const GError *of_game = nf_write_queue_get_error (self->game_file);
  const GError *of_draft = nf_write_queue_get_error (self->draft->queue);

  if (of_game == NULL && (of_draft == NULL || !self->has_draft))
    return NULL;

  g_autofree char *folder = of_game != NULL ? nf_kept_games_folder () : nf_drafts_folder ();
  g_autofree char *name = g_filename_display_name (folder);

  if (of_game != NULL)
    return g_strdup_printf (
        /* Translators: a folder, and the cause. */
        _ ("Your game cannot be kept in “%s”, and is lost when you leave it unless you export it: %s"),
        name, of_game->message);
  /* Translators: a folder, and the cause. */
  return g_strdup_printf (_ ("A crash would lose these clues, as no draft can be kept in “%s”: %s"),
                          name, of_draft->message);
}

static void
nf_keeper_finalize (GObject *object)
{
  NfKeeper *self = NF_KEEPER (object);

  g_object_unref (self->game_file);
  nf_draft_free (self->draft);
  G_OBJECT_CLASS (nf_keeper_parent_class)->finalize (object);
}

static void
nf_keeper_class_init (NfKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_keeper_finalize;
  written_signal = nf_signal_new (klass, "written");
  looked_signal = nf_signal_new_with (klass, "looked", G_TYPE_POINTER);
}

static void
nf_keeper_init (NfKeeper *self)
{
  g_autofree char *folder = nf_drafts_folder ();

  nf_keeper_change_game (self, NULL);
  use_draft (self, nf_draft_new (folder));
}
