/* The order in which a reader would take the grids of a page. */
#pragma once

#include "picture/reading.h"

/* Sorts NfPictureReadings in rows, whichever way up the page is. Clearly smaller grids come after
 * the others, and finished ones last: they are likely to be yesterday's solutions. */
void nf_order_readings (GPtrArray *readings);
