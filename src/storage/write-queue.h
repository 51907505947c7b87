/* Keeps something on disk up to date without waiting for the disk: one write at a time, each in a
 * GTask, where only the latest of those that wait is carried out. What was pushed is written even
 * if the queue is dropped, and the default GApplication runs until then.
 *
 * Signals:
 *   written  (GError, or NULL if all went well) a write has ended */
#pragma once

#include <gio/gio.h>

#define NF_TYPE_WRITE_QUEUE (nf_write_queue_get_type ())
G_DECLARE_FINAL_TYPE (NfWriteQueue, nf_write_queue, NF, WRITE_QUEUE, GObject)

/* On a worker thread. */
typedef gboolean (*NfWriteFunc) (gpointer target, GBytes *contents, GError **error);

/* Takes @target, which from now on only @write may touch. */
NfWriteQueue *nf_write_queue_new (NfWriteFunc write, gpointer target, GDestroyNotify free_target);
/* Takes @contents (nullable). */
void nf_write_queue_push (NfWriteQueue *self, GBytes *contents);
/* Whether "written" is yet to come. */
gboolean nf_write_queue_is_busy (NfWriteQueue *self);
/* (transfer none) (nullable): why the last write that has ended failed. */
const GError *nf_write_queue_get_error (NfWriteQueue *self);
