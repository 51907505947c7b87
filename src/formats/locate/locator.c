#include "formats/locate/locator.h"

#include "formats/locate/layout.h"

#include <glib/gi18n.h>

enum
{
  /* Beyond these a gap says nothing new. */
  MAX_RULERS = 2,
  MAX_WEIGHED_GAP = 4 * NF_GAP_EMPTY_LINE,
  MAX_GAP = 100 * NF_GAP_EMPTY_LINE,
  /* A triple and an index. Such rows do not come in nines, so no gap ends them. */
  NARROW = 4,
};

static gboolean
is_flawless (const GArray *found)
{
  return found != NULL && nf_records_are_readable (found, 0);
}

/* As nf_shape_read(), but unsound grids may be one grid among other things. */
static GArray *
find_grids (NfRows rows)
{
  g_autoptr (GArray) found = nf_shape_read (rows);

  if (rows.count == 0
      || (found != NULL
          && (nf_records_are_sound (found, 0)
              || (found->len > 1 && nf_rows_widest_gap (rows) >= NF_GAP_EMPTY_LINE))))
    return g_steal_pointer (&found);

  g_autoptr (GArray) settled = nf_rows_settle (rows);
  const gboolean is_unread =
      (found == NULL || found->len > 1
       || (is_flawless (found) && nf_rows_count (rows, NF_ROW_BLANK) + NF_SIDE < rows.count))
      && nf_rows_other_side (rows) == 0;
  GArray *searched = nf_layout_search (nf_rows_in (settled, rows.heading),
                                       is_unread ? NF_FIT_TYPO : NF_FIT_UNIQUE);

  return searched != NULL ? searched : g_steal_pointer (&found);
}

static void
add_undivided (NfRows rows, GArray *records)
{
  g_autoptr (GArray) found = find_grids (rows);

  if (!is_flawless (found) && nf_rows_are_scraps (rows))
    return;
  if (!is_flawless (found) && nf_rows_other_side (rows) != 0)
    nf_records_refuse_size (records, rows.at->line, nf_rows_other_side (rows));
  else if (found != NULL)
    nf_records_move (records, found);
  else
    nf_shape_refuse (rows, records);
}

/* The part that begins at @start ends at one of the widest gaps, or without gaps at a blank row.
 * Nine rows that end there may have blank ones inside. */
static int
end_of_part (NfRows rows, int start, int widest_gap)
{
  int end = start + 1;

  if (widest_gap == 0 && rows.at[start].role == NF_ROW_BLANK)
    return end;
  if (widest_gap == 0 && start + NF_SIDE <= rows.count
      && rows.at[start + NF_SIDE - 1].role != NF_ROW_BLANK
      && (start + NF_SIDE == rows.count || rows.at[start + NF_SIDE].role == NF_ROW_BLANK))
    return start + NF_SIDE;
  while (end < rows.count
         && (widest_gap > 0 ? rows.at[end].gap < widest_gap : rows.at[end].role != NF_ROW_BLANK))
    end++;
  return end;
}

void
nf_locate_grids (NfRows rows, GArray *records)
{
  g_autoptr (GArray) whole = find_grids (rows);
  const int widest_gap = nf_rows_widest_gap (rows);
  int done = 0;

  if (is_flawless (whole))
    {
      nf_records_move (records, whole);
      return;
    }

  /* One spoilt grid must not hide its neighbours. But with no gap to go by, rows that do fall into
   * grids stay as they lie. */
  for (int start = 0, end = 0; start < rows.count && (whole == NULL || widest_gap > 0); start = end)
    {
      end = end_of_part (rows, start, widest_gap);

      g_autoptr (GArray) part = nf_shape_read (nf_rows_slice (rows, start, end));

      if (!is_flawless (part))
        continue;
      add_undivided (nf_rows_slice (rows, done, start), records);
      nf_records_move (records, part);
      done = end;
    }
  add_undivided (nf_rows_slice (rows, done, rows.count), records);
}

void
nf_locator_init (NfLocator *locator, GArray *records)
{
  *locator = (NfLocator){
    .rows = g_array_new (FALSE, FALSE, sizeof (NfRow)),
    .records = records,
    .waiting = nf_records_new (),
    .heading = NF_NO_HEADING,
    .gap = NF_GAP_EMPTY_LINE,
  };
}

