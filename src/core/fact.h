/* The 324 facts from which every proof is made: a cell holds some digit, and a digit is somewhere
 * in a unit. */
#pragma once

#include "core/position.h"

/* The 81 cells first, then nine digits for each unit. */
typedef guint16 NfFact;

enum
{
  NF_FACTS = NF_CELLS + NF_UNITS * NF_SIDE,
  NF_NO_FACT = NF_FACTS
};

typedef struct
{
  guint64 words[(NF_FACTS + 63) / 64];
} NfFactSet;

/* "r1c2", "5r3", "5c7" or "5b4". Never translated. */
typedef struct
{
  char text[5];
} NfFactId;

static inline NfFact
nf_fact_for_cell (int cell)
{
  return (NfFact) cell;
}

static inline NfFact
nf_fact_for_unit (int unit, int digit)
{
  return (NfFact) (NF_CELLS + unit * NF_SIDE + digit - 1);
}

static inline gboolean
nf_fact_is_cell (NfFact fact)
{
  return fact < NF_CELLS;
}

static inline int
nf_fact_unit (NfFact fact)
{
  return (fact - NF_CELLS) / NF_SIDE;
}

static inline int
nf_fact_digit (NfFact fact)
{
  return (fact - NF_CELLS) % NF_SIDE + 1;
}

static inline gboolean
nf_facts_has (const NfFactSet *facts, NfFact fact)
{
  return (facts->words[fact / 64] >> (fact % 64) & 1) != 0;
}

static inline void
nf_facts_add (NfFactSet *facts, NfFact fact)
{
  facts->words[fact / 64] |= 1ULL << (fact % 64);
}

static inline void
nf_facts_remove (NfFactSet *facts, NfFact fact)
{
  facts->words[fact / 64] &= ~(1ULL << (fact % 64));
}

/* A fact has nine options, from 1: a cell's digits, or a digit's places in reading order. So an
 * NfDigits holds a set of them. */
static inline NfCandidate
nf_fact_option (NfFact fact, int option)
{
  if (nf_fact_is_cell (fact))
    return (NfCandidate){ fact, option };
  return (NfCandidate){ nf_unit_cells[nf_fact_unit (fact)][option - 1], nf_fact_digit (fact) };
}

int nf_facts_count (const NfFactSet *facts);

NfFactId nf_fact_id (NfFact fact);

/* Writes the candidates that can still make @fact true, and returns how many there are. */
int nf_fact_options (NfFact fact, const NfPosition *position, NfCandidate options[NF_SIDE]);
