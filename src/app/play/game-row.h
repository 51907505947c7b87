/* A kept game as a row of a list. Its button activates "games.remove" with the game's id. */
#pragma once

#include "storage/kept-game.h"

#include <gtk/gtk.h>

#define NF_TYPE_GAME_ROW (nf_game_row_get_type ())
G_DECLARE_FINAL_TYPE (NfGameRow, nf_game_row, NF, GAME_ROW, GtkBox)

/* It is inside its list's row, which it names. @level may be NULL. */
void nf_game_row_show (NfGameRow *self, const NfKeptGame *game, const char *level, gboolean timed);

/* A list's action "games.remove". It asks first, and once the game is gone it activates the list's
 * "games.removed" with the same id. */
void nf_ask_to_remove_game (GtkWidget *list, const char *action, GVariant *id);
