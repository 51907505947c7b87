#include "run/profile.h"

#include "run/run-private.h"

typedef struct
{
  NfRunParts parts;
  NfSearch search; /* carried from column to column, so that no step is replayed twice */
  GCancellable *cancellable;
} ProfileReader;

/* Joins the depths of the steps from @first to @last into @span. They are known to lie within
 * @bounds, so they are replayed only where they could widen it. */
static gboolean
join_edge (ProfileReader *reader, guint64 first, guint64 last, NfDepthSpan bounds,
           NfDepthSpan *span)
{
  if (first > last || nf_depth_span_within (bounds, *span))
    return TRUE;
  return nf_checkpoints_move (reader->parts.checkpoints, first - 1, &reader->search,
                              reader->cancellable)
         && nf_replay (&reader->search, last, span, reader->cancellable);
}

/* A presolve takes no guess back, so its depth only grows. */
static int
presolve_depth (const NfRunParts *parts, guint64 index)
{
  int depth = 0;

  for (guint i = 0; i < MIN (index, parts->presolve_steps); i++)
    depth += ((const NfStep *) parts->presolve->pdata[i])->kind == NF_STEP_GUESS;
  return depth;
}

static gboolean
read_column (ProfileReader *reader, guint64 first, guint64 last, NfDepthSpan *span)
{
  const guint64 presolve = reader->parts.presolve_steps;

  *span = first <= presolve ? (NfDepthSpan){ presolve_depth (&reader->parts, first),
                                             presolve_depth (&reader->parts, last) }
                            : NF_NO_DEPTHS;
  if (last <= presolve)
    return TRUE;

  first = first > presolve ? first - presolve : 1;
  last -= presolve;

  const NfDepthBounds bounds = nf_checkpoints_bound_depths (reader->parts.checkpoints, first, last);

  *span = nf_depth_span_join (*span, bounds.inner);
  return join_edge (reader, first, bounds.first - 1, bounds.before, span)
         && join_edge (reader, bounds.last + 1, last, bounds.after, span);
}

NfProfile *
nf_profile_new (NfRun *run, guint64 first, guint64 count, guint max_columns,
                GCancellable *cancellable)
{
  ProfileReader reader = { .parts = nf_run_get_parts (run), .cancellable = cancellable };
  const guint n_columns = MIN (count, max_columns);

  g_return_val_if_fail (n_columns > 0 && first + count - 1 <= reader.parts.steps, NULL);

  NfProfile *profile = g_malloc (sizeof *profile + n_columns * sizeof (NfDepthSpan));

  profile->first = first;
  profile->count = count;
  profile->n_columns = n_columns;
  for (guint column = 0; column < n_columns; column++)
    if (!read_column (&reader, nf_profile_column_start (profile, column),
                      nf_profile_column_start (profile, column + 1) - 1, &profile->columns[column]))
      {
        g_free (profile);
        return NULL;
      }
  return profile;
}

guint64
nf_profile_column_start (const NfProfile *profile, guint column)
{
  /* column × count ÷ n_columns, without overflow. */
  return profile->first + profile->count / profile->n_columns * column
         + profile->count % profile->n_columns * column / profile->n_columns;
}

NfDepthSpan
nf_profile_get_span (const NfProfile *profile)
{
  NfDepthSpan span = NF_NO_DEPTHS;

  for (guint column = 0; column < profile->n_columns; column++)
    span = nf_depth_span_join (span, profile->columns[column]);
  return span;
}
