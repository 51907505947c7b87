#include "cli/batches.h"

#include "cli/output.h"
#include "core/pipeline.h"

#include <string.h>

enum
{
  /* Batches are sized to take about this long: enough to keep the engine's lanes full, and little
   * enough that the threads finish together. */
  BATCH_MICROSECONDS = 2000,
  /* Sizes are in plain grids. Any other entry counts as several, for the memory that it takes. */
  ENTRY_SIZE = 16,
  MIN_GRIDS = 64,
  MAX_SIZE = NF_MAX_GRIDS_AT_ONCE,
  MAX_SIZE_HELD_PER_THREAD = 3 * MAX_SIZE,
};

/* A run of the batch's grids, a text, or else an item. */
typedef struct
{
  guint n_grids;
  char *text;
  gboolean is_message;
  NfInputItem item;
  NfRecord record; /* without its strings */
} BatchEntry;

typedef struct
{
  GArray *entries;
  GArray *grids;
  NfOutputPart output;
  NfExitStatus status;
  guint size;
  gint64 microseconds;
} Batch;

struct NfBatches
{
  const NfInputHandlers *handlers;
  gpointer user_data;
  guint n_threads;
  NfPipeline *pipeline; /* of pointers to batches */
  Batch *filling;
  GQueue sent;  /* the oldest first */
  GQueue spare; /* fresh memory for each batch would slow the engine down */
  guint size_sent;
  guint fitting_size;
  NfExitStatus status;
};

static void
clear_entry (gpointer entry)
{
  g_free (((BatchEntry *) entry)->text);
}

static Batch *
new_batch (void)
{
  Batch *batch = g_new0 (Batch, 1);

  batch->entries = g_array_new (FALSE, FALSE, sizeof (BatchEntry));
  batch->grids = g_array_new (FALSE, FALSE, sizeof (NfGrid));
  g_array_set_clear_func (batch->entries, clear_entry);
  g_mutex_init (&batch->output.lock);
  g_cond_init (&batch->output.turn_came);
  return batch;
}

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  g_array_unref (batch->entries);
  g_array_unref (batch->grids);
  if (batch->output.held != NULL)
    g_string_free (batch->output.held, TRUE);
  g_mutex_clear (&batch->output.lock);
  g_cond_clear (&batch->output.turn_came);
  g_free (batch);
}

static void
handle_batch (const NfBatches *self, Batch *batch)
{
  const gint64 start = g_get_monotonic_time ();
  GCancellable *failed = nf_output_get_cancellable ();
  guint next_grid = 0;

  for (guint i = 0; i < batch->entries->len && !g_cancellable_is_cancelled (failed); i++)
    {
      BatchEntry *entry = &g_array_index (batch->entries, BatchEntry, i);
      NfExitStatus status = NF_EXIT_OK;

      entry->item.record = &entry->record;
      if (entry->n_grids > 0)
        status = self->handlers->grids (&g_array_index (batch->grids, NfGrid, next_grid),
                                        entry->n_grids, self->user_data);
      else if (entry->text == NULL)
        status = self->handlers->item (&entry->item, self->user_data);
      else if (entry->is_message)
        nf_print_message (entry->text);
      else
        nf_print_text (entry->text, strlen (entry->text));
      next_grid += entry->n_grids;
      batch->status = MAX (batch->status, status);
    }
  batch->microseconds = g_get_monotonic_time () - start;
}

static void
handle_in_thread (gpointer task, guint64 index, gpointer self, GCancellable *stop)
{
  Batch *batch = *(Batch **) task;

  nf_output_print_to (&batch->output);
  handle_batch (self, batch);
  nf_output_print_to (NULL);
}

static void
retire (NfBatches *self, Batch *batch)
{
  const gint64 fitting = (gint64) batch->size * BATCH_MICROSECONDS / (batch->microseconds + 1);

  self->fitting_size = CLAMP (fitting, 1, MAX_SIZE);
  self->status = MAX (self->status, batch->status);
  /* An item may have printed megabytes, whose room is not to be kept. */
  if (batch->grids->len == 0)
    {
      free_batch (batch);
      return;
    }
  g_array_set_size (batch->entries, 0);
  g_array_set_size (batch->grids, 0);
  batch->size = 0;
  batch->output.has_turn = FALSE;
  g_queue_push_head (&self->spare, batch);
}

