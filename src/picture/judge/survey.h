/* How the digits of a grid look, for sorting them into clues and entries. */
#pragma once

#include "picture/cells/sight.h"

/* Fewer than a puzzle needs, since a highlight may have recoloured some. */
enum
{
  NF_FEWEST_LIKE_CLUES = 14
};

typedef enum
{
  NF_TRAIT_LIGHTNESS,
  NF_TRAIT_RED,
  NF_TRAIT_BLUE,
  NF_TRAIT_WEIGHT,
  NF_TRAIT_HEIGHT,
  NF_TRAITS
} NfInkTrait;

typedef struct
{
  const NfSight *sight;
  NfGrid digits;
  NfCellSet filled;
  float traits[NF_TRAITS][NF_CELLS]; /* scaled so that a difference of 1 is plain to the eye */
} NfInkSurvey;

typedef struct
{
  float mean;
  float variance;
} NfTraitSpread;

void nf_ink_survey_init (NfInkSurvey *survey, const NfSight *sight);
/* The cells whose paper has the colour of @cell's, itself too. */
NfCellSet nf_find_like_paper (const NfInkSurvey *survey, int cell);

NfTraitSpread nf_measure_spread (const float values[NF_CELLS], NfCellSet cells);

/* Gives each digit's log odds of being handwritten. FALSE, leaving @odds alone, unless the grid has
 * both kinds. */
gboolean nf_weigh_handwriting (const NfInkSurvey *survey, float odds[NF_CELLS]);

/* Digits whose looks differ little, as bold from regular, or small coloured ones in a JPEG. */
typedef struct
{
  NfCellSet sides[2];
  float distance;       /* between their mean looks */
  float clarity;        /* that distance in their own spreads: about 3 where there is one kind */
  float odds[NF_CELLS]; /* the log odds of being on the second side */
} NfInkSplit;

/* The clearest way to part @cells. Its clarity is 0 where there is none. */
NfInkSplit nf_split_inks (const NfInkSurvey *survey, NfCellSet cells);
