/* Turns the player's keys and clicks into moves, in the selected cells. */
#pragma once

#include "app/board/board.h"

/* Does what the pen does with @digit. With 0 that is to erase, or to colour the cell. */
void nf_write_digit (NfBoard *board, int digit);
/* Clears the entry, or else the notes; with a colour in hand, the cell's colour. */
void nf_write_erase (NfBoard *board);
void nf_write_note (NfBoard *board, int digit);
/* For the pad. It writes @digit in the cell that the player has chosen. Without one that can take
 * it, or with a digit in hand already, it picks @digit up instead. */
void nf_write_or_pick (NfBoard *board, int digit);
/* Takes @digit in hand, or puts it down again. */
void nf_pick_digit (NfBoard *board, int digit);

/* Has the pen follow the cursor, and write where the board is clicked. */
void nf_writing_follow_board (NfBoard *board);
