/* A whole puzzle on a line: alone, among other fields, or in 81 of them. */
#include "formats/readers/readers.h"

gboolean
nf_read_puzzle_in (NfScan *scan, const NfFields *fields)
{
  nf_puzzle_fields_read (&scan->listing.columns, fields, scan->line.number, scan->finds,
                         scan->found);
  return nf_scan_add_found (scan);
}

gboolean
nf_read_puzzle_line (NfScan *scan)
{
  /* What looks like a comment may be a field, with the puzzle after it. */
  if (scan->line.code.end != scan->line.text.end)
    {
      nf_fields_split (&scan->other_fields, scan->line.text, nf_scan_get_separator (scan));
      if (nf_read_puzzle_in (scan, &scan->other_fields))
        return TRUE;
    }
  return nf_read_puzzle_in (scan, &scan->line.fields);
}
