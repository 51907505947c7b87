#include "formats/scan.h"

#include <glib/gi18n.h>

enum
{
  /* More than a title has, even one with a checksum in it. */
  MANY_CELLS = 50,
};

void
nf_scan_init (NfScan *scan, NfReadFunc read, gpointer user_data)
{
  *scan = (NfScan){
    .records = nf_records_new (),
    .omissions = nf_records_new (),
    .listing.columns.puzzle_field = -1,
    .line.buffer = g_string_new (NULL),
    .found = nf_records_new (),
    .finds = g_array_new (FALSE, FALSE, sizeof (NfFind)),
  };
  nf_input_init (&scan->input, read, user_data);
  nf_locator_init (&scan->locator, scan->records);
}

gpointer
nf_scan_start_document (NfScan *scan, gsize size, GDestroyNotify clear)
{
  scan->clear_document = clear;
  return scan->document = g_malloc0 (size);
}

void
nf_scan_end_document (NfScan *scan)
{
  if (scan->document != NULL)
    scan->clear_document (scan->document);
  g_clear_pointer (&scan->document, g_free);
}

void
nf_scan_clear (NfScan *scan)
{
  nf_scan_end_document (scan);
  nf_locator_clear (&scan->locator);
  nf_input_clear (&scan->input);
  g_array_unref (scan->finds);
  g_array_unref (scan->found);
  g_string_free (scan->line.buffer, TRUE);
  g_array_unref (scan->records);
  g_array_unref (scan->omissions);
  g_free (scan->word);
  g_free (scan->content_type);
}

char
nf_scan_get_separator (const NfScan *scan)
{
  if (scan->separator == 0 && scan->listing.place == NF_LISTING_WITHIN)
    return scan->listing.columns.separator;
  return scan->separator;
}

static void
refuse_strays (NfScan *scan)
{
  for (int i = 0; i < scan->listing.stray_count; i++)
    nf_records_refuse (scan->records, scan->listing.strays[i],
                       _ ("this line is not a puzzle of 81 cells"));
  scan->listing.stray_count = 0;
}

/* So much text straight after a puzzle is no closing note. */
static void
add_stray (NfScan *scan, guint64 line)
{
  if (scan->listing.stray_count == NF_MAX_STRAY_LINES)
    refuse_strays (scan);
  scan->listing.strays[scan->listing.stray_count++] = line;
}

static void
refuse_line (NfScan *scan, guint64 line)
{
  add_stray (scan, line);
  refuse_strays (scan);
}

/* Whatever else the lines since the last puzzle were, they were not records of its listing. */
static void
interrupt (NfListing *listing)
{
  if (listing->place == NF_LISTING_WITHIN)
    listing->place = NF_LISTING_INTERRUPTED;
  listing->stray_count = 0;
}

static void
set_under_title (NfListing *listing, gboolean is_title)
{
  if (listing->place < NF_LISTING_WITHIN)
    listing->place = is_title ? NF_LISTING_UNDER_TITLE : NF_LISTING_AHEAD;
}

/* In a listing, rows that are too few even for a grid that lost one are so many spoilt records. */
static void
refuse_rows_as_lines (NfScan *scan)
{
  const NfRows rows = nf_locator_get_rows (&scan->locator);

  if (scan->listing.place < NF_LISTING_WITHIN || scan->listing.is_titled || rows.count == 0
      || rows.count >= NF_SIDE - 1 || rows.heading.triple_names == NF_TRIPLE_PARTS
      || nf_rows_other_side (rows) != 0)
    return;
  for (int i = 0; i < rows.count; i++)
    if (rows.at[i].role != NF_ROW_BLANK)
      refuse_line (scan, rows.at[i].line);
  g_array_set_size (scan->locator.rows, 0);
}

static void
note_end_of_rows (NfScan *scan)
{
  refuse_rows_as_lines (scan);

  const NfRows rows = nf_locator_get_rows (&scan->locator);

  if (rows.count > 0)
    {
      set_under_title (&scan->listing, rows.at->role != NF_ROW_BLANK && nf_rows_are_scraps (rows));
      interrupt (&scan->listing);
    }
}

