/* Rows in LaTeX: “|2| |…|.” for the package sudoku, and “2 & & … \\” in a table. */
#include "formats/readers/readers.h"

/* Passes commands such as \hline and \begin{sudoku}. */
static NfSpan
skip_commands (NfSpan text)
{
  for (text = nf_span_trim (text);
       nf_span_starts_with (text, "\\hline") || nf_span_starts_with (text, "\\cline")
       || nf_span_starts_with (text, "\\begin{sudoku");
       text = nf_span_trim (text))
    {
      for (text.start++; text.start < text.end && g_ascii_isalpha (*text.start);)
        text.start++;

      const gboolean has_argument = text.start < text.end && *text.start == '{';
      const char *close = has_argument ? memchr (text.start, '}', nf_span_length (text)) : NULL;

      if (close != NULL)
        text.start = close + 1;
    }
  return text;
}

/* The 5 of \textbf{5}. */
static NfSpan
unwrap (NfSpan cell)
{
  const char *open = memrchr (cell.start, '{', nf_span_length (cell));

  return nf_span_strip ((NfSpan){ open != NULL ? open + 1 : cell.start, cell.end }, "}$~ \t");
}

static gboolean
split_row (NfSpan row, NfFields *cells)
{
  const char *end = memmem (row.start, nf_span_length (row), "|.", 2);
  const char separator = *row.start == '|' ? '|' : '&';

  if (separator == '&')
    end = memmem (row.start, nf_span_length (row), "\\\\", 2);
  else if (end != NULL && nf_is_one_of (end[2], "|.123456789"))
    return FALSE;
  if (end == NULL && separator == '|')
    return FALSE;
  row = (NfSpan){ row.start + (separator == '|' && end > row.start), end != NULL ? end : row.end };
  if (nf_span_count (row, (const char[]){ separator, '\0' }) != NF_SIDE - 1)
    return FALSE;

  cells->line = row;
  cells->separator = separator;
  cells->count = cells->total = NF_SIDE;
  for (int i = 0; i < NF_SIDE; i++)
    {
      end = i < NF_SIDE - 1 ? strchr (row.start, separator) : row.end;
      cells->at[i] = unwrap ((NfSpan){ row.start, end });
      row.start = end + 1;
    }
  return TRUE;
}

gboolean
nf_read_latex (NfScan *scan)
{
  const NfSpan text = scan->line.text;

  if (strpbrk (text.start, "&\\") == NULL && strstr (text.start, "|.") == NULL)
    return FALSE;

  const NfSpan row = skip_commands (text);

  if (nf_span_length (row) == 0)
    return TRUE;
  if (!split_row (row, &scan->other_fields)
      || !nf_row_read_cells (&scan->row, &scan->other_fields, NF_STYLE_LIST, scan->line.number))
    return FALSE;
  nf_locator_add_row (&scan->locator, &scan->row);
  return TRUE;
}
