#include "core/technique.h"

#include <glib/gi18n.h>

static const NfTechniqueInfo techniques[NF_TECHNIQUES] = {
#define NF_TECHNIQUE(constant, symbol, id, family, pattern, rank, lowest, highest, name, summary)  \
  { id, name, summary, NF_FAMILY_##family, NF_PATTERN_##pattern, rank, lowest, highest },
#include "core/technique-table.h"
#undef NF_TECHNIQUE
};

/* A rank that is given twice does not compile. */
enum
{
#define NF_TECHNIQUE(constant, symbol, id, family, pattern, rank, ...) ONE_TECHNIQUE_OF_RANK_##rank,
#include "core/technique-table.h"
#undef NF_TECHNIQUE
};

const NfTechniqueInfo *
nf_technique_info (NfTechnique technique)
{
  g_assert (technique < NF_TECHNIQUES);
  return &techniques[technique];
}

NfTechnique
nf_technique_from_id (const char *id)
{
  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if (g_str_equal (techniques[technique].id, id))
      return technique;
  return NF_TECHNIQUE_NONE;
}

const NfFamilyInfo *
nf_family_info (NfFamily family)
{
  static const NfFamilyInfo families[NF_FAMILIES] = {
    [NF_FAMILY_SINGLES] = { "singles", NC_ ("family", "Singles") },
    [NF_FAMILY_INTERSECTIONS] = { "intersections", NC_ ("family", "Intersections") },
    [NF_FAMILY_SUBSETS] = { "subsets", NC_ ("family", "Subsets") },
    [NF_FAMILY_FISH] = { "fish", NC_ ("family", "Fish") },
    [NF_FAMILY_SINGLE_DIGIT] = { "single-digit", NC_ ("family", "Single-Digit Patterns") },
    [NF_FAMILY_WINGS] = { "wings", NC_ ("family", "Wings") },
    [NF_FAMILY_UNIQUENESS] = { "uniqueness", NC_ ("family", "Uniqueness") },
    [NF_FAMILY_ALMOST_LOCKED_SETS] = { "almost-locked-sets", NC_ ("family", "Almost Locked Sets") },
    [NF_FAMILY_CHAINS] = { "chains", NC_ ("family", "Chains") },
    [NF_FAMILY_FORCING] = { "forcing", NC_ ("family", "Forcing Chains and Nets") },
    [NF_FAMILY_BIG_PATTERNS] = { "big-patterns", NC_ ("family", "Big Patterns") },
  };

  return &families[family];
}

NfTechniqueSet
nf_family_techniques (NfFamily family)
{
  NfTechniqueSet set = 0;

  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if (techniques[technique].family == family)
      set |= nf_technique_bit (technique);
  return set;
}

static int
rank_of (NfTechnique technique)
{
  return technique != NF_TECHNIQUE_NONE ? techniques[technique].rank : G_MAXINT;
}

int
nf_technique_compare (NfTechnique a, NfTechnique b)
{
  return rank_of (a) - rank_of (b);
}

static NfTechnique
find_successor (NfTechnique previous)
{
  const int passed = previous != NF_TECHNIQUE_NONE ? rank_of (previous) : G_MININT;
  NfTechnique next = NF_TECHNIQUE_NONE;

  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if (rank_of (technique) > passed && rank_of (technique) < rank_of (next))
      next = technique;
  return next;
}

NfTechnique
nf_techniques_next (NfTechniqueSet set, NfTechnique previous)
{
  /* Worked out once, since logic goes through the techniques at every step. */
  static NfTechnique successors[NF_TECHNIQUES + 1];
  static gsize is_ready;

  if (g_once_init_enter (&is_ready))
    {
      for (NfTechnique technique = 0; technique < G_N_ELEMENTS (successors); technique++)
        successors[technique] = find_successor (technique);
      g_once_init_leave (&is_ready, TRUE);
    }

  NfTechnique next = successors[previous];

  while (next != NF_TECHNIQUE_NONE && (set & nf_technique_bit (next)) == 0)
    next = successors[next];
  return next;
}

NfLevel
nf_level_for_difficulty (int difficulty)
{
  if (difficulty < 20)
    return NF_LEVEL_EASY;
  if (difficulty < 30)
    return NF_LEVEL_MEDIUM;
  if (difficulty < 50)
    return NF_LEVEL_HARD;
  return difficulty < NF_LEAST_EXTREME ? NF_LEVEL_EXPERT : NF_LEVEL_EXTREME;
}

NfTechniqueSet
nf_level_techniques (NfLevel level)
{
  NfTechniqueSet set = 0;

  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if (nf_level_for_difficulty (techniques[technique].lowest_difficulty) <= level
        && nf_level_for_difficulty (techniques[technique].highest_difficulty) >= level)
      set |= nf_technique_bit (technique);
  return set;
}
