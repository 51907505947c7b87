/* The techniques of human logic, and the scale on which they are rated. */
#pragma once

#include "core/pattern.h"

/* The values only tell techniques apart. Their order is nf_technique_compare()'s. */
typedef enum
{
#define NF_TECHNIQUE(constant, ...) NF_TECHNIQUE_##constant,
#include "core/technique-table.h"
#undef NF_TECHNIQUE
  NF_TECHNIQUES,
  NF_TECHNIQUE_NONE = NF_TECHNIQUES,
} NfTechnique;

/* Bit t stands for the technique t. */
typedef guint64 NfTechniqueSet;

_Static_assert(NF_TECHNIQUES <= 8 * sizeof (NfTechniqueSet),
               "NfTechniqueSet needs a bit for each technique");

#define NF_ALL_TECHNIQUES (~(NfTechniqueSet) 0 >> (8 * sizeof (NfTechniqueSet) - NF_TECHNIQUES))

/* Empty for NF_TECHNIQUE_NONE. */
static inline NfTechniqueSet
nf_technique_bit (NfTechnique technique)
{
  return technique != NF_TECHNIQUE_NONE ? (NfTechniqueSet) 1 << technique : 0;
}

typedef enum
{
  NF_FAMILY_SINGLES,
  NF_FAMILY_INTERSECTIONS,
  NF_FAMILY_SUBSETS,
  NF_FAMILY_FISH,
  NF_FAMILY_SINGLE_DIGIT,
  NF_FAMILY_WINGS,
  NF_FAMILY_UNIQUENESS,
  NF_FAMILY_ALMOST_LOCKED_SETS,
  NF_FAMILY_CHAINS,
  NF_FAMILY_FORCING,
  NF_FAMILY_BIG_PATTERNS, /* these stand in for nets, and outside the rating */
} NfFamily;

#define NF_FAMILIES (NF_FAMILY_BIG_PATTERNS + 1)

typedef struct
{
  const char *id;
  const char *name; /* untranslated, in the context "family" */
} NfFamilyInfo;

#define NF_NO_LIMIT G_MAXINT

/* A row of technique-table.h. */
typedef struct
{
  const char *id;
  const char *name;    /* untranslated */
  const char *summary; /* untranslated */
  NfFamily family;
  NfPatternKind pattern;
  int rank;
  int lowest_difficulty;
  int highest_difficulty; /* or NF_NO_LIMIT */
} NfTechniqueInfo;

/* Difficulties are in tenths: 32 is 3.2. docs/logic.md compares them with Sudoku Explainer's. */
typedef enum
{
  NF_LEVEL_EASY,
  NF_LEVEL_MEDIUM,
  NF_LEVEL_HARD,
  NF_LEVEL_EXPERT,
  NF_LEVEL_EXTREME,
} NfLevel;

#define NF_LEAST_EXTREME 80

/* The hardest step of a puzzle's easiest-first path. A full grid has 0 and NF_TECHNIQUE_NONE. */
typedef struct
{
  int difficulty;
  NfTechnique technique;
} NfRating;

const NfTechniqueInfo *nf_technique_info (NfTechnique technique);
/* NF_TECHNIQUE_NONE for an unknown id. */
NfTechnique nf_technique_from_id (const char *id);
const NfFamilyInfo *nf_family_info (NfFamily family);
NfTechniqueSet nf_family_techniques (NfFamily family);

/* Orders techniques by rank, with NF_TECHNIQUE_NONE last. */
int nf_technique_compare (NfTechnique a, NfTechnique b);
/* The member of @set that ranks next after @previous. NF_TECHNIQUE_NONE starts and ends it. */
NfTechnique nf_techniques_next (NfTechniqueSet set, NfTechnique previous);

/* By rank. @set is evaluated in each round. */
#define NF_FOR_EACH_TECHNIQUE(technique, set)                                                      \
  for (NfTechnique technique = nf_techniques_next (set, NF_TECHNIQUE_NONE);                        \
       (technique) != NF_TECHNIQUE_NONE; (technique) = nf_techniques_next (set, technique))

NfLevel nf_level_for_difficulty (int difficulty);
/* Those that can have a difficulty of this level. */
NfTechniqueSet nf_level_techniques (NfLevel level);
