/* The techniques of human logic, and the scale on which they are rated. */
#pragma once

#include <glib.h>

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
} NfFamily;

typedef struct
{
  const char *id;
  const char *name; /* untranslated */
  NfFamily family;
  int lowest_difficulty;
} NfTechniqueInfo;

/* Difficulties are tenths on Sudoku Explainer's scale: 32 is 3.2. */
typedef enum
{
  NF_LEVEL_EASY,
  NF_LEVEL_MEDIUM,
  NF_LEVEL_HARD,
  NF_LEVEL_EXPERT,
  NF_LEVEL_EXTREME,
} NfLevel;

/* The hardest step of a puzzle's easiest-first path. A full grid has 0 and NF_TECHNIQUE_NONE. */
typedef struct
{
  int difficulty;
  NfTechnique technique;
} NfRating;

const NfTechniqueInfo *nf_technique_info (NfTechnique technique);
/* NF_TECHNIQUE_NONE for an unknown id. */
NfTechnique nf_technique_from_id (const char *id);
NfLevel nf_level_for_difficulty (int difficulty);
