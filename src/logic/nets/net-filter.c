/* A column of bits is one trial's board; a row is one candidate or fact in every trial.
 *
 *                                trial 0 1 2 … 255      trial n supposes the nth suspect
 *   entries[5 in r1c2].possible        1 0 1 …
 *                     .certain         1 0 0 …
 *   facts[5r1].some                    1 1 0 …          0: the fact has no option left, so
 *   failed                             0 0 1 …             that trial has failed
 *
 * Each round counts the options, finds singles and locked groups, and rules candidates out, until
 * no trial changes or the rounds are used up. */
#include "logic/nets/net.h"
#include "logic/trials.h"

enum
{
  /* A digit's places in one band or stack form a square: three lines by three boxes. */
  SQUARES = NF_SIDE * 6,
  SEGMENTS = SQUARES * NF_SIDE
};

/* An open candidate. Its facts are numbered among the open ones. */
typedef struct
{
  NfTrialSet possible;
  NfTrialSet certain;
  guint16 facts[NF_FACTS_OF_CANDIDATE];
  guint16 segments[2];
  NfCandidate candidate;
} Entry;

typedef struct
{
  NfTrialSet some;    /* it has an option */
  NfTrialSet several; /* it has more than one */
  NfTrialSet settled;
} FactState;

typedef struct
{
  int n_entries;
  int n_facts;
  Entry entries[NF_CANDIDATES];
  FactState facts[NF_FACTS];
  NfTrialSet segments[SEGMENTS]; /* the digit can be there */
  int n_filled;
  guint16 filled[SEGMENTS]; /* the segments in which the digit stands already */
  NfTrialSet failed;
} TrialBoards;

static int
segment_of (int digit, int line, int across, int first_square)
{
  return ((digit - 1) * 6 + first_square + line / 3) * NF_SIDE + line % 3 * 3 + across / 3;
}

static void
add_entry (TrialBoards *filter, const NfNet *net, guint16 *fact_numbers, int cell, int digit)
{
  Entry *entry = &filter->entries[filter->n_entries++];

  entry->candidate = (NfCandidate){ cell, digit };
  entry->segments[0] = segment_of (digit, nf_cell_row (cell), nf_cell_column (cell), 0);
  entry->segments[1] = segment_of (digit, nf_cell_column (cell), nf_cell_row (cell), 3);
  for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
    {
      guint16 *number = &fact_numbers[net->roles[nf_net_candidate (cell, digit)][role].fact];

      filter->n_facts += *number == 0;
      *number = *number == 0 ? filter->n_facts : *number;
      entry->facts[role] = *number - 1;
    }
}

static void
filter_init (TrialBoards *filter, const NfNet *net, const NfBranch *branch)
{
  guint16 fact_numbers[NF_FACTS] = { 0 };

  filter->n_entries = filter->n_facts = filter->n_filled = 0;
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const NfDigits left = branch->left[nf_fact_for_cell (cell)];
      const int filled = branch->settled_by[nf_fact_for_cell (cell)] != NF_NO_INFERENCE
                             ? nf_digits_first (left)
                             : net->grid.digits[cell];

      if (filled != 0)
        {
          filter->filled[filter->n_filled++] =
              segment_of (filled, nf_cell_row (cell), nf_cell_column (cell), 0);
          filter->filled[filter->n_filled++] =
              segment_of (filled, nf_cell_column (cell), nf_cell_row (cell), 3);
        }
      else
        NF_FOR_EACH_DIGIT (digit, left)
          add_entry (filter, net, fact_numbers, cell, digit);
    }
}

static void
count_options (TrialBoards *filter)
{
  memset (filter->facts, 0, filter->n_facts * sizeof (FactState));
  memset (filter->segments, 0, sizeof filter->segments);
  for (int i = 0; i < filter->n_filled; i++)
    filter->segments[filter->filled[i]] = NF_ALL_TRIALS;

  for (const Entry *entry = filter->entries; entry < filter->entries + filter->n_entries; entry++)
    {
      const NfTrialSet possible = entry->possible;

#pragma GCC unroll 4
      for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
        {
          FactState *fact = &filter->facts[entry->facts[role]];

          fact->several |= fact->some & possible;
          fact->some |= possible;
        }
      filter->segments[entry->segments[0]] |= possible;
      filter->segments[entry->segments[1]] |= possible;
    }
}

