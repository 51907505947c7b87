#include "cli/table.h"

#include <stdio.h>

enum
{
  COLUMN_GAP = 2
};

static int
display_width (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar character = g_utf8_get_char (text);

      if (!g_unichar_iszerowidth (character))
        width += g_unichar_iswide (character) ? 2 : 1;
    }
  return width;
}

void
nf_print_table (const GPtrArray *cells, guint n_columns, guint n_text_columns)
{
  g_autofree int *widths = g_new0 (int, n_columns);

  for (guint i = 0; i < cells->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], display_width (cells->pdata[i]));

  for (guint i = 0; i < cells->len; i++)
    {
      const char *cell = cells->pdata[i];
      const guint column = i % n_columns;
      const int gap = column > 0 ? COLUMN_GAP : 0;
      const int padding = widths[column] - display_width (cell);

      if (column < n_text_columns)
        printf ("%*s%s%*s", gap, "", cell, padding, "");
      else
        printf ("%*s%s", gap + padding, "", cell);
      if (column == n_columns - 1)
        putchar ('\n');
    }
}
