/* The vector layer for AVX-512. See vector.h. */
#pragma once

#include <immintrin.h>

INLINE Vec
vec_count (Vec v)
{
  return (Vec) _mm512_popcnt_epi16 ((__m512i) v);
}

INLINE Vec
vec_min (Vec a, Vec b)
{
  return (Vec) _mm512_min_epi16 ((__m512i) a, (__m512i) b);
}

INLINE Vec
vec_if_equal (Vec a, Vec b, Vec v)
{
  return (Vec) _mm512_maskz_mov_epi16 (_mm512_cmpeq_epi16_mask ((__m512i) a, (__m512i) b),
                                       (__m512i) v);
}

INLINE Vec
vec_if_disjoint (Vec a, Vec b, Vec v)
{
  return (Vec) _mm512_maskz_mov_epi16 (_mm512_testn_epi16_mask ((__m512i) a, (__m512i) b),
                                       (__m512i) v);
}

INLINE Vec
vec_if_three (Vec v)
{
  return vec_if_equal (vec_count (v), vec_of (3), v);
}

INLINE Vec
vec_narrow (Vec v, Vec to)
{
  return (Vec) _mm512_mask_mov_epi16 (
      (__m512i) v, _mm512_test_epi16_mask ((__m512i) v, (__m512i) to), (__m512i) (v & to));
}

INLINE Vec
vec_one_of (const Vec v[3])
{
  return (Vec) _mm512_ternarylogic_epi32 ((__m512i) v[0], (__m512i) v[1], (__m512i) v[2], 0x16);
}

INLINE LaneSet
vec_zero_lanes (Vec v)
{
  return _mm512_testn_epi16_mask ((__m512i) v, (__m512i) v);
}

INLINE void
vec_pack (const Vec *vectors, int n_vectors, LaneSet lanes, gint16 *table, gsize stride)
{
  for (int i = 0; i < n_vectors; i++)
    _mm512_storeu_si512 (table + i * stride,
                         _mm512_maskz_compress_epi16 (lanes, (__m512i) vectors[i]));
}

INLINE void
vec_unpack (Vec *vectors, int n_vectors, LaneSet lanes, Vec from, const gint16 *table, gsize stride)
{
  for (int i = 0; i < n_vectors; i++)
    vectors[i] = (Vec) _mm512_mask_permutexvar_epi16 ((__m512i) vectors[i], lanes, (__m512i) from,
                                                      _mm512_loadu_si512 (table + i * stride));
}