void
nf_locator_clear (NfLocator *locator)
{
  g_array_unref (locator->rows);
  g_array_unref (locator->waiting);
}

static int
count_grid_rows (NfRows rows)
{
  int count = 0;

  for (int i = 0; i < rows.count; i++)
    count += rows.at[i].role == NF_ROW_DATA && rows.at[i].width >= NF_SIDE;
  return count;
}

/* Adds what waited, now that @found is known of the @rows after it. Where they are the two parts of
 * one grid, a header or padding may have made a false puzzle of one; then neither counts. */
static void
release (NfLocator *locator, NfRows rows, GArray *found)
{
  const int count = count_grid_rows (rows);
  const gboolean is_cut = locator->waiting->len > 0 && found->len > 0 && count > 0
                          && locator->waiting_rows + count <= NF_SIDE
                          && !(is_flawless (locator->waiting) && is_flawless (found));

  if (is_cut)
    {
      g_array_set_size (locator->waiting, 0);
      g_array_set_size (found, 0);
      nf_records_refuse (
          locator->records, locator->text_line,
          _ ("this line stands inside a grid, but is no row of it; mend or remove it"));
    }
  nf_records_move (locator->records, locator->waiting);
}

/* Blank rows alone are a puzzle only as exactly nine, set off on both sides. */
static gboolean
read_empty_grid (NfRows rows, GArray *records)
{
  const int start = rows.count - NF_SIDE;

  if (start < 0)
    return FALSE;
  for (int i = start; i < rows.count; i++)
    if (rows.at[i].role != NF_ROW_BLANK || rows.at[i].width < NF_SIDE
        || (rows.at[i].gap >= NF_GAP_EMPTY_LINE) != (i == start))
      return FALSE;
  nf_locate_grids (nf_rows_slice (rows, 0, start), records);
  nf_records_add (records, rows.at[start].line, &(NfPuzzle){ 0 });
  return TRUE;
}

void
nf_locator_end (NfLocator *locator, gboolean at_end_of_input, guint64 text_line)
{
  const NfRows rows = nf_locator_get_rows (locator);

  if (rows.count > 0 || locator->waiting->len > 0)
    {
      g_autoptr (GArray) found = nf_records_new ();

      if (rows.count > 0 && !(at_end_of_input && read_empty_grid (rows, found)))
        nf_locate_grids (rows, found);
      release (locator, rows, found);
      locator->waiting_rows = count_grid_rows (rows);
      locator->text_line = text_line;

      const gboolean may_go_on =
          text_line != 0 && locator->waiting_rows > 0 && locator->waiting_rows < NF_SIDE;

      nf_records_move (may_go_on ? locator->waiting : locator->records, found);
    }
  g_array_set_size (locator->rows, 0);
  locator->heading = NF_NO_HEADING;
  locator->gap = 0;
  locator->is_lost = FALSE;
}

/* The row after the last of the widest gaps, or without gaps after the last blank row; or 0. */
static int
last_break (NfRows rows)
{
  const int widest = nf_rows_widest_gap (rows);
  int row = rows.count - 1;

  while (row > 0
         && (widest > 0 ? rows.at[row].gap < widest : rows.at[row - 1].role != NF_ROW_BLANK))
    row--;
  return row;
}

/* Reads the grids so far, and keeps the rows of the one that is under way. */
static void
make_room (NfLocator *locator)
{
  GArray *settled = nf_rows_settle (nf_locator_get_rows (locator));

  g_array_unref (locator->rows);
  locator->rows = settled;
  nf_records_move (locator->records, locator->waiting);

  const NfRows rows = nf_locator_get_rows (locator);
  const guint before = locator->records->len;
  const gboolean is_narrow =
      rows.count < NF_SIDE || MAX (rows.at[1].width, rows.at[2].width) <= NARROW;
  int done = is_narrow ? 0 : nf_layout_read_start (rows, locator->records);

  if (done == 0)
    {
      /* An early break would make too little room. */
      done = last_break (rows) > rows.count / 2 ? last_break (rows) : rows.count;
      nf_locate_grids (nf_rows_slice (rows, 0, done), locator->records);
      locator->is_lost = done == rows.count && !nf_records_are_readable (locator->records, before);
    }
  g_array_remove_range (locator->rows, 0, done);
}

