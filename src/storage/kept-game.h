/* The games on disk. Each is an owned file (owned-file.h), which anybody may read. A damaged or
 * newer one is neither listed nor touched. */
#pragma once

#include "core/history.h"
#include "storage/owned-file.h"

#define NF_KEPT_GAME_FILE "game.ini"

typedef struct
{
  char *id;
  char *title;
  gint64 seconds;     /* spent on it, through any new starts */
  gint64 played;      /* when it last changed, as g_get_real_time() counts */
  NfGame opened;      /* as its file or picture gave it, before any correction */
  NfGameState state;  /* as it stands */
  NfHelp help;        /* all that was taken */
  NfCellSet unsure;   /* digits that may be misread from its picture */
  NfHistory *history; /* NULL in a list, where thousands would not fit in memory */
} NfKeptGame;

/* @game has its history. */
NfKeptGame *nf_kept_game_copy (const NfKeptGame *game);
void nf_kept_game_free (NfKeptGame *game);

/* (transfer full): where the user's games are, under the state folder. */
char *nf_kept_games_folder (void);

/* (transfer full): the contents of @game's file. Its @id, @state and @help are not used. */
GBytes *nf_kept_game_serialize (const NfKeptGame *game);
/* The @played of such contents, or -1. */
gint64 nf_kept_game_read_played (GBytes *contents);

/* (transfer full): the game in such contents, without an id. NULL where they are damaged or newer.
 */
NfKeptGame *nf_kept_game_read (GBytes *contents);

/* The rest block. Those that are cancelled give what they had found by then. */

/* (transfer full) (nullable): with its history. */
NfKeptGame *nf_kept_game_load (const char *id);

/* (transfer full): the NfKeptGames, the latest first, but for copies with nothing of their own. */
GPtrArray *nf_kept_games_list (GCancellable *cancellable);

/* (transfer full) (nullable): the latest game, finished or not, whose puzzle has ever been @puzzle,
 * with its history. @puzzle is as nf_game_start() leaves it. */
NfKeptGame *nf_kept_game_find (const NfPuzzle *puzzle, GCancellable *cancellable);

/* Makes the new @file that of the game @id, unless a window has it or has changed it since @played.
 */
gboolean nf_kept_game_claim (NfOwnedFile *file, const char *id, gint64 played);

/* Fails with G_IO_ERROR_BUSY while a window has the game. */
gboolean nf_kept_game_remove (const char *id, GError **error);

/* Removes the copies that are not listed, and what kills have left behind. */
void nf_kept_games_tidy (GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfKeptGame, nf_kept_game_free)
