/* Which rows of a run are grids, and which are headers, dividers and padding around them. */
#pragma once

#include "formats/locate/places.h"
#include "formats/locate/rows.h"

/* (transfer full) (nullable): a record for each grid, where the rows fall into grids. */
GArray *nf_layout_read (NfRows rows);

/* The same for one grid among other numbers or in too few rows, if its fit is at most @worst. */
GArray *nf_layout_search (NfRows rows, NfFit worst);

/* For rows with more to come: adds the grids that are complete. Returns how many rows it is done
 * with, or 0. */
int nf_layout_read_start (NfRows rows, GArray *records);
