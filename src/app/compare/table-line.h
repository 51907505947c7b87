/* A line of the comparison's table. Its three children are the name, the bar and the figures: side
 * by side where there is room. With less, the figures go under the bar, and then both under the
 * name. A fourth child, if there is one, stands at the end. */
#pragma once

#include <gtk/gtk.h>

#define NF_TYPE_TABLE_LINE (nf_table_line_get_type ())
G_DECLARE_FINAL_TYPE (NfTableLine, nf_table_line, NF, TABLE_LINE, GtkBox)
