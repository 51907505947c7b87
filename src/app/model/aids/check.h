/* A check of the game, which tells of its mistakes a little at a time. Once it has shown where they
 * are, each stays marked until the player changes it; it never shows a later one. */
#pragma once

#include "app/model/aids/aid.h"

#define NF_TYPE_CHECK (nf_check_get_type ())
G_DECLARE_FINAL_TYPE (NfCheck, nf_check, NF, CHECK, NfAid)

/* It starts by telling whether there are any @mistakes in @game. */
NfAid *nf_check_new (const NfGame *game, const NfMistakes *mistakes);

/* Tells why @cell is wrong, if it is marked. */
void nf_check_explain (NfCheck *self, int cell);