static void
finish_oldest (NfBatches *self)
{
  Batch *batch = NULL;

  nf_pipeline_take (self->pipeline, (gpointer) &batch, NULL, NULL);
  g_queue_pop_head (&self->sent);
  if (self->sent.length > 0)
    nf_output_give_turn (&((Batch *) self->sent.head->data)->output);
  self->size_sent -= batch->size;
  retire (self, batch);
}

static void
send_filling (NfBatches *self, gboolean is_last)
{
  Batch *batch = self->filling;

  /* A short input needs no other thread. */
  if (self->n_threads == 1 || (is_last && self->sent.length == 0))
    {
      handle_batch (self, batch);
      retire (self, batch);
    }
  else
    {
      if (self->sent.length == 0)
        nf_output_give_turn (&batch->output);
      g_queue_push_tail (&self->sent, batch);
      self->size_sent += batch->size;
      nf_pipeline_push (self->pipeline, (gconstpointer) &batch);
    }
  while (nf_pipeline_is_full (self->pipeline) || nf_pipeline_wait (self->pipeline, 0)
         || self->size_sent >= MAX_SIZE_HELD_PER_THREAD * self->n_threads)
    finish_oldest (self);
  self->filling = self->spare.length > 0 ? g_queue_pop_head (&self->spare) : new_batch ();
}

static void
add_entry (NfBatches *self, const BatchEntry *entry)
{
  if (self->filling->size >= self->fitting_size)
    send_filling (self, FALSE);
  g_array_append_vals (self->filling->entries, entry, 1);
  self->filling->size += ENTRY_SIZE;
}

void
nf_batches_add_grids (NfBatches *self, const NfGrid *grids, gsize count)
{
  while (count > 0)
    {
      const guint limit = MAX (self->fitting_size, MIN_GRIDS);

      if (self->filling->size >= limit)
        send_filling (self, FALSE);

      Batch *batch = self->filling;
      GArray *entries = batch->entries;
      const guint taken = MIN (count, limit - batch->size);

      if (entries->len == 0 || g_array_index (entries, BatchEntry, entries->len - 1).n_grids == 0)
        g_array_append_vals (entries, &(BatchEntry){ 0 }, 1);
      g_array_index (entries, BatchEntry, entries->len - 1).n_grids += taken;
      g_array_append_vals (batch->grids, grids, taken);
      batch->size += taken;
      grids += taken;
      count -= taken;
    }
}

void
nf_batches_add_item (NfBatches *self, const NfInputItem *item)
{
  BatchEntry entry = { .item = *item, .record = *item->record };

  entry.record.warning = NULL;
  add_entry (self, &entry);
}

void
nf_batches_add_text (NfBatches *self, char *text, gboolean is_message)
{
  add_entry (self, &(BatchEntry){ .text = text, .is_message = is_message });
}

NfExitStatus
nf_batches_flush (NfBatches *self)
{
  if (self->filling->size > 0)
    send_filling (self, TRUE);
  while (self->sent.length > 0)
    finish_oldest (self);
  return self->status;
}

NfBatches *
nf_batches_new (const NfInputHandlers *handlers, gpointer user_data, guint n_threads)
{
  static const NfTaskKind kind = { handle_in_thread, NULL, sizeof (Batch *), .lead = 256 };
  NfBatches *self = g_new (NfBatches, 1);

  *self = (NfBatches){
    .handlers = handlers,
    .user_data = user_data,
    .n_threads = MIN (n_threads, NF_MAX_THREADS),
    .pipeline = nf_pipeline_new (&kind, self, 0, n_threads),
    .filling = new_batch (),
    .fitting_size = 1,
  };
  return self;
}

void
nf_batches_free (NfBatches *self)
{
  nf_pipeline_free (self->pipeline);
  g_queue_clear_full (&self->spare, free_batch);
  free_batch (self->filling);
  g_free (self);
}
