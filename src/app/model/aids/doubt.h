/* Asks whether a doubtful digit of a picture was read right, before a check may call it a mistake.
 */
#pragma once

#include "app/model/aids/aid.h"

#define NF_TYPE_DOUBT (nf_doubt_get_type ())
G_DECLARE_FINAL_TYPE (NfDoubt, nf_doubt, NF, DOUBT, NfAid)

struct _NfDoubt
{
  NfAid parent_instance;
  NfGame game;
  int cell;         /* that is asked about */
  NfPicture *patch; /* NULL for a kept game, whose picture is no longer at hand */
};

/* (transfer full) (nullable): NULL where no doubt bears on the mistakes of @document. */
NfAid *nf_doubt_new (NfDocument *document);
