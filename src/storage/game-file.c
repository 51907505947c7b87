#include "storage/game-file.h"

typedef struct
{
  NfOwnedFile *file;
  char *resumed_id; /* (nullable) until the first change is written */
  gint64 resumed_played;
} GameFile;

static void
game_file_free (gpointer data)
{
  GameFile *self = data;

  nf_owned_file_free (self->file);
  g_free (self->resumed_id);
  g_free (self);
}

static gboolean
write_game (gpointer data, GBytes *contents, GError **error)
{
  GameFile *self = data;

  if (self->resumed_id == NULL)
    return nf_owned_file_write (self->file, contents, error);

  const gboolean claimed = nf_kept_game_claim (self->file, self->resumed_id, self->resumed_played);

  if (nf_kept_game_read_played (contents) != self->resumed_played)
    {
      g_clear_pointer (&self->resumed_id, g_free);
      return nf_owned_file_write (self->file, contents, error);
    }

  /* Only the clock has gone on, which is worth neither a lock nor a copy nor a warning. */
  if (claimed)
    nf_owned_file_write (self->file, contents, NULL);
  nf_owned_file_let_go (self->file);
  return TRUE;
}

NfWriteQueue *
nf_game_file_new (const NfKeptGame *resumed)
{
  g_autofree char *folder = nf_kept_games_folder ();
  GameFile *self = g_new0 (GameFile, 1);

  self->file = nf_owned_file_new (folder, NF_KEPT_GAME_FILE);
  if (resumed != NULL)
    {
      self->resumed_id = g_strdup (resumed->id);
      self->resumed_played = resumed->played;
    }
  return nf_write_queue_new (write_game, self, game_file_free);
}
