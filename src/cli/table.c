#include "cli/table.h"

enum
{
  COLUMN_GAP = 2
};

static int
display_width (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_find_next_char (text, NULL))
    {
      const gunichar character = g_utf8_get_char (text);

      if (!g_unichar_iszerowidth (character))
        width += g_unichar_iswide (character) ? 2 : 1;
    }
  return width;
}

char *
nf_format_table (const char *const *cells, guint n_cells, guint n_columns, guint n_text_columns)
{
  GString *table = g_string_new (NULL);
  int *widths = g_new0 (int, n_columns);

  for (guint i = 0; i < n_cells; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], display_width (cells[i]));

  for (guint i = 0; i < n_cells; i++)
    {
      const char *cell = cells[i];
      const guint column = i % n_columns;
      const int gap = column > 0 ? COLUMN_GAP : 0;
      const int padding = widths[column] - display_width (cell);

      if (column < n_text_columns)
        g_string_append_printf (table, "%*s%s%*s", gap, "", cell, padding, "");
      else
        g_string_append_printf (table, "%*s%s", gap + padding, "", cell);
      if (column == n_columns - 1)
        g_string_append_c (table, '\n');
    }
  g_free (widths);
  return g_string_free (table, FALSE);
}
