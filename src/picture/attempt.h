/* One place in a picture, read as if a grid were there. */
#pragma once

#include "picture/find/placement.h"
#include "picture/judge/judge.h"

typedef struct
{
  NfPlacement placement; /* turned so that the digits are upright */
  NfSettlement settlement;
  NfCellSet marked;
  gboolean has_regions;
  double merit; /* 0 for no Sudoku. Of two grids, the one that was meant has more */
} NfGridAttempt;

NfGridAttempt nf_attempt_grid (const NfPyramid *pyramid, const NfPlacement *placement);

/* Whether the rules or the lines vouch for its place. */
gboolean nf_grid_attempt_is_trusted (const NfGridAttempt *attempt);

/* (transfer full): adds what only a chosen grid needs, such as its pencil marks. */
NfPictureReading *nf_grid_attempt_finish (const NfGridAttempt *attempt, const NfPyramid *pyramid);
