#include "formats/plain.h"

#include <string.h>

/* The compiler's own vectors, which become SSE2 or NEON. */
typedef guint8 Bytes __attribute__ ((vector_size (16)));

enum
{
  /* The last of them overlaps the one before. */
  VECTORS = NF_CELLS / sizeof (Bytes) + 1,
};

static inline gsize
offset_of (gsize vector)
{
  return MIN (vector * sizeof (Bytes), NF_CELLS - sizeof (Bytes));
}

static inline gboolean
is_zero (Bytes bytes)
{
  guint64 halves[2];

  memcpy (halves, &bytes, sizeof halves);
  return (halves[0] | halves[1]) == 0;
}

/* FALSE unless all 81 are digits or dots. */
static inline gboolean
read_cells (const char *text, NfGrid *grid, gboolean *has_blanks)
{
  Bytes wrong = { 0 };
  Bytes blanks = { 0 };

#pragma GCC unroll 6
  for (gsize i = 0; i < VECTORS; i++)
    {
      Bytes bytes;

      memcpy (&bytes, text + offset_of (i), sizeof bytes);

      const Bytes digits = (bytes - '0') & (Bytes) (bytes != '.');

      wrong |= (Bytes) (digits > NF_SIDE);
      blanks |= (Bytes) (digits == 0);
      memcpy (grid->digits + offset_of (i), &digits, sizeof digits);
    }
  *has_blanks = !is_zero (blanks);
  return is_zero (wrong);
}

/* The bytes end in a terminator, so looking at the next one is always safe. */
static inline gsize
line_end_size (const char *text)
{
  return text[0] == '\n' ? 1 : text[0] == '\r' && text[1] == '\n' ? 2 : 0;
}

/* The size of the line, or 0 for any other kind. */
static inline gsize
read_line (const char *text, gsize size, gboolean takes_pairs, NfGrid *grid)
{
  gboolean has_blanks = FALSE;
  gsize length = NF_CELLS;
  NfGrid solution;

  if (size <= length || !read_cells (text, grid, &has_blanks))
    return 0;
  if (text[length] == ',' || text[length] == ';')
    {
      length += 1 + NF_CELLS;
      if (!takes_pairs || !has_blanks || size <= length
          || !read_cells (text + NF_CELLS + 1, &solution, &has_blanks) || has_blanks)
        return 0;
    }
  return line_end_size (text + length) > 0 ? length + line_end_size (text + length) : 0;
}

gsize
nf_plain_read (const char *bytes, gsize size, gboolean takes_pairs, NfGrid *grids, gsize capacity,
               gsize *used)
{
  gsize count = 0;
  gsize at = 0;

  for (; count < capacity; count++)
    {
      const gsize length = read_line (bytes + at, size - at, takes_pairs, &grids[count]);

      if (length == 0)
        break;
      at += length;
    }
  *used = at;
  return count;
}
