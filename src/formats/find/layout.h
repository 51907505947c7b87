/* Which rows of a run are grids, and which are headers, dividers and padding around them. */
#pragma once

#include "formats/split/names.h"
#include "formats/split/row.h"

typedef struct
{
  const NfRow *at;
  int count;
  NfHeading heading; /* of the line of text above them */
} NfRows;

/* Adds a record for each grid. FALSE, having added nothing, where the rows do not fall into
 * grids. */
gboolean nf_layout_read (NfRows rows, GArray *records);

/* As nf_layout_read(), for rows with more to come. Returns how many it is done with, or 0. */
int nf_layout_read_start (NfRows rows, GArray *records);
