/* A kept game as a row of a list. Its button activates "games.remove" with the game's id. */
#pragma once

#include "app/dialogs.h"
#include "storage/kept-game.h"

#define NF_TYPE_GAME_ROW (nf_game_row_get_type ())
G_DECLARE_FINAL_TYPE (NfGameRow, nf_game_row, NF, GAME_ROW, GtkBox)

/* It is inside its list's row, which it names. @level may be NULL. */
void nf_game_row_show (NfGameRow *self, const NfKeptGame *game, const char *level, gboolean timed);

/* The answer is "cancel" or "remove". */
void nf_ask_about_removal (GtkWidget *owner, NfAnsweredFunc answered);
