/* Points on the scale of difficulty, in tenths. Private to logic/. */
#pragma once

#include "core/step.h"

enum
{
  NF_DIFFICULTY_FULL_HOUSE = 10,
  NF_DIFFICULTY_SINGLE_IN_BOX = 12,
  NF_DIFFICULTY_SINGLE_IN_LINE = 15,
  NF_DIFFICULTY_NAKED_SINGLE = 23,
  /* A pattern below this is rated so low only because a hidden single follows at once. */
  NF_DIFFICULTY_INDIRECT = 26,
  /* The hardest that such a pattern is when no single follows. */
  NF_DIFFICULTY_HIDDEN_TRIPLE = 40,
};

#define NF_NO_RATING ((NfRating){ 0, NF_TECHNIQUE_NONE })

static inline NfRating
nf_step_rating (const NfStep *step)
{
  return (NfRating){ step->difficulty, step->technique };
}

/* By difficulty, and then by the techniques' ranks. */
static inline int
nf_rating_compare (NfRating a, NfRating b)
{
  if (a.difficulty != b.difficulty)
    return a.difficulty - b.difficulty;
  return nf_technique_compare (a.technique, b.technique);
}

/* By rating, and then by the number of facts. */
static inline int
nf_step_compare (const NfStep *a, const NfStep *b)
{
  const int order = nf_rating_compare (nf_step_rating (a), nf_step_rating (b));

  return order != 0 ? order : nf_facts_count (&a->uses) - nf_facts_count (&b->uses);
}

/* What the length of a proof adds: 0.1 for each of 4, 6, 8, 12, 16, 24, … that it exceeds. Each of
 * its @facts counts twice, for a strong link and the weak link that leads to it. */
static inline int
nf_length_difficulty (int facts)
{
  int added = 0;

  for (int bound = 4; 2 * facts > bound; added++)
    bound = added % 2 == 0 ? bound * 3 / 2 : bound * 4 / 3;
  return added;
}

static inline int
nf_forcing_difficulty (NfTechnique technique, int facts)
{
  return nf_technique_info (technique)->lowest_difficulty + nf_length_difficulty (facts);
}

/* The most facts for which a proof's length adds no more than @added. */
static inline int
nf_longest_within (int added)
{
  int bound = 4;

  for (int i = 0; i < added && bound < 2 * NF_FACTS; i++)
    bound = i % 2 == 0 ? bound * 3 / 2 : bound * 4 / 3;
  return bound / 2;
}