void
nf_locator_add_row (NfLocator *locator, const NfRow *row)
{
  if (locator->is_lost)
    return;
  g_array_append_val (locator->rows, *row);
  g_array_index (locator->rows, NfRow, locator->rows->len - 1).gap = locator->gap;
  locator->gap = 0;
  if (locator->rows->len == NF_MAX_HELD_ROWS)
    make_room (locator);
}

gboolean
nf_locator_is_continued_by (const NfLocator *locator, const NfRow *row)
{
  const NfRows rows = nf_locator_get_rows (locator);

  if (rows.count == 0)
    return nf_heading_names_triples (&rows.heading) && row->width == rows.heading.width;

  const NfRow *last = &rows.at[rows.count - 1];

  if (locator->gap > 0 || row->style != last->style || row->width != last->width)
    return FALSE;
  /* A note may stand to the left of a grid's blank row. */
  if (nf_rows_count (rows, NF_ROW_DATA) % NF_SIDE > 0 && rows.count < 2 * NF_SIDE
      && nf_row_leaves_blanks_empty (last) && row->width > NF_SIDE
      && row->cells[1].kind == NF_FIELD_EMPTY)
    return TRUE;
  return nf_rows_are_triples (rows)
         || (nf_field_is_plain (row->cells)
             && (row->width == NF_TRIPLE_PARTS
                 || (rows.count < NF_SIDE && last->role == NF_ROW_DATA)));
}

/* Gaps also part the bands of a grid, or even all its rows. One that is no wider than every other,
 * or that follows a header or a triple, ends nothing. */
static gboolean
may_end_at (NfRows rows, int gap)
{
  int narrowest = rows.count > 1 ? G_MAXINT : 0;

  for (int i = 1; i < rows.count; i++)
    narrowest = MIN (narrowest, rows.at[i].gap);
  return gap > narrowest && rows.at[rows.count - 1].width > NARROW && !nf_rows_are_triples (rows)
         && (rows.at->role != NF_ROW_NUMBERING || gap >= NF_GAP_EMPTY_LINE);
}

/* Whether the gap after the rows is the end of them, and they have been read. */
static gboolean
read_at_gap (NfRows rows, int gap, GArray *records)
{
  if (gap >= NF_GAP_EMPTY_LINE && read_empty_grid (rows, records))
    return TRUE;
  if (!may_end_at (rows, gap))
    return FALSE;

  const int widest = nf_rows_widest_gap (rows);
  g_autoptr (GArray) whole = gap >= widest ? nf_shape_read (rows) : NULL;

  if (whole != NULL && nf_records_are_sound (whole, 0))
    {
      nf_records_move (records, whole);
      return TRUE;
    }

  /* Spoilt rows end at more empty lines than there are among them, or where a grid follows them. */
  g_autoptr (GArray) last =
      widest > 0 ? nf_shape_read (nf_rows_slice (rows, last_break (rows), rows.count)) : NULL;
  const gboolean is_clear_end = gap / NF_GAP_EMPTY_LINE > widest / NF_GAP_EMPTY_LINE
                                && rows.count >= (widest > 0 ? NARROW + 1 : NF_SIDE);

  if (!is_flawless (whole) && !is_clear_end && !is_flawless (last))
    return FALSE;
  nf_locate_grids (rows, records);
  return TRUE;
}

void
nf_locator_add_gap (NfLocator *locator, NfGap gap)
{
  if (locator->gap >= MAX_GAP
      || (gap == NF_GAP_RULER && locator->gap % NF_GAP_EMPTY_LINE >= MAX_RULERS))
    return;
  locator->gap += gap;
  locator->is_lost &= gap != NF_GAP_EMPTY_LINE;
  if (locator->rows->len == 0 || locator->gap >= MAX_WEIGHED_GAP)
    return;

  g_autoptr (GArray) found = nf_records_new ();

  if (!read_at_gap (nf_locator_get_rows (locator), locator->gap, found))
    return;
  release (locator, nf_locator_get_rows (locator), found);
  nf_records_move (locator->records, found);
  g_array_set_size (locator->rows, 0);
}
