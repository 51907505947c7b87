/* What a technique's finder is given, and how it reports. Private to logic/. */
#pragma once

#include "core/step.h"
#include "logic/options.h"

#include <gio/gio.h>

typedef struct
{
  const NfPosition *position;
  NfCellSet places[NF_SIDE + 1]; /* by digit: the cells that have it as a candidate */
  NfCellSet empty;
  NfCellSet bivalue;
  /* Whether the filled cells alone have one solution, which uniqueness techniques need. */
  gboolean unique;
  const NfLogicOptions *options;
  /* Steps above this are not wanted, so a finder need not look for them. */
  int max_difficulty;
  /* Each report lowers @max_difficulty to that step's, but not below this. */
  int easy_enough;
  /* The candidates worth trying to eliminate: at first, all. It only steers the costly searches. */
  NfCandidateSet suspects;
  /* Unless its digit is 0, only steps that eliminate this matter, and others may be passed over. */
  NfCandidate required;
  /* Unless it is empty, only patterns of these cells matter, and none gives way to a plainer one.
   */
  NfCellSet made_of;
  /* Whether, when all else fails, nets may nest as deep as it takes. */
  gboolean exhaustive;
  /* Whether a chain that contradicts itself is cut there, and not dropped. A shorter chain lies
   * within it, so no path needs it. */
  gboolean cuts_chains;
  NfFactSet barred; /* those that a forcing step may not use: at first, none */
  GCancellable *cancellable;
  GPtrArray *found; /* of NfStep */
  /* The almost locked sets of up to @max_set_size cells, kept for the next finder. */
  GArray *sets;
  int max_set_size;
} NfFinder;

/* It starts with the default options. */
void nf_finder_init (NfFinder *finder, const NfPosition *position, gboolean unique);
void nf_finder_clear (NfFinder *finder);
/* @options must outlive @finder. */
void nf_finder_set_options (NfFinder *finder, const NfLogicOptions *options);

gboolean nf_finder_wants (const NfFinder *finder, NfTechnique technique, int difficulty);

/* Whether a pattern that only eliminates @digit is worth looking for. */
static inline gboolean
nf_finder_wants_digit (const NfFinder *finder, int digit)
{
  return finder->required.digit == 0 || finder->required.digit == digit;
}

/* Takes @step, and drops it if it concludes nothing or is not wanted. */
void nf_finder_report (NfFinder *finder, NfStep *step);

/* Each reports every instance of its technique; for a chain, the shortest for each conclusion. */
#define NF_TECHNIQUE(constant, symbol, ...) void nf_find_##symbol (NfFinder *finder);
#include "core/technique-table.h"
#undef NF_TECHNIQUE

/* Runs the finder of @technique, unless none of its steps is wanted or the search is cancelled. */
void nf_finder_run (NfFinder *finder, NfTechnique technique);

/* The techniques that take long to find for what they yield, so that it pays to try them last. */
NfTechniqueSet nf_costly_techniques (void);

/* (transfer full) (nullable): the step for a fact with no option left. */
NfStep *nf_find_contradiction (const NfPosition *position);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfFinder, nf_finder_clear)