void
nf_scan_end_rows (NfScan *scan, gboolean at_end_of_input)
{
  note_end_of_rows (scan);
  nf_locator_end (&scan->locator, at_end_of_input, 0);
}

void
nf_scan_note_puzzle (NfScan *scan)
{
  nf_scan_end_rows (scan, FALSE);
  refuse_strays (scan);
  scan->listing.is_titled |= scan->listing.place == NF_LISTING_UNDER_TITLE;
  scan->listing.place = NF_LISTING_WITHIN;
}

gboolean
nf_scan_add_found (NfScan *scan)
{
  if (scan->found->len == 0)
    return FALSE;
  nf_scan_note_puzzle (scan);
  nf_records_move (scan->records, scan->found);
  return TRUE;
}

void
nf_scan_note_empty_line (NfScan *scan)
{
  if (scan->listing.place == NF_LISTING_WITHIN)
    refuse_rows_as_lines (scan);
  interrupt (&scan->listing);
  nf_locator_add_gap (&scan->locator, NF_GAP_EMPTY_LINE);
}

void
nf_scan_note_break (NfScan *scan)
{
  nf_scan_end_rows (scan, FALSE);
  interrupt (&scan->listing);
}

/* Neither the name that pandas prints for an index nor a title among triples ends a header. */
static NfHeading
heading_after (NfRows rows, const NfFields *fields)
{
  const NfHeading heading = nf_heading_read (fields);

  if ((rows.count == 0 && fields->count == 1)
      || rows.heading.triple_names > MAX (heading.triple_names, NF_TRIPLE_PARTS - 1))
    return rows.heading;
  return heading;
}

static gboolean
is_mostly_cells (NfSpan text)
{
  const gsize cells = nf_span_count (text, "0123456789.+");

  return cells >= MANY_CELLS && cells * 2 >= nf_span_length (text) - nf_span_count (text, " \t,;|");
}

static gboolean
could_hold_puzzle (NfSpan text)
{
  NfSpan rest = text;

  for (NfSpan word; nf_span_take_token (&rest, " \t,;|", &word);)
    if (nf_is_code (word))
      return TRUE;
  return is_mostly_cells (text);
}

void
nf_scan_note_comment (NfScan *scan)
{
  if (could_hold_puzzle (scan->line.text))
    nf_records_refuse (
        scan->omissions, scan->line.number,
        _ ("this line is left out as a comment; if it is a puzzle, remove the sign at its start"));
}

gboolean
nf_read_text (NfScan *scan)
{
  const NfFields *fields = &scan->line.fields;
  const guint64 line = scan->line.number;
  NfListing *listing = &scan->listing;
  const NfHeading heading = heading_after (nf_locator_get_rows (&scan->locator), fields);
  const gboolean is_like_records =
      listing->columns.width > 1 && fields->count >= listing->columns.width
      && fields->separator == listing->columns.separator && nf_span_length (fields->at[1]) > 0;

  note_end_of_rows (scan);
  nf_locator_end (&scan->locator, FALSE, line);
  scan->locator.heading = heading;
  scan->list_depth = 0;

  const gboolean is_within = listing->place == NF_LISTING_WITHIN;

  if (nf_column_roles_read (&listing->columns, fields, is_within))
    {
      interrupt (listing);
      set_under_title (listing, FALSE);
    }
  else if ((is_like_records && is_within) || is_mostly_cells (fields->line)
           || (is_within && !listing->is_titled && could_hold_puzzle (fields->line)))
    refuse_line (scan, line);
  else if (is_like_records)
    add_stray (scan, line);
  else if (could_hold_puzzle (fields->line))
    nf_records_refuse (
        scan->omissions, line,
        _ ("this line is left out as text; if it holds a puzzle, that is damaged or in an unknown format"));
  else if (nf_span_trim (fields->line).end[-1] != ':')
    {
      set_under_title (listing, TRUE);
      if (is_within && !listing->is_titled)
        add_stray (scan, line);
    }
  return TRUE;
}
