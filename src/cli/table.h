/* Rows of text in aligned columns, for a terminal. */
#pragma once

#include <glib.h>

/* Prints @cells, row after row of @n_columns. The first @n_text_columns are aligned to the left,
 * and the rest, being numbers, to the right. Wide characters count double. */
void nf_print_table (const GPtrArray *cells, guint n_columns, guint n_text_columns);
