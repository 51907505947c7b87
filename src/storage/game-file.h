/* Keeps the game that one window plays on disk. A resumed game goes on in its own file, unless
 * another window has taken or changed that: then it gets a new one, and neither is overwritten. A
 * window that has only looked at it takes no file, and makes none. */
#pragma once

#include "storage/kept-game.h"
#include "storage/write-queue.h"

/* (transfer full): the queue to push nf_kept_game_serialize()'s contents to. @resumed is NULL for a
 * new game. The game stays on disk when the queue has gone. */
NfWriteQueue *nf_game_file_new (const NfKeptGame *resumed);
