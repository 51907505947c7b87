/* Rows that are strings in a program: the arguments of a call, or the terms of a sum. */
#include "formats/readers/readers.h"

/* Takes the next string off @rest, as a row of nine. */
static gboolean
take_row (NfScan *scan, NfSpan *rest)
{
  const char *open = strpbrk (rest->start, "\"'");
  const char *close = open != NULL ? strchr (open + 1, *open) : NULL;

  if (close == NULL || close >= rest->end)
    return FALSE;

  NfSpan text = { open + 1, close };

  if (nf_span_length (text) > 2 && memcmp (close - 2, "\\n", 2) == 0)
    text.end -= 2;
  nf_fields_split (&scan->other_fields, text, 0);
  if (!nf_row_read (&scan->row, &scan->other_fields, scan->line.number)
      || scan->row.width != NF_SIDE)
    return FALSE;
  rest->start = close + 1;
  return TRUE;
}

gboolean
nf_read_quoted_rows (NfScan *scan)
{
  NfSpan rest = scan->line.code;

  if (strpbrk (rest.start, "()+\\") == NULL)
    return FALSE;
  while (take_row (scan, &rest))
    continue;
  if (rest.start == scan->line.code.start || !nf_span_is_all (rest, ")]};,+\\ \t"))
    return FALSE;
  for (rest = scan->line.code; take_row (scan, &rest);)
    nf_locator_add_row (&scan->locator, &scan->row);
  return TRUE;
}
