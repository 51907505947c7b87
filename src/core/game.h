/* A game: a puzzle with somebody's work on it. Entries and notes are claims about the puzzle, which
 * may be wrong, and are never given to the solver as if they were clues. */
#pragma once

#include "core/position.h"

/* What is known of the notes, and is not on the board. The functions of notes.h keep it. */
typedef struct
{
  NfCellSet complete; /* cells whose notes rule out what they lack */
  /* Notes that a digit covers or has cleared. They are back when that digit goes. */
  NfCandidateSet cleared;
  gboolean writes_pairs; /* the player has been seen to follow Snyder */
  gboolean lists_digits; /* and to note all the places of one digit after another */
  /* The latest notes, as far back as they are of one digit in one box. They are not kept. */
  NfCellSet run;
  int run_digit;
} NfNoteMemory;

typedef struct
{
  NfPuzzle puzzle;
  NfGrid entries;       /* none where there is a clue */
  NfCandidateSet notes; /* none in a filled cell. A cell without notes claims nothing */
  NfNoteMemory memory;
} NfGame;

/* Whether they look the same. Their memories may differ. */
gboolean nf_game_equal (const NfGame *a, const NfGame *b);
gboolean nf_game_has_entries (const NfGame *game);
gboolean nf_game_has_notes (const NfGame *game);
/* Whether it has entries or notes, and so is more than its puzzle. */
gboolean nf_game_has_work (const NfGame *game);

/* The clues and the entries together. */
NfGrid nf_game_grid (const NfGame *game);
/* Whether every cell is filled, and no digit clashes. */
gboolean nf_game_is_finished (const NfGame *game);
/* What the digits and the puzzle's marks allow, whatever the notes say. */
NfPosition nf_game_board (const NfGame *game);
/* The digits to which an entry or complete notes narrow @cell down, or else all. */
NfDigits nf_game_claim (const NfGame *game, int cell);
/* What the player claims: the board, less what complete notes rule out. */
NfPosition nf_game_position (const NfGame *game);
/* That position as a puzzle, for the solver. Remove the mistakes first. */
NfPuzzle nf_game_puzzle_left (const NfGame *game);
