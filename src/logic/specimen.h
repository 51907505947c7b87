/* A position for each technique and variant, met on the way through puzzles that we generated. The
 * guide and the manual show them, and the tests check their proofs, words and figures. */
#pragma once

#include "core/variant.h"

#include <gio/gio.h>

typedef struct
{
  const char *name;
  NfTechnique technique;
  NfVariant variant;
  /* The clues as digits, the digits deduced since as the letters a to i, and `.` for the rest. */
  const char *board;
  /* The candidates eliminated so far: "rcd" for each, with spaces between. */
  const char *eliminated;
} NfSpecimen;

/* A technique's first is the one to learn it from. */
extern const NfSpecimen nf_specimens[];
extern const gsize nf_n_specimens;

/* (nullable): the first of @technique that has @variant. */
const NfSpecimen *nf_specimen_find (NfTechnique technique, NfVariant variant);
/* That, or else the first of @technique. */
const NfSpecimen *nf_specimen_choose (NfTechnique technique, NfVariant variant);

typedef struct
{
  NfPuzzle puzzle;
  NfPosition before;
  NfStep *step; /* (owned) NULL if the finder misses it, or is cancelled */
} NfWorkedExample;

/* Runs the technique's finder, and takes its first step of the right variant. */
NfWorkedExample nf_specimen_work_out (const NfSpecimen *specimen, GCancellable *cancellable);
void nf_worked_example_clear (NfWorkedExample *example);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfWorkedExample, nf_worked_example_clear)
