#include "formats/find/block.h"

#include "formats/find/triples.h"

enum
{
  MAX_ROWS = 6 * NF_CELLS,
  MAX_GAP = 100 * NF_GAP_EMPTY_LINE,
  NARROW = 4,
};

void
nf_block_init (NfBlock *block, GArray *records)
{
  *block = (NfBlock){
    .rows = g_array_new (FALSE, FALSE, sizeof (NfRow)),
    .records = records,
    .heading = NF_NO_HEADING,
    .is_set_off = TRUE,
  };
}

void
nf_block_clear (NfBlock *block)
{
  g_array_unref (block->rows);
}

NfRows
nf_block_get_rows (const NfBlock *block)
{
  return nf_rows_in (block->rows, block->heading);
}

void
nf_block_drop (NfBlock *block)
{
  g_array_set_size (block->rows, 0);
  block->is_set_off = FALSE;
}

/* Blank rows alone are a puzzle only as exactly nine, set off on both sides. */
static gboolean
read_empty_grid (NfBlock *block)
{
  const NfRows rows = nf_block_get_rows (block);
  const int start = rows.count - NF_SIDE;

  if (start < 0 || (start == 0 ? !block->is_set_off : rows.at[start].gap < NF_GAP_EMPTY_LINE))
    return FALSE;
  for (const NfRow *row = rows.at + start; row < rows.at + rows.count; row++)
    if (row->role != NF_ROW_BLANK || row->width < NF_SIDE
        || (row > rows.at + start && row->gap >= NF_GAP_EMPTY_LINE))
      return FALSE;
  nf_rows_read (nf_rows_slice (rows, 0, start), block->records);
  nf_records_add (block->records, rows.at[start].line, &(NfPuzzle){ 0 });
  return TRUE;
}

void
nf_block_end (NfBlock *block, gboolean at_end_of_input)
{
  if (block->rows->len > 0 && !(at_end_of_input && read_empty_grid (block)))
    nf_rows_read (nf_block_get_rows (block), block->records);
  nf_block_drop (block);
  block->heading = NF_NO_HEADING;
  block->is_lost = FALSE;
}

/* Reads the grids so far, and keeps the rows of the one that is under way. */
static void
make_room (NfBlock *block)
{
  GArray *settled = nf_rows_settle (nf_block_get_rows (block));

  g_array_unref (block->rows);
  block->rows = settled;

  const NfRows rows = nf_block_get_rows (block);
  const gboolean is_narrow =
      rows.count < NF_SIDE || MAX (rows.at[1].width, rows.at[2].width) <= NARROW;
  int done = is_narrow ? 0 : nf_layout_read_start (rows, block->records);

  if (done == 0)
    {
      for (int i = 1; i < rows.count; i++)
        if (rows.at[i].gap > 0 ? done == 0 || rows.at[i].gap >= rows.at[done].gap
                               : rows.at[i - 1].role == NF_ROW_BLANK && rows.at[done].gap == 0)
          done = i;
      done = done > rows.count / 2 ? done : rows.count;

      const guint before = block->records->len;

      nf_rows_read (nf_rows_slice (rows, 0, done), block->records);
      block->is_lost = done == rows.count && !nf_records_are_readable (block->records, before);
    }
  g_array_remove_range (block->rows, 0, done);
  block->is_set_off = FALSE;
}

void
nf_block_add_row (NfBlock *block, const NfRow *row)
{
  if (block->is_lost)
    return;
  g_array_append_val (block->rows, *row);
  g_array_index (block->rows, NfRow, block->rows->len - 1).gap = block->gap;
  block->gap = 0;
  if (block->rows->len == MAX_ROWS)
    make_room (block);
}

typedef struct
{
  int narrowest;
  int widest;
  int last_widest; /* the row that follows it */
} Gaps;

static Gaps
measure_gaps (NfRows rows)
{
  Gaps gaps = { .narrowest = rows.count > 1 ? G_MAXINT : 0 };

  for (int i = 1; i < rows.count; i++)
    {
      gaps.narrowest = MIN (gaps.narrowest, rows.at[i].gap);
      if (rows.at[i].gap >= MAX (gaps.widest, 1))
        gaps = (Gaps){ gaps.narrowest, rows.at[i].gap, i };
    }
  return gaps;
}

/* Whether the gap after the rows is the end of them, and they have been read. Gaps also part the
 * bands of a grid, or even all its rows, so each is weighed against those that came before. */
static gboolean
read_at_gap (NfBlock *block)
{
  const NfRows rows = nf_block_get_rows (block);
  const Gaps gaps = measure_gaps (rows);
  const gboolean is_empty_line = block->gap >= NF_GAP_EMPTY_LINE;

  if (is_empty_line && read_empty_grid (block))
    return TRUE;
  if (block->gap <= gaps.narrowest || rows.at[rows.count - 1].width <= NARROW
      || nf_rows_are_triples (rows) || (rows.at->role == NF_ROW_NUMBERING && !is_empty_line))
    return FALSE;
  if (block->gap >= gaps.widest && nf_rows_read_whole (rows, block->records))
    return TRUE;

  g_autoptr (GArray) trial = nf_records_new ();
  const gboolean is_clear_end =
      gaps.widest == 0
          ? rows.count >= NF_SIDE
          : block->gap / NF_GAP_EMPTY_LINE > gaps.widest / NF_GAP_EMPTY_LINE && rows.count > NARROW;

  if (!(is_empty_line && is_clear_end)
      && (gaps.widest == 0
          || !nf_rows_read_whole (nf_rows_slice (rows, gaps.last_widest, rows.count), trial)))
    return FALSE;
  nf_rows_read (rows, block->records);
  return TRUE;
}

void
nf_block_add_gap (NfBlock *block, NfGap gap)
{
  const gboolean counts =
      block->gap < MAX_GAP && (gap == NF_GAP_EMPTY_LINE || block->gap % NF_GAP_EMPTY_LINE < 2);

  if (!counts)
    return;
  block->gap += gap;
  block->is_lost &= gap != NF_GAP_EMPTY_LINE;
  if (block->rows->len > 0 && block->gap < 4 * NF_GAP_EMPTY_LINE && read_at_gap (block))
    nf_block_drop (block);
  if (block->rows->len == 0 && gap == NF_GAP_EMPTY_LINE)
    block->is_set_off = TRUE;
}
