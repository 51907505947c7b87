/* What to make of the cells that were seen, and of the grids on a page. */
#pragma once

#include "picture/cells/sight.h"
#include "picture/reading.h"

typedef struct
{
  NfGame game;
  NfCellSet doubtful;
  NfCellSet changed; /* by the rules; these are doubtful too */
  gboolean has_one_solution;
} NfSettlement;

/* Makes a game of what was seen. The rules may choose among readings that were all in doubt, but
 * never overrule a confident one: many pictures truly show a mistake. A variant has few clues on
 * purpose, so with @has_regions its entries do not all become clues. */
NfSettlement nf_settle (const NfSight *sight, gboolean has_regions);

/* Gives each digit's log odds of being an entry: by handwriting, colour, weight or shading. */
void nf_weigh_entries (const NfSight *sight, float odds[NF_CELLS]);

/* Whether there are diagonals, cages, or regions that are not the boxes. @sight is of @straight. An
 * ornament or a highlight may pass for a region, so this counts only where the clues make no
 * classic puzzle. */
gboolean nf_has_drawn_regions (const NfPicture *straight, const NfSight *sight);

/* Sorts NfPictureReadings in rows, whichever way up the page is. Clearly smaller grids come after
 * the others, and finished ones last: they are likely to be yesterday's solutions. */
void nf_order_readings (GPtrArray *readings);
