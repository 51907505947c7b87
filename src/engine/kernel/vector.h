/* The vector layer: all that the kernel knows of the processor.
 *
 * A Vec is LANES numbers of 16 bits, with C's operators. Each instruction set adds:
 *
 *   vec_count (v)               the number of digits in a set of them
 *   vec_min (a, b)              the smaller, as signed numbers
 *   vec_if_equal (a, b, v)      v where a equals b, and 0 elsewhere
 *   vec_if_disjoint (a, b, v)   v where a and b share no bit, and 0 elsewhere
 *   vec_if_three (v)            v where it holds three digits, and 0 where it holds more
 *   vec_narrow (v, to)          v & to where that is not 0, and v elsewhere
 *   vec_one_of (v)              the bits set in exactly one of three vectors
 *   vec_zero_lanes (v)          the lanes that hold 0
 *   vec_pack (…)                copies some lanes of several vectors to a table with a row for each
 *                               vector, where they stand side by side in some order
 *   vec_unpack (…)              fills some lanes from the table's columns that another vector names
 *
 * The last two may touch LANES entries of each row. */
#pragma once

#include <glib.h>

#if defined(NF_VECTOR_AVX512)
#define LANES 32
#elif defined(NF_VECTOR_AVX2)
#define LANES 16
#else
#define LANES 8
#endif

typedef gint16 Vec __attribute__ ((vector_size (2 * LANES)));
typedef guint16 UnsignedVec __attribute__ ((vector_size (2 * LANES)));

/* Bit i stands for the lane i. */
typedef guint32 LaneSet;

#define ALL_LANES (G_MAXUINT32 >> (32 - LANES))

/* Inlined, and with their short loops unrolled, small arrays of vectors live in registers. */
#define INLINE static inline __attribute__ ((always_inline))

/* Declares @lane and runs it through @lanes, rising. */
#define FOR_EACH_LANE(lane, lanes)                                                                 \
  for (LaneSet lane##_rest = (lanes), lane;                                                        \
       lane##_rest != 0 && ((lane) = __builtin_ctz (lane##_rest), TRUE);                           \
       lane##_rest &= lane##_rest - 1)

INLINE Vec
vec_of (gint16 value)
{
  return (Vec){ 0 } + value;
}

#if defined(NF_VECTOR_AVX512)
#include "engine/kernel/vector-avx512.h"
#elif defined(NF_VECTOR_AVX2)
#include "engine/kernel/vector-avx2.h"
#else
#include "engine/kernel/vector-portable.h"
#endif
