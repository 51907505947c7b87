/* The plain table of cells that the locator works on, whatever its source. */
#pragma once

#include "formats/split/names.h"
#include "formats/split/row.h"

/* Gaps add up, so that the wider of two can be told. No run of rulers equals an empty line. */
typedef enum
{
  NF_GAP_RULER = 1, /* or a comment */
  NF_GAP_EMPTY_LINE = 8,
} NfGap;

typedef struct
{
  const NfRow *at;
  int count;
  NfHeading heading; /* of the line of text above them */
} NfRows;

static inline NfRows
nf_rows_in (const GArray *array, NfHeading heading)
{
  return (NfRows){ (const void *) array->data, array->len, heading };
}

/* Those of the range that there are. */
static inline NfRows
nf_rows_slice (NfRows rows, int start, int end)
{
  start = CLAMP (start, 0, rows.count);
  end = CLAMP (end, start, rows.count);
  return (NfRows){ rows.at + start, end - start, rows.heading };
}

static inline int
nf_rows_count (NfRows rows, NfRowRole role)
{
  int count = 0;

  for (int i = 0; i < rows.count; i++)
    count += rows.at[i].role == role;
  return count;
}

/* Among the rows; what sets off the first does not count. */
static inline int
nf_rows_widest_gap (NfRows rows)
{
  int gap = 0;

  for (int i = 1; i < rows.count; i++)
    gap = MAX (gap, rows.at[i].gap);
  return gap;
}
