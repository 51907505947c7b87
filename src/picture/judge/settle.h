/* Makes a game of what was seen. The rules may choose among readings that were all in doubt, but
 * never overrule a confident one: many pictures truly show a mistake. */
#pragma once

#include "core/game.h"
#include "picture/cells/sight.h"

typedef struct
{
  NfGame game;
  NfCellSet doubtful;
  NfCellSet changed; /* by the rules; these are doubtful too */
  gboolean has_one_solution;
} NfSettlement;

/* A variant has few clues on purpose, so with @has_regions its entries do not all become clues. */
NfSettlement nf_settle (const NfSight *sight, gboolean has_regions);
