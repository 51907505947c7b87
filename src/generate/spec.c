#include "generate/spec.h"

#include "generate/clues.h"
#include "words/names.h"
#include "words/numbers.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct
{
  NfTechnique technique;
  int lowest;
  int highest;
} RatingRange;

/* The ratings that the search reaches within seconds. The "generate" benchmark makes a puzzle for
 * each. A technique is missing where another always rates the same move lower, as the hidden single
 * does a full house, or where it takes far too many tries. */
static const RatingRange reachable[] = {
  { NF_TECHNIQUE_HIDDEN_SINGLE, 12, 12 },
  { NF_TECHNIQUE_HIDDEN_SINGLE, 15, 15 },
  { NF_TECHNIQUE_NAKED_SINGLE, 23, 23 },
  { NF_TECHNIQUE_POINTING, 17, 17 },
  { NF_TECHNIQUE_POINTING, 26, 26 },
  { NF_TECHNIQUE_CLAIMING, 28, 28 },
  { NF_TECHNIQUE_NAKED_PAIR, 30, 30 },
  { NF_TECHNIQUE_X_WING, 32, 32 },
  { NF_TECHNIQUE_HIDDEN_PAIR, 20, 20 },
  { NF_TECHNIQUE_HIDDEN_PAIR, 34, 34 },
  { NF_TECHNIQUE_NAKED_TRIPLE, 36, 36 },
  { NF_TECHNIQUE_SWORDFISH, 38, 38 },
  { NF_TECHNIQUE_HIDDEN_TRIPLE, 25, 25 },
  { NF_TECHNIQUE_HIDDEN_TRIPLE, 40, 40 },
  { NF_TECHNIQUE_SKYSCRAPER, 40, 40 },
  { NF_TECHNIQUE_TWO_STRING_KITE, 41, 41 },
  { NF_TECHNIQUE_XY_WING, 42, 42 },
  { NF_TECHNIQUE_FINNED_X_WING, 43, 43 },
  { NF_TECHNIQUE_EMPTY_RECTANGLE, 43, 43 },
  { NF_TECHNIQUE_XYZ_WING, 44, 44 },
  { NF_TECHNIQUE_UNIQUE_RECTANGLE, 45, 48 },
  { NF_TECHNIQUE_NAKED_QUAD, 50, 50 },
  { NF_TECHNIQUE_JELLYFISH, 52, 52 },
  { NF_TECHNIQUE_HIDDEN_QUAD, 54, 54 },
  { NF_TECHNIQUE_X_CHAIN, 41, 41 },
  { NF_TECHNIQUE_X_CHAIN, 54, 54 },
  { NF_TECHNIQUE_X_CHAIN, 58, 58 },
  { NF_TECHNIQUE_W_WING, 55, 55 },
  { NF_TECHNIQUE_ALS_XZ, 55, 55 },
  { NF_TECHNIQUE_ALS_XZ, 62, 62 },
  { NF_TECHNIQUE_ALS_XZ, 66, 66 },
  { NF_TECHNIQUE_ALS_XZ, 73, 73 },
  { NF_TECHNIQUE_BUG_PLUS_ONE, 56, 56 },
  { NF_TECHNIQUE_FINNED_SWORDFISH, 57, 57 },
  { NF_TECHNIQUE_FINNED_JELLYFISH, 61, 61 },
  { NF_TECHNIQUE_XY_CHAIN, 68, 71 },
  { NF_TECHNIQUE_AIC, 71, 75 },
  { NF_TECHNIQUE_GROUPED_AIC, 43, 43 },
  { NF_TECHNIQUE_GROUPED_AIC, 56, 56 },
  { NF_TECHNIQUE_GROUPED_AIC, 60, 60 },
  { NF_TECHNIQUE_GROUPED_AIC, 76, 79 },
  { NF_TECHNIQUE_ALS_XY_WING, 80, 80 },
  { NF_TECHNIQUE_ALS_AIC, 79, 82 },
  { NF_TECHNIQUE_FORCING_CHAIN, 82, 86 },
  { NF_TECHNIQUE_FORCING_NET, 87, 91 },
};

const char *
nf_level_id (NfLevel level)
{
  static const char *const ids[] = {
    [NF_LEVEL_EASY] = "easy",     [NF_LEVEL_MEDIUM] = "medium",   [NF_LEVEL_HARD] = "hard",
    [NF_LEVEL_EXPERT] = "expert", [NF_LEVEL_EXTREME] = "extreme",
  };

  return ids[level];
}

