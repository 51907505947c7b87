/* Takes what is read to a command's handlers: in batches, on several threads, with the output in
 * order. Call everything from one thread. */
#pragma once

#include "cli/input.h"

typedef struct NfBatches NfBatches;

/* With one thread, all the work is done on the caller's. */
NfBatches *nf_batches_new (const NfInputHandlers *handlers, gpointer user_data, guint n_threads);
/* Flush it first. */
void nf_batches_free (NfBatches *self);

void nf_batches_add_grids (NfBatches *self, const NfGrid *grids, gsize count);
void nf_batches_add_item (NfBatches *self, const NfInputItem *item);
/* Takes @text. */
void nf_batches_add_text (NfBatches *self, char *text, gboolean is_message);

/* Prints all that is still owed, and returns the worst status so far. */
NfExitStatus nf_batches_flush (NfBatches *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfBatches, nf_batches_free)
