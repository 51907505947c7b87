/* The vector layer for AVX2. See vector.h. */
#pragma once

#include "engine/kernel/vector-logic.h"

#include <immintrin.h>

INLINE Vec
vec_count (Vec v)
{
  const __m256i in_nibble =
      _mm256_broadcastsi128_si256 (_mm_setr_epi8 (0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));

  return (Vec) _mm256_shuffle_epi8 (in_nibble, (__m256i) (v & 15))
         + (Vec) _mm256_shuffle_epi8 (in_nibble, (__m256i) (v >> 4)) + (v >> 8);
}

INLINE Vec
vec_min (Vec a, Vec b)
{
  return (Vec) _mm256_min_epi16 ((__m256i) a, (__m256i) b);
}

INLINE LaneSet
vec_zero_lanes (Vec v)
{
  const __m256i zero = (__m256i) (v == 0);

  return _mm_movemask_epi8 (
      _mm_packs_epi16 (_mm256_castsi256_si128 (zero), _mm256_extracti128_si256 (zero, 1)));
}

/* A shuffle cannot cross between the halves of a vector, so each half is packed by itself. */
enum
{
  HALF = LANES / 2,
  FIRST_HALF = (1 << HALF) - 1
};

/* What makes a byte shuffle fetch the lane @index of a half. */
INLINE gint16
shuffle_from (guint index)
{
  return 0x0100 + 0x0202 * (index % HALF);
}

INLINE void
vec_pack (const Vec *vectors, int n_vectors, LaneSet lanes, gint16 *table, gsize stride)
{
  const int in_first_half = __builtin_popcount (lanes & FIRST_HALF);
  int next[2] = { 0, HALF };
  Vec shuffle = { 0 };

  FOR_EACH_LANE (lane, lanes)
    shuffle[next[lane / HALF]++] = shuffle_from (lane);
  for (int i = 0; i < n_vectors; i++, table += stride)
    {
      const __m256i packed = _mm256_shuffle_epi8 ((__m256i) vectors[i], (__m256i) shuffle);

      _mm_storeu_si128 ((__m128i *) table, _mm256_castsi256_si128 (packed));
      _mm_storeu_si128 ((__m128i *) (table + in_first_half), _mm256_extracti128_si256 (packed, 1));
    }
}

INLINE void
vec_unpack (Vec *vectors, int n_vectors, LaneSet lanes, Vec from, const gint16 *table, gsize stride)
{
  Vec shuffles[2] = { vec_of (-1), vec_of (-1) };

  FOR_EACH_LANE (lane, lanes)
    shuffles[from[lane] / HALF][lane] = shuffle_from (from[lane]);

  const Vec kept = (shuffles[0] & shuffles[1]) < 0;

  for (int i = 0; i < n_vectors; i++, table += stride)
    {
      Vec filled = vectors[i] & kept;

      for (int half = 0; half < 2; half++)
        filled |= (Vec) _mm256_shuffle_epi8 (
            _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const __m128i *) table + half)),
            (__m256i) shuffles[half]);
      vectors[i] = filled;
    }
}
