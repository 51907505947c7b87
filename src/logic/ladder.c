#include "logic/ladder.h"

#define NF_PRAGMA(text) _Pragma (#text)
#define NF_TECHNIQUE(constant, symbol, ...) NF_PRAGMA (weak nf_find_##symbol)
#include "core/technique-table.h"
#undef NF_TECHNIQUE

static void (*const finders[NF_TECHNIQUES]) (NfFinder *finder) = {
#define NF_TECHNIQUE(constant, symbol, ...) nf_find_##symbol,
#include "core/technique-table.h"
#undef NF_TECHNIQUE
};

void
nf_ladder_find (NfFinder *finder, NfTechnique technique)
{
  if (finders[technique] != NULL
      && nf_technique_info (technique)->lowest_difficulty <= finder->max_difficulty)
    finders[technique](finder);
}

NfTechniqueSet
nf_ladder_family (NfFamily family)
{
  NfTechniqueSet set = 0;

  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if (nf_technique_info (technique)->family == family)
      set |= nf_technique_bit (technique);
  return set;
}

int
nf_rating_compare (NfRating a, NfRating b)
{
  if (a.difficulty != b.difficulty)
    return a.difficulty - b.difficulty;
  return (int) a.technique - (int) b.technique;
}
