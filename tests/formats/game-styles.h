/* The ways in which other programs write a game, as a table. */
#pragma once

#include "core/game.h"

typedef struct
{
  const char *name;
  void (*write) (GString *out, const NfGame *game); /* with a line end */
  gboolean has_entries;
  gboolean has_notes;
  gboolean is_one_line;
  gboolean has_free_notes; /* which need not list all candidates */
} GameStyle;

extern const GameStyle game_styles[];
extern const gsize game_style_count;

/* A game on @clues with as much work as @style can hold. Notes have two digits or more. */
NfGame random_game (GRand *rand, const GameStyle *style, const NfGrid *clues,
                    const NfGrid *solution);

/* @json as sudoku.coach packs it. */
void append_coach_state (GString *out, const char *json);