static void
find_singles (TrialBoards *filter)
{
  NfTrialSet failed = filter->failed;

  for (int fact = 0; fact < filter->n_facts; fact++)
    failed |= ~filter->facts[fact].some;

  for (Entry *entry = filter->entries; entry < filter->entries + filter->n_entries; entry++)
    {
      NfTrialSet contested = NF_ALL_TRIALS;

#pragma GCC unroll 4
      for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
        contested &= filter->facts[entry->facts[role]].several;

      const NfTrialSet certain = entry->certain |= entry->possible & ~contested;

#pragma GCC unroll 4
      for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
        {
          failed |= filter->facts[entry->facts[role]].settled & certain;
          filter->facts[entry->facts[role]].settled |= certain;
        }
    }
  filter->failed = failed;
}

/* A digit takes one segment in each line and each box of a square. So a segment stays possible only
 * if the other two lines can share out the other two boxes. */
static void
find_locked_groups (TrialBoards *filter)
{
  for (NfTrialSet *square = filter->segments; square < filter->segments + SEGMENTS;
       square += NF_SIDE)
    {
      NfTrialSet was[3][3];

      memcpy (was, square, sizeof was);
#pragma GCC unroll 9
      for (int i = 0; i < NF_SIDE; i++)
        {
          const NfTrialSet *one = was[(i / 3 + 1) % 3];
          const NfTrialSet *other = was[(i / 3 + 2) % 3];

          square[i] =
              (one[(i + 1) % 3] & other[(i + 2) % 3]) | (one[(i + 2) % 3] & other[(i + 1) % 3]);
        }
    }
}

/* Returns the trials in which a candidate was ruled out. */
static NfTrialSet
rule_out (TrialBoards *filter)
{
  NfTrialSet changed = NF_NO_TRIALS;

  for (Entry *entry = filter->entries; entry < filter->entries + filter->n_entries; entry++)
    {
      NfTrialSet taken = NF_NO_TRIALS;

#pragma GCC unroll 4
      for (int role = 0; role < NF_FACTS_OF_CANDIDATE; role++)
        taken |= filter->facts[entry->facts[role]].settled;

      const NfTrialSet allowed = (entry->certain | ~taken) & filter->segments[entry->segments[0]]
                                 & filter->segments[entry->segments[1]];

      changed |= entry->possible & ~allowed;
      entry->possible &= allowed;
    }
  return changed;
}

/* Tries the suspects from the entry @first on that fit into one NfTrialSet. Returns the next entry.
 */
static int
try_batch (TrialBoards *filter, int first, const NfCandidateSet *suspects, int rounds,
           NfCandidateSet *failing)
{
  NfCandidate in_trial[NF_MAX_TRIALS];
  NfTrialSet used = NF_NO_TRIALS;
  int next = first;

  for (int i = 0; i < filter->n_entries; i++)
    {
      filter->entries[i].possible = NF_ALL_TRIALS;
      filter->entries[i].certain = NF_NO_TRIALS;
    }
  for (int trial = 0; next < filter->n_entries && trial < NF_MAX_TRIALS; next++)
    {
      Entry *entry = &filter->entries[next];

      if (!nf_digits_has (suspects->in[entry->candidate.cell], entry->candidate.digit))
        continue;
      entry->certain = nf_trials_of (trial);
      used |= entry->certain;
      in_trial[trial++] = entry->candidate;
    }

  filter->failed = NF_NO_TRIALS;
  for (NfTrialSet moving = used; nf_trials_any (moving);
       moving &= rule_out (filter) & ~filter->failed)
    {
      count_options (filter);
      find_singles (filter);
      if (--rounds == 0)
        break;
      find_locked_groups (filter);
    }

  for (NfTrialSet failed = filter->failed & used; nf_trials_any (failed);)
    {
      const NfCandidate candidate = in_trial[nf_trials_take_first (&failed)];

      failing->in[candidate.cell] |= nf_digit_bit (candidate.digit);
    }
  return next;
}

NF_FOR_EACH_PROCESSOR NfCandidateSet
nf_net_filter (const NfNet *net, const NfBranch *branch, const NfCandidateSet *suspects, int rounds)
{
  NfCandidateSet failing = { 0 };
  TrialBoards filter;

  filter_init (&filter, net, branch);
  for (int next = 0; next < filter.n_entries;)
    next = try_batch (&filter, next, suspects, rounds, &failing);
  return failing;
}
