/* Which cells of a pattern its proof really needs. Now and then the cells also see each other in
 * ways that the pattern does not ask for, and the proof can then spare one of them. */
#include "logic/patterns/pattern-filter.h"

enum
{
  MAX_MEMBERS = 32
};

/* The cells are numbered from 0 as members, so that a set of them is one word. */
typedef struct
{
  int count;
  guint8 cells[MAX_MEMBERS];
  guint32 peers[MAX_MEMBERS];
  guint32 needed;
} Members;

/* A set of members for each digit, from 0. */
typedef struct
{
  guint32 of[NF_SIDE];
} ByDigit;

static guint32
members_among (const Members *members, NfCellSet cells)
{
  guint32 among = 0;

  for (int i = 0; i < members->count; i++)
    among |= (guint32) nf_cells_has (cells, members->cells[i]) << i;
  return among;
}

/* Fills the @open members without a conflict, if that can be done. */
static gboolean
fill (const Members *members, ByDigit *options, guint32 open, ByDigit *filling)
{
  guint32 once = 0;
  guint32 twice = 0;
  guint32 thrice = 0;
  int next;

  if (open == 0)
    return TRUE;
  for (int i = 0; i < NF_SIDE; i++)
    {
      thrice |= twice & options->of[i];
      twice |= once & options->of[i];
      once |= options->of[i];
    }
  if ((open & ~once) != 0)
    return FALSE;

  next = __builtin_ctz ((open & ~twice) != 0    ? open & ~twice
                        : (open & ~thrice) != 0 ? open & ~thrice
                                                : open);
  for (int i = 0; i < NF_SIDE; i++)
    {
      const guint32 before = options->of[i];
      gboolean filled;

      if ((before >> next & 1) == 0)
        continue;
      options->of[i] &= ~members->peers[next];
      filled = fill (members, options, open & ~(1U << next), filling);
      options->of[i] = before;
      if (filled)
        {
          filling->of[i] |= 1U << next;
          return TRUE;
        }
    }
  return FALSE;
}

/* A filling of all but @missing shows that @missing is needed. Where it can push just one other
 * member out of a digit, the same goes for that one, which saves nearly every search. */
static void
mark_needed (Members *members, const ByDigit *options, ByDigit *filling, int missing)
{
  members->needed |= 1U << missing;
  for (int i = 0; i < NF_SIDE; i++)
    {
      const guint32 pushed = filling->of[i] & members->peers[missing];

      if ((options->of[i] >> missing & 1) == 0 || (pushed & (pushed - 1)) != 0
          || (pushed & ~members->needed) == 0)
        continue;
      filling->of[i] ^= pushed | 1U << missing;
      mark_needed (members, options, filling, __builtin_ctz (pushed));
      filling->of[i] ^= pushed | 1U << missing;
    }
}

/* Marks @member as needed, and others with it, if @target could be true without it. */
static void
check_needed (Members *members, ByDigit options, guint32 kept, int member, NfCandidate target)
{
  const guint32 peers = members_among (members, nf_peer_sets[target.cell]);
  const guint32 itself = members_among (members, nf_cells_of (target.cell));
  ByDigit filling = { { 0 } };

  for (int i = 0; i < NF_SIDE; i++)
    options.of[i] &= ~(i == target.digit - 1 ? peers : itself);
  if (fill (members, &options, kept & ~(1U << member), &filling))
    mark_needed (members, &options, &filling, member);
}

NfCellSet
nf_find_needed_cells (const NfPosition *position, NfCellSet cells, const NfCandidateSet *eliminated)
{
  const NfCellSet targets = nf_candidates_cells (eliminated);
  Members members = { 0 };
  ByDigit options = { { 0 } };
  guint32 kept = 0;

  NF_FOR_EACH_CELL (cell, cells)
    {
      NF_FOR_EACH_DIGIT (digit, position->candidates.in[cell])
        options.of[digit - 1] |= 1U << members.count;
      kept |= 1U << members.count;
      members.cells[members.count++] = cell;
    }
  for (int i = 0; i < members.count; i++)
    members.peers[i] = members_among (&members, nf_peer_sets[members.cells[i]]);

  for (int i = 0; i < members.count; i++)
    {
      NF_FOR_EACH_CELL (cell, targets)
        NF_FOR_EACH_DIGIT (digit, eliminated->in[cell])
          if ((members.needed >> i & 1) == 0)
            check_needed (&members, options, kept, i, (NfCandidate){ cell, digit });
      if ((members.needed >> i & 1) == 0)
        {
          kept &= ~(1U << i);
          nf_cells_remove (&cells, members.cells[i]);
        }
    }
  return cells;
}
