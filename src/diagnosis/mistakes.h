/* Holds a player's work against the solutions of the clues. With one solution these take
 * microseconds, and with several a few milliseconds. */
#pragma once

#include "core/history.h"
#include "core/mistakes.h"

void nf_mistakes_find (const NfGame *game, NfMistakes *mistakes);

/* Clears the wrong entries and notes of @game, and as few of the others as are at odds. */
void nf_mistakes_remove (const NfMistakes *mistakes, NfGame *game);

/* What may be reasoned from: the clues, the right entries, and the right notes that are complete.
 */
NfPosition nf_game_sound_position (const NfGame *game);

/* The state before the first of the mistakes that led to the current ones: the last in which all
 * was right. Where the game came with mistakes, its start without them. */
NfGameState nf_mistakes_state_before (const NfHistory *history);

/* Whether the marks rule out a solution of the clues, so that it is another puzzle without them. */
gboolean nf_puzzle_depends_on_marks (const NfPuzzle *puzzle);

/* The game to play, from one that was opened or pasted. A position's marks become notes, which may
 * be wrong like any others. They stay part of the puzzle only where its one solution needs them. */
NfGame nf_game_start (const NfGame *opened);
