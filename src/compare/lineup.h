/* The strategies that a comparison has as its rows. */
#pragma once

#include "strategy/strategy.h"

enum
{
  NF_MAX_ROWS = NF_RECIPES + 1,
  NF_NO_ROW = -1
};

typedef struct
{
  NfStrategy strategy;
  NfStrategy made_from; /* by one change; or NF_NO_STRATEGY */
} NfLineupRow;

typedef struct
{
  int count;
  NfLineupRow rows[NF_MAX_ROWS];
} NfLineup;

typedef enum
{
  NF_LINEUP_CLASSIC, /* the named strategies, but for Exact Cover */
  NF_LINEUP_NAMED,
  NF_LINEUP_LADDER, /* from plain backtracking to the best search, one change at a time */
} NfReadyLineup;

NfLineup nf_lineup_ready (NfReadyLineup which);

/* The first row of @strategy, or NF_NO_ROW. */
int nf_lineup_find (const NfLineup *lineup, NfStrategy strategy);
/* The row against which savings are measured: plain backtracking, or else the first. */
int nf_lineup_get_baseline (const NfLineup *lineup);

/* These need room for another row. The new one counts as made from the first that it can be. */
void nf_lineup_append (NfLineup *lineup, NfStrategy strategy);
/* Puts @row under the one that it is made from. */
void nf_lineup_insert (NfLineup *lineup, NfLineupRow row);
void nf_lineup_remove (NfLineup *lineup, int row);
