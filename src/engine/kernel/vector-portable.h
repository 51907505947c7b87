/* The vector layer in plain C, which compilers turn into SSE2 or NEON. See vector.h. */
#pragma once

#include "engine/kernel/vector-logic.h"

#include <string.h>

INLINE Vec
vec_count (Vec v)
{
  const Vec in_pairs = v - ((v >> 1) & 0x55);
  const Vec in_nibbles = (in_pairs & 0x133) + ((in_pairs >> 2) & 0x33);

  return (in_nibbles + (in_nibbles >> 4) + (in_nibbles >> 8)) & 15;
}

INLINE Vec
vec_min (Vec a, Vec b)
{
  Vec smaller;

  for (int lane = 0; lane < LANES; lane++)
    smaller[lane] = MIN (a[lane], b[lane]);
  return smaller;
}

INLINE LaneSet
vec_zero_lanes (Vec v)
{
  LaneSet lanes = 0;

  for (int lane = 0; lane < LANES; lane++)
    lanes |= (LaneSet) (v[lane] == 0) << lane;
  return lanes;
}

/* Copies whole vectors, and then fills each gap between @lanes with the last of them. */
INLINE void
vec_pack (const Vec *vectors, int n_vectors, LaneSet lanes, gint16 *table, gsize stride)
{
  for (int i = 0; i < n_vectors; i++)
    memcpy (table + i * stride, &vectors[i], sizeof (Vec));
  while ((lanes & (lanes + 1)) != 0)
    {
      const int gap = __builtin_ctz (~lanes);
      const int last = g_bit_storage (lanes) - 1;

      for (int i = 0; i < n_vectors; i++)
        table[i * stride + gap] = vectors[i][last];
      lanes ^= 1U << gap | 1U << last;
    }
}

INLINE void
vec_unpack (Vec *vectors, int n_vectors, LaneSet lanes, Vec from, const gint16 *table, gsize stride)
{
  FOR_EACH_LANE (lane, lanes)
    for (int i = 0; i < n_vectors; i++)
      vectors[i][lane] = table[i * stride + from[lane]];
}
