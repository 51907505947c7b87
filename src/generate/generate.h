/* New puzzles and exercises, each with one solution. Nothing comes from a stored list. */
#pragma once

#include "core/game.h"
#include "generate/spec.h"

#include <gio/gio.h>

typedef struct
{
  /* Only an exercise has entries and notes. */
  NfGame game;
  NfGrid solution;
  NfLevel level; /* not set for an exercise */
} NfGenerated;

/* Blocks. Makes the puzzle at @index in the series that @seed stands for, which is the same on
 * every machine. Fails when cancelled, and as nf_puzzle_spec_narrow() does. */
gboolean nf_generate (const NfPuzzleSpec *spec, guint64 seed, guint64 index, NfGenerated *result,
                      GCancellable *cancellable, GError **error);

guint64 nf_random_seed (void);
