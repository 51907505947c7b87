/* What is seen in each cell, before the rules have a say. */
#pragma once

#include "core/grid.h"
#include "picture/cells/patch.h"

typedef struct
{
  int digit;                    /* the likeliest, or 0 */
  float chances[NF_NET_DIGITS]; /* of no digit, and of each digit */
  float handwritten;            /* log odds */
  float height;                 /* in cells */
  float width;
  gboolean is_foreign; /* it has a sign that is no digit */
  gboolean has_marks;
  NfInk ink;
} NfCellSight;

typedef struct
{
  NfCellSight cells[NF_CELLS];
  gboolean is_screen;
} NfSight;

/* The mean of @count looks, up to five, each from a slightly different place. It has no ink. */
NfCellSight nf_look_at_patch (const NfPatch *patch, int count);

/* How many quarter turns anticlockwise stand the digits upright. A photo's own note of that is
 * often wrong, since the camera looked straight down. */
int nf_count_turns (const NfCutGrid *grid);

void nf_sight_init (NfSight *sight, const NfCutGrid *grid);
NfGrid nf_sight_digits (const NfSight *sight);

static inline float
nf_cell_confidence (const NfCellSight *cell)
{
  return cell->chances[cell->digit];
}
