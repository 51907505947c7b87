/* The lines of a table in text, such as CSV or a drawn box: its rows, and what stands among them.
 */
#include "formats/readers/readers.h"

/* Excel's "sep=;". */
gboolean
nf_read_declaration (NfScan *scan)
{
  const NfSpan line = nf_span_strip (scan->line.text, "\"");

  if (nf_span_length (line) != sizeof "sep=;" - 1 || !nf_span_starts_with (line, "sep=")
      || !(g_ascii_ispunct (line.end[-1]) || line.end[-1] == '\t'))
    return FALSE;
  /* The usual ones are found anyway, also where the declaration is wrong. */
  if (!nf_is_one_of (line.end[-1], ",;\t|"))
    scan->separator = line.end[-1];
  return TRUE;
}

/* Eight tabs are a row of blanks. */
gboolean
nf_read_empty_line (NfScan *scan)
{
  if (nf_span_length (nf_span_trim (scan->line.text)) > 0
      || nf_span_count (scan->line.text, "\t") >= NF_SIDE - 1)
    return FALSE;
  nf_scan_note_empty_line (scan);
  return TRUE;
}

gboolean
nf_read_comment (NfScan *scan)
{
  const NfSpan line = nf_span_trim (scan->line.text);

  if (!nf_is_one_of (*line.start, "#/%\"`")
      || !(nf_is_comment (line) || *line.start == '%' || nf_span_starts_with (line, "\"# ")
           || nf_span_starts_with (line, "```")))
    return FALSE;
  nf_locator_add_gap (&scan->locator, NF_GAP_RULER);
  nf_scan_note_comment (scan);
  return TRUE;
}

gboolean
nf_read_row (NfScan *scan)
{
  NfFields *fields = &scan->line.fields;

  /* The x of "x y value" is no blank. */
  if (nf_wide_is_header (fields)
      || (fields->count >= NF_TRIPLE_PARTS && fields->count < NF_SIDE
          && nf_heading_read (fields).triple_names == NF_TRIPLE_PARTS))
    return FALSE;
  for (int i = 0; i < MIN (fields->count, NF_SIDE) && fields->count > 1; i++)
    if (nf_is_code (fields->at[i]) && nf_span_count (fields->at[i], " ,;") == 0)
      return FALSE;
  if (!nf_row_read (&scan->row, fields, scan->line.number))
    {
      scan->row.role = NF_ROW_DOUBTFUL;
      if (nf_is_ruler (fields->line) || !nf_locator_is_continued_by (&scan->locator, &scan->row))
        return FALSE;
    }
  nf_locator_add_row (&scan->locator, &scan->row);
  return TRUE;
}

gboolean
nf_read_ruler (NfScan *scan)
{
  if (!nf_is_ruler (scan->line.code) && scan->line.fields.count > 0)
    return FALSE;
  nf_locator_add_gap (&scan->locator, NF_GAP_RULER);
  return TRUE;
}
