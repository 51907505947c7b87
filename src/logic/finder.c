#include "logic/finder.h"

#include "logic/bitboard.h"

void
nf_finder_init (NfFinder *finder, const NfPosition *position, gboolean unique)
{
  *finder = (NfFinder){
    .position = position,
    .unique = unique,
    .options = &nf_logic_default_options,
    .max_difficulty = G_MAXINT,
    .easy_enough = G_MAXINT,
    .suspects = position->candidates,
    .exhaustive = TRUE,
    .found = nf_step_array_new (),
  };

  const NfCandidateBits places = nf_candidate_bits_from_set (&position->candidates);

  memcpy (finder->places, places.of, sizeof places.of);
  finder->empty = nf_cells_without (NF_ALL_CELLS, nf_grid_filled_cells (&position->grid));
  finder->bivalue = nf_candidate_bits_pairs (&places);
}

void
nf_finder_clear (NfFinder *finder)
{
  g_clear_pointer (&finder->found, g_ptr_array_unref);
  g_clear_pointer (&finder->sets, g_array_unref);
}

void
nf_finder_set_options (NfFinder *finder, const NfLogicOptions *options)
{
  finder->options = options;
  finder->max_difficulty = options->max_difficulty;
}

gboolean
nf_finder_wants (const NfFinder *finder, NfTechnique technique, int difficulty)
{
  return difficulty <= finder->max_difficulty
         && nf_logic_options_allow (finder->options, technique, difficulty);
}

static gboolean
concludes_something (const NfStep *step)
{
  NfDigits any = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    any |= step->place.in[cell] | step->eliminate.in[cell];
  return any != 0;
}

void
nf_finder_report (NfFinder *finder, NfStep *step)
{
  if (!nf_finder_wants (finder, step->technique, step->difficulty) || !concludes_something (step))
    {
      nf_step_unref (step);
      return;
    }

  g_ptr_array_add (finder->found, step);
  finder->max_difficulty =
      MIN (finder->max_difficulty, MAX (step->difficulty, finder->easy_enough));
}

static void (*const finders[NF_TECHNIQUES]) (NfFinder *finder) = {
#define NF_TECHNIQUE(constant, symbol, ...) nf_find_##symbol,
#include "core/technique-table.h"
#undef NF_TECHNIQUE
};

void
nf_finder_run (NfFinder *finder, NfTechnique technique)
{
  if (nf_finder_wants (finder, technique, nf_technique_info (technique)->lowest_difficulty)
      && !g_cancellable_is_cancelled (finder->cancellable))
    finders[technique](finder);
}

NfTechniqueSet
nf_costly_techniques (void)
{
  return nf_family_techniques (NF_FAMILY_ALMOST_LOCKED_SETS)
         | nf_technique_bit (NF_TECHNIQUE_FINNED_SWORDFISH)
         | nf_technique_bit (NF_TECHNIQUE_FINNED_JELLYFISH)
         | nf_technique_bit (NF_TECHNIQUE_NESTED_FORCING_NET);
}
