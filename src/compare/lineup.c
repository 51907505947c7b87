#include "compare/lineup.h"

#include <string.h>

static const NfStrategy ladder[] = {
  NF_STRATEGY_BACKTRACKING,
  NF_STRATEGY_HIDDEN_SINGLES,
  NF_RECIPE (0, NF_BRANCH_READING, NF_AHEAD_NAKED),
  NF_RECIPE (0, NF_BRANCH_FEWEST, NF_AHEAD_NONE),
  NF_RECIPE (0, NF_BRANCH_FEWEST, NF_AHEAD_NAKED),
  NF_STRATEGY_EXACT_COVER,
  NF_RECIPE (0, NF_BRANCH_READING, NF_AHEAD_SINGLES),
  NF_STRATEGY_FEWEST_CANDIDATES,
  NF_RECIPE (0, NF_BRANCH_COVER, NF_AHEAD_SINGLES),
};

NfLineup
nf_lineup_ready (NfReadyLineup which)
{
  NfLineup lineup = { 0 };

  if (which == NF_LINEUP_LADDER)
    for (gsize i = 0; i < G_N_ELEMENTS (ladder); i++)
      nf_lineup_append (&lineup, ladder[i]);
  else
    for (guint i = 0; i < NF_NAMED_STRATEGIES; i++)
      if (which == NF_LINEUP_NAMED || nf_named_strategy (i) != NF_STRATEGY_EXACT_COVER)
        nf_lineup_append (&lineup, nf_named_strategy (i));
  return lineup;
}

int
nf_lineup_find (const NfLineup *lineup, NfStrategy strategy)
{
  for (int row = 0; row < lineup->count; row++)
    if (lineup->rows[row].strategy == strategy)
      return row;
  return NF_NO_ROW;
}

int
nf_lineup_get_baseline (const NfLineup *lineup)
{
  const int plain = nf_lineup_find (lineup, NF_STRATEGY_BACKTRACKING);

  return plain != NF_NO_ROW ? plain : 0;
}

void
nf_lineup_append (NfLineup *lineup, NfStrategy strategy)
{
  NfLineupRow added = { strategy, NF_NO_STRATEGY };

  for (int row = lineup->count - 1; row >= 0; row--)
    if (nf_strategy_find_change (lineup->rows[row].strategy, strategy) != NF_CHOICES)
      added.made_from = lineup->rows[row].strategy;
  lineup->rows[lineup->count++] = added;
}

void
nf_lineup_insert (NfLineup *lineup, NfLineupRow row)
{
  const int at = nf_lineup_find (lineup, row.made_from) + 1;

  memmove (&lineup->rows[at + 1], &lineup->rows[at], (lineup->count++ - at) * sizeof row);
  lineup->rows[at] = row;
}

void
nf_lineup_remove (NfLineup *lineup, int row)
{
  memmove (&lineup->rows[row], &lineup->rows[row + 1],
           (--lineup->count - row) * sizeof lineup->rows[0]);
}
