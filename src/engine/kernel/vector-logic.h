/* The part of the vector layer that C's operators say well enough, except on AVX-512. */
#pragma once

INLINE Vec
vec_if_equal (Vec a, Vec b, Vec v)
{
  return v & (a == b);
}

INLINE Vec
vec_if_disjoint (Vec a, Vec b, Vec v)
{
  return v & ((a & b) == 0);
}

/* It also keeps fewer than three digits, which a triad only has on a board that is dead anyway. */
INLINE Vec
vec_if_three (Vec v)
{
  const Vec but_one = v & (v - 1);
  const Vec but_two = but_one & (but_one - 1);

  return vec_if_disjoint (but_two, but_two - 1, v);
}

INLINE Vec
vec_narrow (Vec v, Vec to)
{
  return v & (to | ((v & to) == 0));
}

INLINE Vec
vec_one_of (const Vec v[3])
{
  return ((v[0] | v[1]) ^ v[2]) & ~(v[0] & v[1]);
}
