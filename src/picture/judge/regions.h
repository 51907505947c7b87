/* The signs of a variant: diagonals, cages, or regions that are not the boxes. */
#pragma once

#include "picture/cells/sight.h"

/* @sight is of @straight. An ornament or a highlight may pass for a region, so this counts only
 * where the clues make no classic puzzle. */
gboolean nf_has_drawn_regions (const NfPicture *straight, const NfSight *sight);
