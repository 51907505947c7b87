#include "run/checkpoints.h"

enum
{
  /* About 9 MB and 1 MB. */
  MAX_CHECKPOINTS = 4096,
  MAX_BUCKETS = 512 * 1024,
  /* One for each place that is being looked at, with some to spare. */
  MAX_WAYPOINTS = 8
};

struct NfCheckpoints
{
  const NfSearchMethod *method;

  GMutex lock; /* guards all that follows, and is never held during a replay */
  guint64 steps;

  GPtrArray *states; /* of NfSearch: number i is the state after i × @interval steps */
  guint64 interval;

  GArray *buckets; /* of NfDepthSpan: number i spans the @bucket_steps after i × @bucket_steps */
  guint64 bucket_steps;

  /* States a little before the ends of recent long replays. Checkpoints grow far apart in a run of
   * minutes, and these keep playing and stepping back quick there. The newest is last. */
  GPtrArray *waypoints;
};

static NfSearch *
copy_search (const NfSearch *search)
{
  return g_memdup2 (search, sizeof *search);
}

NfCheckpoints *
nf_checkpoints_new (const NfSearch *start)
{
  NfCheckpoints *checkpoints = g_new0 (NfCheckpoints, 1);

  checkpoints->method = start->method;
  g_mutex_init (&checkpoints->lock);
  checkpoints->states = g_ptr_array_new_with_free_func (g_free);
  checkpoints->interval = NF_BATCH_STEPS;
  checkpoints->buckets = g_array_new (FALSE, FALSE, sizeof (NfDepthSpan));
  checkpoints->bucket_steps = NF_SLICE_STEPS;
  checkpoints->waypoints = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (checkpoints->states, copy_search (start));
  return checkpoints;
}

void
nf_checkpoints_free (NfCheckpoints *checkpoints)
{
  g_ptr_array_unref (checkpoints->states);
  g_array_unref (checkpoints->buckets);
  g_ptr_array_unref (checkpoints->waypoints);
  g_mutex_clear (&checkpoints->lock);
  g_free (checkpoints);
}

static NfDepthSpan *
bucket_at (NfCheckpoints *checkpoints, guint64 index)
{
  return &g_array_index (checkpoints->buckets, NfDepthSpan, index);
}

static guint64
bucket_of (NfCheckpoints *checkpoints, guint64 step)
{
  return (step - 1) / checkpoints->bucket_steps;
}

static void
thin_states (NfCheckpoints *checkpoints)
{
  gpointer *states = checkpoints->states->pdata;

  /* Swapping leaves the odd ones in the second half, which is then dropped. */
  for (guint i = 1; i < MAX_CHECKPOINTS / 2; i++)
    {
      gpointer dropped = states[i];

      states[i] = states[2 * i];
      states[2 * i] = dropped;
    }
  g_ptr_array_set_size (checkpoints->states, MAX_CHECKPOINTS / 2);
  checkpoints->interval *= 2;
}

static void
thin_buckets (NfCheckpoints *checkpoints)
{
  for (guint i = 0; i < MAX_BUCKETS / 2; i++)
    *bucket_at (checkpoints, i) =
        nf_depth_span_join (*bucket_at (checkpoints, 2 * i), *bucket_at (checkpoints, 2 * i + 1));
  g_array_set_size (checkpoints->buckets, MAX_BUCKETS / 2);
  checkpoints->bucket_steps *= 2;
}

static void
append_slice (NfCheckpoints *checkpoints, guint64 steps_before, NfDepthSpan span)
{
  if (steps_before < checkpoints->buckets->len * checkpoints->bucket_steps)
    {
      NfDepthSpan *last = bucket_at (checkpoints, checkpoints->buckets->len - 1);

      *last = nf_depth_span_join (*last, span);
      return;
    }
  if (checkpoints->buckets->len == MAX_BUCKETS)
    thin_buckets (checkpoints);
  g_array_append_val (checkpoints->buckets, span);
}

void
nf_checkpoints_append (NfCheckpoints *checkpoints, const NfSearch *search,
                       const NfDepthBatch *batch)
{
  g_mutex_lock (&checkpoints->lock);
  for (int i = 0; i < batch->n_slices; i++)
    append_slice (checkpoints, checkpoints->steps + i * NF_SLICE_STEPS, batch->slices[i]);
  checkpoints->steps = search->steps;

  if (search->steps % checkpoints->interval == 0)
    {
      if (checkpoints->states->len == MAX_CHECKPOINTS)
        thin_states (checkpoints);
      g_ptr_array_add (checkpoints->states, copy_search (search));
    }
  g_mutex_unlock (&checkpoints->lock);
}

