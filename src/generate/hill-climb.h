/* The search for clues that have some quality: random ones are varied for as long as that helps. */
#pragma once

#include "generate/clues.h"

#include <gio/gio.h>

enum
{
  NF_SCORE_DONE = G_MAXINT
};

typedef struct
{
  /* How near @clues come to what is wanted: the higher the nearer, up to NF_SCORE_DONE. */
  int (*score) (const NfClues *clues, gpointer user_data, GCancellable *cancellable);
  gpointer user_data;
  NfSymmetry symmetry;
  int fewest_clues;
  NfTechnique technique;
  /* Tries without a better score, before starting again from another solution. */
  int patience;
} NfHillClimb;

/* Blocks until some clues score NF_SCORE_DONE, and those are the last that were scored. The same
 * @seed and @index lead to the same ones. Fails when cancelled, and with G_IO_ERROR_TIMED_OUT after
 * far more tries than the rarest puzzle takes. */
gboolean nf_hill_climb (const NfHillClimb *climb, guint64 seed, guint64 index,
                        GCancellable *cancellable, GError **error);
