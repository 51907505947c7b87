#include "logic/patterns/shortlist.h"

#include "logic/patterns/pattern-step.h"

enum
{
  MAX_CELLS = 3 * (NF_SIDE - 1) /* three almost locked sets */
};

/* A pattern's cells, numbered from 0, so that a set of them is one word. */
typedef struct
{
  int count;
  guint8 cells[MAX_CELLS];
  guint32 peers[MAX_CELLS];
} Members;

/* By digit, from 0: the members that can hold it. */
typedef struct
{
  guint32 can_hold[NF_SIDE];
} Options;

static guint32
members_among (const Members *members, NfCellSet cells)
{
  guint32 among = 0;

  for (int i = 0; i < members->count; i++)
    among |= (guint32) nf_cells_has (cells, members->cells[i]) << i;
  return among;
}

/* Whether the @open members can be filled without a conflict. */
static gboolean
can_fill (const Members *members, Options *options, guint32 open)
{
  guint32 once = 0;
  guint32 twice = 0;
  int next;

  if (open == 0)
    return TRUE;
  for (int i = 0; i < NF_SIDE; i++)
    {
      twice |= once & options->can_hold[i];
      once |= options->can_hold[i];
    }
  if ((open & ~once) != 0)
    return FALSE;

  next = __builtin_ctz ((open & ~twice) != 0 ? open & ~twice : open);
  for (int i = 0; i < NF_SIDE; i++)
    {
      const guint32 before = options->can_hold[i];
      gboolean filled;

      if ((before >> next & 1) == 0)
        continue;
      options->can_hold[i] &= ~members->peers[next];
      filled = can_fill (members, options, open & ~(1U << next));
      options->can_hold[i] = before;
      if (filled)
        return TRUE;
    }
  return FALSE;
}

/* Whether some target could be true with the @kept members filled. */
static gboolean
allows_a_target (const Members *members, const Options *options, guint32 kept,
                 const NfTargets *targets)
{
  NF_FOR_EACH_DIGIT (digit, targets->digits)
    NF_FOR_EACH_CELL (cell, targets->of[digit])
      {
        const guint32 peers = members_among (members, nf_peer_sets[cell]);
        const guint32 itself = members_among (members, nf_cells_of (cell));
        Options left;

        for (int i = 0; i < NF_SIDE; i++)
          left.can_hold[i] = options->can_hold[i] & ~(i == digit - 1 ? peers : itself);
        if (can_fill (members, &left, kept))
          return TRUE;
      }
  return FALSE;
}

/* Now and then the cells also see each other in ways that the pattern does not ask for, and the
 * proof can then spare one of them. */
static NfCellSet
needed_cells (const NfFinder *finder, NfCellSet cells, const NfTargets *targets)
{
  Members members = { 0 };
  Options options = { { 0 } };
  guint32 kept;

  NF_FOR_EACH_CELL (cell, cells)
    {
      NF_FOR_EACH_DIGIT (digit, nf_finder_candidates (finder, cell))
        options.can_hold[digit - 1] |= 1U << members.count;
      members.cells[members.count++] = cell;
    }
  for (int i = 0; i < members.count; i++)
    members.peers[i] = members_among (&members, nf_peer_sets[members.cells[i]]);

  kept = (1U << members.count) - 1;
  for (int i = 0; i < members.count; i++)
    if (!allows_a_target (&members, &options, kept & ~(1U << i), targets))
      {
        kept &= ~(1U << i);
        nf_cells_remove (&cells, members.cells[i]);
      }
  return cells;
}

static gboolean
reaches_further (const NfShortlist *list, const NfTargets *targets)
{
  NF_FOR_EACH_DIGIT (digit, targets->digits)
    if (!nf_cells_within (targets->of[digit], list->reached.of[digit]))
      return TRUE;
  return FALSE;
}

void
nf_shortlist_offer (NfShortlist *list, const NfPattern *pattern, NfCellSet cells,
                    const NfTargets *targets, int difficulty)
{
  NfStep *step;

  if (difficulty > list->finder->max_difficulty || !reaches_further (list, targets))
    return;
  step = nf_step_new (NF_STEP_DEDUCTION, list->technique);
  step->difficulty = difficulty;
  step->pattern = *pattern;
  nf_step_use_cells (step, needed_cells (list->finder, cells, targets));
  NF_FOR_EACH_DIGIT (digit, targets->digits)
    {
      nf_targets_add (&list->reached, digit, targets->of[digit]);
      nf_step_eliminate (step, list->finder, targets->of[digit], nf_digit_bit (digit));
    }
  nf_finder_report (list->finder, step);
}
