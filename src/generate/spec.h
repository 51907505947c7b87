/* What kind of puzzle is to be made. */
#pragma once

#include "core/technique.h"
#include "generate/clues.h"

typedef struct
{
  /* The bounds of its rating, in tenths. */
  int min_difficulty;
  int max_difficulty;
  /* The technique that sets the rating, or NF_TECHNIQUE_NONE for any. */
  NfTechnique technique;
  /* In place of a puzzle with that rating, a position in which @technique applies. */
  gboolean is_exercise;
  /* Or else a puzzle whose path has @technique, whatever sets its rating. */
  gboolean is_example;
  NfSymmetry symmetry;
} NfPuzzleSpec;

/* "easy" to "extreme". */
const char *nf_level_id (NfLevel level);

/* With rotational symmetry. */
NfPuzzleSpec nf_puzzle_spec_for_level (NfLevel level);
/* These are without symmetry, which would make the rare techniques rarer still. */
NfPuzzleSpec nf_puzzle_spec_for_technique (NfTechnique technique);
/* The same, or an example where @technique never sets the rating. */
NfPuzzleSpec nf_puzzle_spec_for_lesson (NfTechnique technique);
NfPuzzleSpec nf_puzzle_spec_for_exercise (NfTechnique technique);

/* Narrows @spec to the ratings that random puzzles get. Where that leaves none it fails, at once
 * and with a message fit to show. */
gboolean nf_puzzle_spec_narrow (NfPuzzleSpec *spec, GError **error);

/* Those that set the rating of some new puzzle. */
NfTechniqueSet nf_rating_techniques (void);
