/* Grids lie evenly in a run of rows, so a place for them is two numbers: where the first starts,
 * and the gap to the next. */
#include "formats/locate/layout.h"

#include <glib/gi18n.h>

enum
{
  WIDEST_DIVIDER = NF_SIDE - 1, /* nine blank rows could be a grid */
  FEWEST_VALUES_SAID = 3,       /* fewer are a number, a date or a size */
};

typedef struct
{
  NfRows rows;
  gboolean is_open; /* more rows may follow */
  int overhang;     /* how many blank rows may have been dropped from its end */
  int first_data;
  int last_data;
} Table;

/* Only blanks that are empty fields get dropped, and only where nothing frames or labels them. */
static Table
survey (NfRows rows, gboolean is_open)
{
  Table table = { rows, is_open, .first_data = -1, .last_data = -1 };

  for (int i = 0; i < rows.count; i++)
    if (rows.at[i].role == NF_ROW_DATA)
      {
        table.first_data = table.first_data < 0 ? i : table.first_data;
        table.last_data = i;
      }
  if (table.first_data >= 0 && !is_open && nf_row_leaves_blanks_empty (&rows.at[table.first_data]))
    table.overhang = NF_MOST_BLANK_EDGES;
  return table;
}

/* How many grids there are at @place, or -1 where they would leave out data. */
static int
count_grids (const Table *table, const NfPlace *place)
{
  const NfRows rows = table->rows;
  int grids = 0;
  int end = 0;

  for (int start = place->start; end <= table->last_data; grids++, start = end + place->gap)
    {
      if (nf_rows_count (nf_rows_slice (rows, end, start), NF_ROW_DATA) > 0)
        return -1;
      if (start + NF_SIDE > rows.count + table->overhang)
        return table->is_open ? grids : -1;
      /* With no row between them, two grids are parted at least as clearly as their bands are. */
      if (nf_rows_count (nf_rows_slice (rows, start, start + NF_SIDE), NF_ROW_BLANK) == NF_SIDE
          || (start == end && end > 0
              && rows.at[start].gap
                     < nf_rows_widest_gap (nf_rows_slice (rows, start - NF_SIDE, start + NF_SIDE))))
        return -1;
      end = start + NF_SIDE;
    }
  /* A row too many would otherwise make a second grid out of the padding. */
  if (grids > 1 && place->gap == 0 && end < rows.count && rows.at[end - 1].role == NF_ROW_BLANK
      && rows.at[end - 2].role == NF_ROW_BLANK)
    return -1;
  return grids > 1 || place->gap == 0 ? grids : -1;
}

static NfHeading
heading_above (NfRows rows, int start)
{
  if (start <= 0 || rows.at[start - 1].role != NF_ROW_NUMBERING)
    return rows.heading;
  return (NfHeading){
    .width = rows.at[start - 1].width,
    .first_of_nine = __builtin_ctzll (nf_row_valued_columns (&rows.at[start - 1])),
  };
}

/* Past the table's ends, the rows are blank. */
static int
read_grid (NfRows rows, int start, const NfHeading *heading, GArray *records)
{
  const gboolean is_inside = start >= 0 && start + NF_SIDE <= rows.count;
  NfRow padded[NF_SIDE];

  for (int i = 0; i < NF_SIDE && !is_inside; i++)
    {
      const NfRow *nearest = &rows.at[CLAMP (start + i, 0, rows.count - 1)];

      padded[i] =
          nearest - rows.at == start + i
              ? *nearest
              : (NfRow){ .line = nearest->line, .role = NF_ROW_BLANK, .style = nearest->style };
    }
  return nf_columns_read (is_inside ? rows.at + start : padded, heading,
                          start > 0 && rows.at[start - 1].role == NF_ROW_BLANK, records);
}

/* Whether @row is there, and is more likely a grid's with a slip in it than a title or a sum. */
static gboolean
is_spoilt (NfRows rows, int row)
{
  return row >= 0 && row < rows.count && rows.at[row].role == NF_ROW_DOUBTFUL
         && rows.at[row].width >= NF_SIDE && !nf_row_has_sums (&rows.at[row])
         && nf_row_count_values (&rows.at[row]) > 1;
}

