/* What a player can do to a game, as data. */
#pragma once

#include "core/game.h"

enum
{
  NF_PLAYER_COLOURS = 4
};

/* For following chains. Colours count from 1, and 0 is none. */
typedef struct
{
  guint8 cells[NF_CELLS];
  guint8 notes[NF_CELLS][NF_SIDE]; /* by digit - 1; none where there is no such note */
} NfColouring;

/* All that a move can change. */
typedef struct
{
  NfGame game;
  NfColouring colours;
  /* The seconds that had been spent when the game was last started again. The clock counts from
   * there, so that undoing a new start brings the old time back. */
  guint clock_start;
} NfGameState;

typedef enum
{
  /* Writes @digit in @cell, in place of its notes. 0 clears the entry, or else the notes. An
   * entry that goes gives back the notes that it cleared. */
  NF_MOVE_ENTER,
  NF_MOVE_TOGGLE_NOTE, /* @digit in the blank @cell */
  /* Completes the notes of every blank cell. Eliminations from complete notes stay. */
  NF_MOVE_FILL_NOTES,
  NF_MOVE_CLEAR_NOTES, /* all of them */
  NF_MOVE_COLOUR_CELL, /* gives @cell @colour */
  NF_MOVE_COLOUR_NOTE, /* gives the note @digit in @cell @colour */
  NF_MOVE_CLEAR_COLOURS,
  NF_MOVE_SWITCH_CLUE, /* makes the clue in @cell an entry, or the entry a clue */
  NF_MOVE_START_AGAIN, /* at @seconds */
  /* Enters @place, and takes @eliminate from the notes. To lose a candidate, a cell first gets
   * complete notes. */
  NF_MOVE_APPLY,
} NfMoveKind;

typedef struct
{
  NfMoveKind kind;
  int cell;
  int digit;
  int colour;
  guint seconds;         /* spent on the game so far */
  gboolean clears_notes; /* an entry takes its digit from its peers' notes */
  NfCandidateSet place;
  NfCandidateSet eliminate;
} NfMove;

gboolean nf_game_state_equal (const NfGameState *a, const NfGameState *b);
/* The cell to look at after a change, or NF_NO_CELL. A digit comes before the notes that it clears.
 */
int nf_game_state_find_change (const NfGameState *before, const NfGameState *after);
void nf_game_state_uncolour_missing_notes (NfGameState *state);

/* What NF_MOVE_SWITCH_CLUE and NF_MOVE_ENTER do. */
void nf_game_switch_clue (NfGame *game, int cell);
void nf_game_enter (NfGame *game, int cell, int digit, gboolean clears_notes);
/* A move that makes no sense, such as an entry on a clue, changes nothing. */
void nf_move_apply (const NfMove *move, NfGameState *state);
