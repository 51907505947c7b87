/* A row or a ruler of a drawn grid with words to its right, such as a terminal game's keys. */
#include "formats/readers/readers.h"

/* What precedes the first word, up to the grid's frame, or without one up to a wide space. */
static NfSpan
cut_off_words (NfSpan line)
{
  const char *frame = NULL;
  const char *space = line.start;
  NfSpan word;

  for (NfSpan rest = line; nf_span_take_token (&rest, " ", &word);)
    {
      if (word.start > line.start + 1 && word.start[-2] == ' ')
        space = word.start;
      if (nf_span_length (word) > 1 && (g_ascii_isalpha (word.start[1]) || *word.start & 0x80)
          && nf_field_read (word).kind == NF_FIELD_TEXT)
        return (NfSpan){ line.start, memchr (word.start, '|', line.end - word.start) != NULL
                                         ? line.start
                                     : frame != NULL ? frame
                                                     : space };
      if (nf_is_one_of (word.end[-1], "|+") && nf_is_one_of (*nf_span_trim (line).start, "|+"))
        frame = word.end;
    }
  return (NfSpan){ line.start, line.start };
}

gboolean
nf_read_aside (NfScan *scan)
{
  if (strchr (scan->line.text.start, ' ') == NULL)
    return FALSE;

  const NfSpan drawn = cut_off_words (scan->line.code);

  if (nf_span_length (nf_span_trim (drawn)) < NF_SIDE)
    return FALSE;
  nf_fields_split (&scan->other_fields, drawn, 0);

  const gboolean is_row = nf_row_read (&scan->row, &scan->other_fields, scan->line.number);

  if (is_row && scan->row.width >= NF_SIDE)
    nf_locator_add_row (&scan->locator, &scan->row);
  else if (!is_row && nf_is_ruler (drawn)
           && (scan->locator.rows->len > 0 || nf_span_count (drawn, "+") > 1))
    nf_locator_add_gap (&scan->locator, NF_GAP_RULER);
  else
    return FALSE;

  GArray *rows = scan->locator.rows;

  if (rows->len > 0)
    g_array_index (rows, NfRow, rows->len - 1).has_aside = TRUE;
  return TRUE;
}
