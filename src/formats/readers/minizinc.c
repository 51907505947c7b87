/* MiniZinc's arrays: “[|”, rows between bars, and “|]”, with line ends anywhere. */
#include "formats/readers/ahead.h"
#include "formats/readers/readers.h"

enum
{
  MOST_LINES = 2 * NF_CELLS
};

/* (transfer full) (nullable): what stands between the brackets, without comments. */
static char *
read_array (NfAhead *ahead)
{
  const NfSpan first = nf_ahead_first_line (ahead->input);

  if (memmem (first.start, nf_span_length (first), "[|", 2) == NULL)
    return NULL;

  g_autoptr (GString) text = g_string_new (NULL);

  while (ahead->passed < MOST_LINES && nf_ahead_next (ahead))
    {
      g_string_append_printf (text, "%.*s ", (int) strcspn (ahead->text, "%"), ahead->text);

      const char *open = strstr (text->str, "[|");
      const char *close = open != NULL ? strstr (open + 2, "|]") : NULL;

      if (open == NULL)
        return NULL;
      if (close != NULL)
        return g_strndup (open + 2, close - open - 2);
    }
  return NULL;
}

gboolean
nf_read_minizinc (NfScan *scan)
{
  NfAhead ahead = { .input = &scan->input };
  g_autofree char *array = read_array (&ahead);

  if (array == NULL)
    return FALSE;
  nf_scan_note_break (scan);
  for (NfSpan rest = nf_span_of (array), row; nf_span_take_token (&rest, "|", &row);)
    {
      nf_fields_split (&scan->other_fields, nf_span_strip (row, ", \t"), ',');
      nf_row_read_cells (&scan->row, &scan->other_fields, NF_STYLE_LIST, scan->input.line);
      nf_locator_add_row (&scan->locator, &scan->row);
    }
  nf_scan_end_rows (scan, FALSE);
  nf_ahead_take (&ahead);
  return TRUE;
}
