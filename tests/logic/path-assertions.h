/* What must hold of every path. */
#pragma once

#include "logic/logic.h"

/* Fails the test with what the checker said, if it said anything. */
void assert_no_fault (char *fault);

/* (transfer full): the part of the path that can be proven. If a guess follows, it ends open. */
NfPath *solve_until_guess (const NfPuzzle *puzzle, const NfLogicOptions *options);

/* (transfer full): that path, once it is proven, agrees with the engine and with the rating, and
 * has no hard step that a much easier hint could replace. */
NfPath *solve_and_verify (const NfPuzzle *puzzle);
/* The same, giving only how the path ends. */
NfPathEnd verify_puzzle (const NfPuzzle *puzzle);

guint count_family (const NfPath *path, NfFamily family);
