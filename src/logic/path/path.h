/* The steps that logic takes through a puzzle, and where they end. */
#pragma once

#include "core/step.h"

typedef enum
{
  NF_PATH_SOLVED,
  /* The last step is a contradiction; clashing clues have no steps. */
  NF_PATH_NO_SOLUTION,
  /* The puzzle has several solutions, and only a guess can go further. */
  NF_PATH_OPEN,
  /* There is more to deduce, but nothing that the options allow applies. */
  NF_PATH_STUCK,
  /* Cancelled: the steps are those found so far. */
  NF_PATH_STOPPED,
} NfPathEnd;

typedef struct
{
  NfPathEnd end;
  GPtrArray *steps; /* of NfStep */
  NfRating rating;  /* of the hardest step */
  /* NF_PATH_STUCK: the easiest technique that applies at the end. Else NF_TECHNIQUE_NONE. */
  NfTechnique would_help;
} NfPath;

/* Called on the solving thread with the steps found so far and the share of the work that is
 * done, from 0 to 1. The path may be shortened at the end, and then has fewer steps. */
typedef void (*NfLogicProgressFunc) (guint steps, double fraction, gpointer user_data);

/* Takes @steps. */
NfPath *nf_path_new (NfPathEnd end, GPtrArray *steps);
void nf_path_free (NfPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPath, nf_path_free)
