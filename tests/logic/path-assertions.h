/* What must hold of every path. */
#pragma once

#include "logic/logic.h"

/* Fails the test with what the checker said, if it said anything. */
void assert_no_fault (char *fault);

/* (transfer full): the path, once it is proven and agrees with the engine and with the rating. */
NfPath *solve_and_verify (const NfPuzzle *puzzle);
/* The same, giving only how the path ends. */
NfPathEnd verify_puzzle (const NfPuzzle *puzzle);

guint count_family (const NfPath *path, NfFamily family);
