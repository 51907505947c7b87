#include "generate/hill-climb.h"

#include "generate/clues.h"

#include <glib/gi18n.h>

enum
{
  MAX_TRIES = 1000 * 1000,
};

static NfClues
start_afresh (const NfHillClimb *climb, GRand *rand)
{
  return nf_technique_is_rare (climb->technique)
             ? nf_rare_clues (climb->technique, rand)
             : nf_clues_new (climb->symmetry, climb->fewest_clues, climb->technique, rand);
}

gboolean
nf_hill_climb (const NfHillClimb *climb, guint64 seed, guint64 index, GCancellable *cancellable,
               GError **error)
{
  const guint32 words[] = { seed, seed >> 32, index, index >> 32 };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (words, G_N_ELEMENTS (words));
  NfClues best = { 0 };
  int best_score = 0;
  int fruitless = climb->patience;

  for (int i = 0; i < MAX_TRIES; i++)
    {
      const gboolean is_new = fruitless++ == climb->patience;
      const NfClues clues =
          is_new ? start_afresh (climb, rand) : nf_clues_vary (&best, climb->fewest_clues, rand);
      const int score = climb->score (&clues, climb->user_data, cancellable);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (score == NF_SCORE_DONE)
        return TRUE;
      if (is_new || score > best_score)
        fruitless = 0;
      /* An equal score is taken too, to wander across level ground. */
      if (is_new || score >= best_score)
        {
          best = clues;
          best_score = score;
        }
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                       _ ("No such puzzle turned up in a million tries."));
  return FALSE;
}
