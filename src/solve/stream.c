#include "solve/stream.h"

#include "solve/clock.h"
#include "solve/cursor.h"
#include "solve/pass.h"

enum
{
  BATCHES_PER_REPORT = 32
};

typedef struct
{
  const NfPuzzle *puzzle;
  guint64 next; /* the next step to hand out */
  guint64 left; /* how many are still wanted */
  NfFrameFunc visit;
  NfSummaryFunc progress;
  gpointer user_data;
  double started;
} Stream;

static void
report_opening (guint steps, double fraction, gpointer user_data)
{
  const Stream *stream = user_data;
  const NfSummary summary = {
    .result = NF_RESULT_RUNNING,
    .counts.deductions = steps,
    .fraction = fraction,
    .seconds = nf_wall_seconds () - stream->started,
    .grid = stream->puzzle->clues,
  };

  stream->progress (&summary, stream->user_data);
}

/* Hands out the wanted steps up to @last. @cursor is just before the first of them. */
static gboolean
hand_out (Stream *stream, NfCursor *cursor, guint64 last)
{
  for (; stream->left > 0 && stream->next <= last; stream->left--, stream->next++)
    {
      nf_cursor_step (cursor);
      if (!stream->visit (&cursor->frame, stream->user_data))
        return FALSE;
    }
  return TRUE;
}

/* The pass runs a batch ahead at full speed, and the cursor follows it only through a batch with
 * wanted steps. */
static gboolean
take_batch (Stream *stream, NfPass *pass, NfCursor *cursor, GCancellable *cancellable)
{
  const guint64 done = pass->opening->len + pass->search.steps;

  if (stream->left == 0 || stream->next - done > NF_BATCH_STEPS)
    return nf_pass_advance (pass, NULL, cancellable);

  cursor->search = pass->search;
  nf_search_advance (&cursor->search, stream->next - done - 1);
  nf_cursor_skip_to_search (cursor);
  return nf_pass_advance (pass, NULL, cancellable)
         && hand_out (stream, cursor, pass->opening->len + pass->search.steps);
}

static void
follow_pass (Stream *stream, NfPass *pass, GCancellable *cancellable)
{
  g_auto (NfCursor) cursor = { 0 };

  if (stream->left > 0)
    {
      nf_cursor_init (&cursor, stream->puzzle, pass->opening);
      nf_cursor_skip_opening (&cursor, MIN (stream->next - 1, pass->opening->len));
      if (!hand_out (stream, &cursor, pass->opening->len))
        return;
    }

  for (guint batches = 1; take_batch (stream, pass, &cursor, cancellable); batches++)
    if (stream->progress != NULL && batches % BATCHES_PER_REPORT == 0
        && pass->result == NF_RESULT_RUNNING)
      {
        const NfSummary summary = nf_pass_get_summary (pass);

        stream->progress (&summary, stream->user_data);
      }
}

NfSummary
nf_stream_steps (const NfPuzzle *puzzle, const NfStreamOptions *options, NfFrameFunc visit,
                 NfSummaryFunc progress, gpointer user_data, GCancellable *cancellable)
{
  Stream stream = {
    .puzzle = puzzle,
    .next = MAX (options->first, 1),
    .left = visit != NULL ? options->count : 0,
    .visit = visit,
    .progress = progress,
    .user_data = user_data,
    .started = nf_wall_seconds (),
  };
  g_auto (NfPass) pass = { 0 };

  nf_pass_init (&pass, puzzle, options->strategy, options->max_steps,
                progress != NULL ? report_opening : NULL, &stream, cancellable);
  follow_pass (&stream, &pass, cancellable);
  if (pass.result == NF_RESULT_RUNNING)
    pass.result = NF_RESULT_STOPPED;
  return nf_pass_get_summary (&pass);
}
