/* The window's groups of actions that keep no state. Each has a file of its name. */
#pragma once

#include "app/board/board.h"
#include "app/window/opener.h"

void nf_copy_actions_add (GActionMap *map, NfBoard *board);
/* Typing clues and digits, moving the cursor, and undoing. */
void nf_edit_actions_add (GActionMap *map, NfBoard *board);
/* Bringing Learn up: win.help; win.choose-practice, at what to learn next; and win.guide, at an
 * address such as "x-wing" or "aic/m-wing". */
void nf_guide_actions_add (GActionMap *map, NfBoard *board);
/* Changing the mode, starting a run and choosing its strategy. */
void nf_mode_actions_add (GActionMap *map, NfBoard *board);
/* These also put the document's questions about what would be lost to the user. */
void nf_save_actions_add (GActionMap *map, NfBoard *board);

/* Making a new puzzle in the background, which opens in Play. */
void nf_generate_actions_add (GActionMap *map, NfOpener *opener);
/* Pasting files, text or a picture, and dropping them on @target. */
void nf_paste_actions_add (GActionMap *map, NfOpener *opener, GtkWidget *target);
