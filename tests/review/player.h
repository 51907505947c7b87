/* A seeded player, who takes the easiest step each time and can be made to stall, guess or slip. */
#pragma once

#include "core/history.h"
#include "core/step.h"

typedef struct
{
  NfHistory *history;
  NfGrid solution;
  GRand *rand;
  int clock;
  gboolean takes_notes; /* otherwise eliminations are kept in the head */
  NfPosition head;
} Player;

/* With a new puzzle of @level. */
Player player_new (NfLevel level, guint32 seed, gboolean takes_notes);
void player_clear (Player *player);

const NfGame *player_get_game (const Player *player);
/* Each move takes two to five seconds. They return its number. */
guint player_make (Player *player, NfMove move);
guint player_enter (Player *player, int cell, int digit);
/* (transfer full) (nullable) */
NfStep *player_find_step (const Player *player);
/* Carries out the next step, a note at a time. */
void player_take_step (Player *player);
void player_finish (Player *player);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)
