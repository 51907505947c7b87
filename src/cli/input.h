/* The puzzles that a command is given: its files, or standard input for "-" or none. */
#pragma once

#include "cli/command.h"
#include "core/position.h"

/* @puzzle is NULL for an unreadable record of a collection, whose message is already printed.
 * @number counts from 1 across all the files, unreadable records included. */
typedef NfExitStatus (*NfPuzzleFunc) (const NfPuzzle *puzzle, guint64 number, gpointer user_data);

/* Streams every puzzle through @handle, reports what cannot be read as "file:line: cause", and
 * returns the worst status met. @files (nullable) ends with NULL. */
NfExitStatus nf_for_each_puzzle (char *const *files, NfPuzzleFunc handle, gpointer user_data);
