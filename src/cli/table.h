/* Rows of text in aligned columns, for a terminal. */
#pragma once

#include <glib.h>

/* (transfer full): @cells, row after row of @n_columns. The first @n_text_columns are aligned to
 * the left, and the rest, being numbers, to the right. Wide characters count double. */
char *nf_format_table (const char *const *cells, guint n_cells, guint n_columns,
                       guint n_text_columns);