static void
add_place (NfRows rows, NfPlace place, int grids, GArray *places)
{
  const NfHeading heading = heading_above (rows, place.start);
  const NfHeading flush = { .width = NF_SIDE, .disorder = heading.disorder };
  const int step = NF_SIDE + place.gap;
  gboolean is_flush = FALSE;

  /* Grids share their columns, so one with a digit in the first of nine shows where all stand. */
  for (const NfRow *row = rows.at; row < rows.at + rows.count && grids > 1 && !is_flush; row++)
    is_flush = row->role == NF_ROW_DATA && row->width == NF_SIDE && row->cells->value > 0;
  place.records = nf_records_new ();
  place.loss |= is_spoilt (rows, place.start - 1) || is_spoilt (rows, place.start + NF_SIDE);
  for (int start = place.start; start < place.start + grids * step; start += step)
    {
      const int loss = read_grid (rows, start, is_flush ? &flush : &heading, place.records);

      place.loss = MAX (place.loss, loss);
      if (start > place.start && place.gap == 0 && rows.at[start].gap == 0
          && !nf_records_are_sound (place.records, place.records->len - 1))
        nf_records_warn (
            place.records, rows.at[start].line,
            _ ("the clues clash, and nothing marks the start of this grid; a row may be missing or extra above it"));
    }

  if (place.start < 0 || place.start + grids * step - place.gap > rows.count)
    place.kind = NF_PLACE_OVERHANGING;
  else if (nf_rows_count (nf_rows_slice (rows, place.start, place.start + NF_SIDE), NF_ROW_DATA)
               == NF_SIDE
           && !nf_row_leaves_blanks_empty (&rows.at[place.start]))
    place.kind = NF_PLACE_MARKED;
  else if ((rows.at[place.start].role == NF_ROW_NUMBERING && rows.count > NF_SIDE)
           || (place.start > 0 && rows.at[place.start - 1].role == NF_ROW_BLANK))
    place.kind = NF_PLACE_INSIDE;
  /* A slip in the first row does not make that a title. */
  else if (heading.first_of_nine < 0 && (rows.count > NF_SIDE || rows.at->width > NF_SIDE)
           && nf_records_are_readable (place.records, 0))
    place.kind = NF_PLACE_USUAL;
  g_array_append_val (places, place);
}

/* Of two places, the one with more grids takes dividers for rows. */
static GArray *
list_places (const Table *table)
{
  /* Where the rows break off, one grid more or less says nothing. */
  const int leeway = table->is_open ? 1 : 0;
  GArray *places = nf_places_new ();
  /* With nothing below the grid, the table would not have been cropped above it. */
  const int top =
      table->rows.at[table->rows.count - 1].role == NF_ROW_DOUBTFUL && table->first_data == 0
          ? -table->overhang
          : 0;
  int fewest = G_MAXINT;

  for (int start = MAX (table->first_data - NF_SIDE + 1, top); start <= table->first_data; start++)
    for (int gap = WIDEST_DIVIDER; gap >= 0; gap--)
      {
        const NfPlace place = { .start = start, .gap = gap };
        const int grids = count_grids (table, &place);

        if (grids < 0 || grids - leeway > fewest)
          continue;
        if (grids + leeway < fewest)
          g_array_set_size (places, 0);
        fewest = MIN (fewest, grids);
        add_place (table->rows, place, grids, places);
      }
  return places;
}

static unsigned long long
line_where_they_part (NfRows rows, const NfPlace *place, const NfPlace *other)
{
  const int row = place->start + (place->start == other->start ? NF_SIDE + place->gap : 0);

  return rows.at[CLAMP (row, 0, rows.count - 1)].line;
}

