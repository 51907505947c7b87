/* The repairs for a puzzle that was copied with one slip. */
#pragma once

#include "core/verdict.h"

#include <gio/gio.h>

/* Appends to @fixes, an array of NfFix, every shift and every repair of one of @suspects that
 * leaves exactly one solution, the likeliest first. Returns FALSE only when cancelled. */
gboolean nf_find_fixes (const NfPuzzle *puzzle, NfCellSet suspects, GArray *fixes,
                        GCancellable *cancellable);

/* Its last stage, which puts the likeliest of @fixes first. */
gboolean nf_sort_fixes (const NfPuzzle *puzzle, GArray *fixes, GCancellable *cancellable);
