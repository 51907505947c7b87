#include "run/run-private.h"

enum
{
  /* A search never places more digits in a row than there are cells. So within it, a backtrack or
   * a guess is always this near, and only a presolve needs a second look further back. */
  LOOK_BACK_STEPS = NF_CELLS + 1
};

typedef struct
{
  gboolean backtracks_only;
  gboolean keep_looking;
  guint64 found;
} Scan;

static gboolean
scan_frame (const NfFrame *frame, gpointer user_data)
{
  Scan *scan = user_data;

  if (scan->backtracks_only ? frame->step->kind == NF_STEP_BACKTRACK
                            : !nf_step_is_single (frame->step))
    scan->found = frame->index;
  return scan->found == 0 || scan->keep_looking;
}

static guint64
find_previous (NfRun *run, guint64 index, gboolean backtracks_only, GCancellable *cancellable)
{
  Scan scan = { .backtracks_only = backtracks_only, .keep_looking = TRUE };

  while (index > 1 && scan.found == 0)
    {
      const guint64 count = MIN (index - 1, LOOK_BACK_STEPS);

      index -= count;
      if (!nf_run_visit (run, index, count, scan_frame, &scan, cancellable))
        return 0;
    }
  return scan.found;
}

/* Advances @search to the first step up to @last that is shallower than @depth, if there is one.
 * Goes by slices, and takes only the slice that holds it step by step. */
static gboolean
advance_to_shallower (NfSearch *search, int depth, guint64 last, GCancellable *cancellable)
{
  while (search->steps < last && !g_cancellable_is_cancelled (cancellable))
    {
      const NfSearch before = *search;

      if (nf_search_advance (search, MIN (last - search->steps, NF_BATCH_STEPS)).lowest < depth)
        {
          *search = before;
          while (search->depth >= depth)
            nf_search_advance (search, 1);
          return TRUE;
        }
    }
  return FALSE;
}

/* A guess is taken back at the first step that is shallower than it. The buckets of depths tell
 * where that is, so that nothing in between is replayed. */
gboolean
nf_run_skip_subtree (const NfRunParts *parts, NfSearch *search, GCancellable *cancellable)
{
  const int depth = search->depth;
  const guint64 end = parts->steps - parts->presolve_steps;

  for (guint64 first = search->steps + 1, last = 0;
       nf_checkpoints_find_shallower (parts->checkpoints, depth, &first, &last) && first <= end;
       first = last + 1)
    {
      if (!nf_checkpoints_move (parts->checkpoints, first - 1, search, cancellable))
        return FALSE;
      if (advance_to_shallower (search, depth, MIN (last, end), cancellable))
        return TRUE;
    }
  return FALSE;
}

static guint64
find_dead_end (NfRun *run, guint64 index, GCancellable *cancellable)
{
  const NfRunParts parts = nf_run_get_parts (run);
  NfSearch search;

  if (index <= parts.presolve_steps || index >= parts.steps
      || !nf_checkpoints_seek (parts.checkpoints, index - parts.presolve_steps, &search,
                               cancellable)
      || !nf_run_skip_subtree (&parts, &search, cancellable))
    return 0;
  return parts.presolve_steps + search.steps;
}

guint64
nf_run_find_jump (NfRun *run, guint64 index, NfJump jump, GCancellable *cancellable)
{
  Scan scan = { .backtracks_only = jump == NF_JUMP_NEXT_BACKTRACK };

  if (jump == NF_JUMP_DEAD_END)
    return find_dead_end (run, index, cancellable);
  if (jump == NF_JUMP_PREVIOUS_NON_SINGLE || jump == NF_JUMP_PREVIOUS_BACKTRACK)
    return find_previous (run, index, jump == NF_JUMP_PREVIOUS_BACKTRACK, cancellable);
  nf_run_visit (run, index + 1, G_MAXUINT64, scan_frame, &scan, cancellable);
  return scan.found;
}
