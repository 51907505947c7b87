/* Every kept game with its level, date, time and help, and the best unaided time at each level. */
#pragma once

#include <adwaita.h>

#define NF_TYPE_ALL_GAMES (nf_all_games_get_type ())
G_DECLARE_FINAL_TYPE (NfAllGames, nf_all_games, NF, ALL_GAMES, AdwWindow)

/* A game that is chosen opens in @parent. */
GtkWindow *nf_all_games_new (GtkWindow *parent);