/* With the lock held: the latest state that is kept from @step or before. */
static const NfSearch *
find_nearest (NfCheckpoints *checkpoints, guint64 step)
{
  const NfSearch *nearest = g_ptr_array_index (
      checkpoints->states, MIN (step / checkpoints->interval, checkpoints->states->len - 1));

  for (guint i = 0; i < checkpoints->waypoints->len; i++)
    {
      const NfSearch *waypoint = g_ptr_array_index (checkpoints->waypoints, i);

      if (waypoint->steps <= step && waypoint->steps > nearest->steps)
        nearest = waypoint;
    }
  return nearest;
}

gboolean
nf_checkpoints_is_quick_to_reach (NfCheckpoints *checkpoints, guint64 step)
{
  g_mutex_lock (&checkpoints->lock);
  const guint64 distance = step - find_nearest (checkpoints, step)->steps;
  g_mutex_unlock (&checkpoints->lock);

  return distance <= 2 * checkpoints->method->steps_per_millisecond;
}

gboolean
nf_replay (NfSearch *search, guint64 step, NfDepthSpan *span, GCancellable *cancellable)
{
  while (search->steps < step && search->result == NF_RESULT_RUNNING)
    {
      const guint64 steps = MIN (step - search->steps, search->method->steps_per_millisecond);

      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      *span = nf_depth_span_join (*span, nf_search_advance (search, steps));
    }
  return TRUE;
}

static void
start_from_nearest (NfCheckpoints *checkpoints, guint64 step, NfSearch *search)
{
  g_mutex_lock (&checkpoints->lock);
  const NfSearch *nearest = find_nearest (checkpoints, step);

  if (search->method == NULL || search->steps > step || search->steps < nearest->steps)
    *search = *nearest;
  g_mutex_unlock (&checkpoints->lock);
}

static void
add_waypoint (NfCheckpoints *checkpoints, const NfSearch *search)
{
  g_mutex_lock (&checkpoints->lock);
  if (checkpoints->waypoints->len == MAX_WAYPOINTS)
    g_ptr_array_remove_index (checkpoints->waypoints, 0);
  g_ptr_array_add (checkpoints->waypoints, copy_search (search));
  g_mutex_unlock (&checkpoints->lock);
}

gboolean
nf_checkpoints_seek (NfCheckpoints *checkpoints, guint64 step, NfSearch *search,
                     GCancellable *cancellable)
{
  const guint64 lead = checkpoints->method->steps_per_millisecond / 4;

  search->method = NULL;
  start_from_nearest (checkpoints, step, search);
  if (step - search->steps > 2 * lead)
    {
      if (!nf_replay (search, step - lead, &NF_NO_DEPTHS, cancellable))
        return FALSE;
      add_waypoint (checkpoints, search);
    }
  return nf_replay (search, step, &NF_NO_DEPTHS, cancellable);
}

gboolean
nf_checkpoints_move (NfCheckpoints *checkpoints, guint64 step, NfSearch *search,
                     GCancellable *cancellable)
{
  start_from_nearest (checkpoints, step, search);
  return nf_replay (search, step, &NF_NO_DEPTHS, cancellable);
}

static NfDepthSpan
join_buckets (NfCheckpoints *checkpoints, guint64 first, guint64 end)
{
  NfDepthSpan span = NF_NO_DEPTHS;

  for (guint64 i = first; i < end; i++)
    span = nf_depth_span_join (span, *bucket_at (checkpoints, i));
  return span;
}

NfDepthBounds
nf_checkpoints_bound_depths (NfCheckpoints *checkpoints, guint64 first, guint64 last)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&checkpoints->lock);
  const guint64 size = checkpoints->bucket_steps;
  const guint64 outer_first = bucket_of (checkpoints, first);
  const guint64 outer_end = bucket_of (checkpoints, last) + 1;
  const guint64 inner_first = (first - 1 + size - 1) / size;
  /* The newest bucket is whole as far as it goes. */
  const guint64 inner_end = last == checkpoints->steps ? outer_end : last / size;

  if (inner_first >= inner_end)
    return (NfDepthBounds){ last + 1, last, NF_NO_DEPTHS,
                            join_buckets (checkpoints, outer_first, outer_end), NF_NO_DEPTHS };

  return (NfDepthBounds){
    .first = inner_first * size + 1,
    .last = MIN (inner_end * size, last),
    .inner = join_buckets (checkpoints, inner_first, inner_end),
    .before = join_buckets (checkpoints, outer_first, inner_first),
    .after = join_buckets (checkpoints, inner_end, outer_end),
  };
}

gboolean
nf_checkpoints_find_shallower (NfCheckpoints *checkpoints, int depth, guint64 *first, guint64 *last)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&checkpoints->lock);

  if (*first > checkpoints->steps)
    return FALSE;

  for (guint64 i = bucket_of (checkpoints, *first); i < checkpoints->buckets->len; i++)
    if (bucket_at (checkpoints, i)->lowest < depth)
      {
        *first = MAX (*first, i * checkpoints->bucket_steps + 1);
        *last = MIN ((i + 1) * checkpoints->bucket_steps, checkpoints->steps);
        return TRUE;
      }
  return FALSE;
}
