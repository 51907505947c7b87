/* What the window says about the step in the spotlight. */
#pragma once

#include "app/model/spotlight.h"

/* (transfer none) */
const char *nf_spotlight_get_title (NfSpotlight *spotlight);
/* (transfer full) (nullable): the step's reason, or as much as a hint gives away. */
char *nf_spotlight_get_text (NfSpotlight *spotlight);
/* (transfer full) (nullable): the lit link's sentence, or else the title and the text. */
char *nf_spotlight_get_caption (NfSpotlight *spotlight);