/* Says what was assumed and left out at @place, whose grids end at the row @end. */
static void
explain (NfRows rows, const NfPlace *place, int end)
{
  const NfPlace *rival = place->rival;
  const NfRow *first = &rows.at[MAX (end - NF_SIDE, 0)];
  const NfRow *last = &rows.at[MIN (end, rows.count) - 1];
  GArray *records = place->records;
  const gboolean is_in_doubt = rival != NULL && MIN (place->start, rival->start) >= 0;
  const gboolean is_flawed = (first->role != NF_ROW_DATA || last->role != NF_ROW_DATA)
                             && !nf_records_are_sound (records, records->len - 1);
  int values = 0;

  if (is_in_doubt)
    nf_records_warn (records, line_where_they_part (rows, place, rival),
                     _ ("the grid was taken to start on line %llu, but could start on line %llu"),
                     line_where_they_part (rows, place, rival),
                     line_where_they_part (rows, rival, place));
  else if (rival != NULL || rows.count < NF_SIDE
           || (end > rows.count && place->fit != NF_FIT_UNIQUE))
    nf_records_warn (
        records, first->line,
        _ ("the table may have lost a blank row; this line was taken for row %d of the grid"),
        1 - MIN (end - NF_SIDE, 0));
  else if (is_flawed && first->role == NF_ROW_NUMBERING && first[1].role == NF_ROW_DATA)
    nf_records_warn (
        records, first->line,
        _ ("this line was read as the first row; if it is a header, a row is missing"));
  else if (is_flawed && last->role == NF_ROW_BLANK)
    nf_records_warn (records, last->line,
                     _ ("this line was read as the last row; if it is padding, a row is missing"));

  for (int i = 0; i < rows.count; i++)
    if ((i < place->start || i >= end || (i - place->start) % (NF_SIDE + place->gap) >= NF_SIDE)
        && rows.at[i].role != NF_ROW_NUMBERING)
      {
        values = nf_row_count_values (&rows.at[i]) + (i >= end ? values : 0);
        if (values >= FEWEST_VALUES_SAID || rows.at[i].role == NF_ROW_DATA)
          nf_records_warn_of_surroundings (records, rows.at[i].line);
      }
}

/* Adds the grids at the best place, and returns the row where the next would start; or 0. */
static int
read_table (const Table *table, GArray *records)
{
  g_autoptr (GArray) places = list_places (table);
  const NfPlace *best = (const void *) places->data;

  if (places->len != 1 || best->kind == NF_PLACE_OVERHANGING)
    best = nf_places_choose (places);
  if (best == NULL || (places->len == 1 && best->fit > NF_FIT_TYPO))
    return 0;

  const int next = best->start + count_grids (table, best) * (NF_SIDE + best->gap);

  if (best->records->len > 0)
    explain (nf_rows_slice (table->rows, 0, table->is_open ? next : table->rows.count), best,
             next - best->gap);
  nf_records_move (records, best->records);
  return next;
}

void
nf_layout_read (NfRows rows, GArray *records)
{
  const Table table = survey (rows, FALSE);

  /* No spreadsheet parts its grids with empty lines, so these have not lost an edge. */
  if (rows.count == NF_SIDE && table.first_data >= 0 && rows.at->width == NF_SIDE
      && rows.at->line > NF_SIDE && rows.at->gap >= NF_GAP_EMPTY_LINE
      && rows.at->role != NF_ROW_NUMBERING)
    read_grid (rows, 0, &(NfHeading){ .width = NF_SIDE, .disorder = rows.heading.disorder },
               records);
  /* Nine rows are a grid even if none of them is surely data. */
  else if (rows.count == NF_SIDE
           && (table.first_data < 0 ? nf_rows_count (rows, NF_ROW_BLANK) < NF_SIDE
                                    : nf_rows_count (rows, NF_ROW_DATA) == NF_SIDE))
    read_grid (rows, 0, &rows.heading, records);
  else if (rows.count >= NF_SIDE)
    read_table (&table, records);
}

int
nf_layout_read_start (NfRows rows, GArray *records)
{
  const Table table = survey (rows, TRUE);
  const int next = read_table (&table, records);

  return next > table.last_data + NF_SIDE ? rows.count : MIN (next, rows.count);
}

GArray *
nf_layout_search (NfRows rows, NfFit worst)
{
  const Table table = survey (rows, FALSE);
  g_autoptr (GArray) places = nf_places_new ();
  int earliest = -table.overhang;
  int latest = rows.count < NF_SIDE ? 0 : table.last_data;

  for (int i = 0; i < rows.count; i++)
    if (nf_row_is_like_grid (&rows.at[i]))
      {
        earliest = MAX (earliest, i - NF_SIDE + 1);
        latest = MIN (latest, i);
      }
  for (int start = earliest; start <= MIN (latest, rows.count + table.overhang - NF_SIDE); start++)
    if (nf_rows_count (nf_rows_slice (rows, start, start + NF_SIDE), NF_ROW_DATA) > NF_SIDE / 2)
      {
        add_place (rows, (NfPlace){ .start = start, .loss = start > table.first_data }, 1, places);
        if (!nf_records_are_readable (g_array_index (places, NfPlace, places->len - 1).records, 0))
          g_array_set_size (places, places->len - 1);
      }

  const NfPlace *best = nf_places_choose (places);

  if (best == NULL || best->fit > (int) worst)
    return NULL;
  explain (rows, best, best->start + NF_SIDE);
  return g_array_ref (best->records);
}
