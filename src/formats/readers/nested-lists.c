/* Lists in a programming language. An innermost one is a row, or a whole puzzle. */
#include "formats/readers/readers.h"
#include "formats/split/lists.h"

/* A bracket that closes after rows of another kind ends them only once they could be a grid. */
static gboolean
ends_grid (NfRows rows)
{
  return rows.count >= NF_SIDE
         || (rows.count > 0 && rows.at[rows.count - 1].style == NF_STYLE_LIST);
}

gboolean
nf_read_lists (NfScan *scan)
{
  NfFields *items = &scan->other_fields;
  NfSpan rest = scan->line.code;

  if (!nf_is_list_line (rest, items))
    return FALSE;
  for (NfListEvent event; (event = nf_list_next (&rest, &scan->list_depth, items)) != NF_LIST_END;)
    if (event == NF_LIST_TOO_DEEP)
      {
        nf_input_fail_nesting (&scan->input, scan->line.number);
        break;
      }
    else if (event == NF_LIST_CLOSED)
      {
        if (ends_grid (nf_locator_get_rows (&scan->locator)))
          nf_scan_end_rows (scan, FALSE);
      }
    else if (!nf_read_puzzle_in (scan, items)
             && nf_row_read_cells (&scan->row, items, NF_STYLE_LIST, scan->line.number))
      nf_locator_add_row (&scan->locator, &scan->row);
  return TRUE;
}