NfPuzzleSpec
nf_puzzle_spec_for_level (NfLevel level)
{
  NfPuzzleSpec spec = {
    .min_difficulty = G_MAXINT,
    .technique = NF_TECHNIQUE_NONE,
    .symmetry = NF_SYMMETRY_ROTATIONAL,
  };

  for (const RatingRange *range = reachable; range < reachable + G_N_ELEMENTS (reachable); range++)
    for (int difficulty = range->lowest; difficulty <= range->highest; difficulty++)
      if (nf_level_for_difficulty (difficulty) == level)
        {
          spec.min_difficulty = MIN (spec.min_difficulty, difficulty);
          spec.max_difficulty = MAX (spec.max_difficulty, difficulty);
        }
  return spec;
}

NfPuzzleSpec
nf_puzzle_spec_for_technique (NfTechnique technique)
{
  return (NfPuzzleSpec){
    .max_difficulty = G_MAXINT,
    .technique = technique,
    .symmetry = NF_SYMMETRY_NONE,
  };
}

NfPuzzleSpec
nf_puzzle_spec_for_lesson (NfTechnique technique)
{
  NfPuzzleSpec spec = nf_puzzle_spec_for_technique (technique);

  spec.is_example = (nf_rating_techniques () & nf_technique_bit (technique)) == 0;
  return spec;
}

NfPuzzleSpec
nf_puzzle_spec_for_exercise (NfTechnique technique)
{
  NfPuzzleSpec spec = nf_puzzle_spec_for_technique (technique);

  spec.is_exercise = TRUE;
  return spec;
}

NfTechniqueSet
nf_rating_techniques (void)
{
  NfTechniqueSet techniques = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (reachable); i++)
    techniques |= nf_technique_bit (reachable[i].technique);
  return techniques;
}

static gboolean
check_technique (const NfPuzzleSpec *spec, GError **error)
{
  if (spec->is_exercise && nf_technique_is_rare (spec->technique)
      && spec->symmetry != NF_SYMMETRY_NONE)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 /* Translators: the argument is a technique. */
                 _ ("%s is so rare that its exercises cannot be made symmetric."),
                 nf_technique_name (spec->technique));
  else if ((nf_technique_bit (spec->technique) & ~nf_rating_techniques ()) != 0
           && !spec->is_exercise && !spec->is_example)
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
        /* Translators: the argument is a technique. */
        _ ("%s is never the hardest step of a new puzzle, but there are exercises for it."),
        nf_technique_name (spec->technique));
  else
    return TRUE;
  return FALSE;
}

static gboolean
refuse_difficulty (const NfPuzzleSpec *spec, int nearest, GError **error)
{
  g_autofree char *difficulty = nf_format_difficulty (nearest);

  if (spec->technique == NF_TECHNIQUE_NONE)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("No puzzle can be made with that difficulty. The nearest is %s."), difficulty);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 /* Translators: a technique, and a difficulty such as 3.2. */
                 _ ("%s gives no new puzzle that difficulty. The nearest is %s."),
                 nf_technique_name (spec->technique), difficulty);
  return FALSE;
}

static int
distance (const NfPuzzleSpec *spec, int difficulty)
{
  return ABS (difficulty - CLAMP (difficulty, spec->min_difficulty, spec->max_difficulty));
}

gboolean
nf_puzzle_spec_narrow (NfPuzzleSpec *spec, GError **error)
{
  NfPuzzleSpec narrow = *spec;
  int nearest = 0;
  int n_met = 0;

  if (!check_technique (spec, error))
    return FALSE;
  if (spec->is_exercise || spec->is_example)
    return TRUE;

  for (const RatingRange *range = reachable; range < reachable + G_N_ELEMENTS (reachable); range++)
    {
      if (spec->technique != NF_TECHNIQUE_NONE && spec->technique != range->technique)
        continue;
      for (int difficulty = range->lowest; difficulty <= range->highest; difficulty++)
        {
          if (nearest == 0 || distance (spec, difficulty) < distance (spec, nearest))
            nearest = difficulty;
          if (distance (spec, difficulty) > 0)
            continue;

          const gboolean is_first = n_met++ == 0;

          narrow.min_difficulty = is_first ? difficulty : MIN (narrow.min_difficulty, difficulty);
          narrow.max_difficulty = is_first ? difficulty : MAX (narrow.max_difficulty, difficulty);
          narrow.technique = is_first || narrow.technique == range->technique ? range->technique
                                                                              : NF_TECHNIQUE_NONE;
        }
    }
  if (n_met == 0)
    return refuse_difficulty (spec, nearest, error);

  *spec = narrow;
  return TRUE;
}
