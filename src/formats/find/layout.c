/* Grids lie evenly in a run of rows, so a layout is two numbers. Every layout that leaves out only
 * rows which can be spared is a reading; where there are several, the rules below choose or
 * refuse. */
#include "formats/find/layout.h"

#include "formats/find/columns.h"

#include <glib/gi18n.h>

enum
{
  WIDEST_DIVIDER = 8,
  MOST_SPARED_TITLES = 3,
  MAX_LAYOUTS = NF_SIDE * (WIDEST_DIVIDER + 1),
};

typedef struct
{
  int start;
  int divider; /* rows between one grid and the next */
  int grids;
  gboolean is_sound; /* every grid can be read, and has no clashing clues */
  gboolean starts_full;
} Layout;

typedef struct
{
  NfRows rows;
  gboolean is_open; /* more rows may follow */
  int first_data;
  int last_data;
  Layout layouts[MAX_LAYOUTS];
  int count;
} Readings;

static int
start_of (const Layout *layout, int grid)
{
  return layout->start + grid * (NF_SIDE + layout->divider);
}

static gboolean
can_spare (NfRows rows, int start, int end)
{
  int titles = 0;

  for (int i = start; i < MIN (end, rows.count); i++)
    {
      if (rows.at[i].role == NF_ROW_DATA)
        return FALSE;
      titles += rows.at[i].role != NF_ROW_BLANK;
    }
  return titles <= MOST_SPARED_TITLES;
}

static int
widest_gap_within (const NfRow *grid)
{
  int gap = 0;

  for (int i = 1; i < NF_SIDE; i++)
    gap = MAX (gap, grid[i].gap);
  return gap;
}

static gboolean
is_all_blank (const NfRow *grid)
{
  for (int i = 0; i < NF_SIDE; i++)
    if (grid[i].role != NF_ROW_BLANK)
      return FALSE;
  return TRUE;
}

/* With no row between them, two grids are parted at least as clearly as their bands are. */
static gboolean
may_adjoin (const NfRow *grid)
{
  return grid->gap >= MAX (widest_gap_within (grid), widest_gap_within (grid - NF_SIDE));
}

/* Counts the layout's grids. */
static gboolean
fits (const Readings *readings, Layout *layout)
{
  const NfRows rows = readings->rows;
  int end = 0;

  for (; end <= readings->last_data; layout->grids++)
    {
      const int start = start_of (layout, layout->grids);

      if (!can_spare (rows, end, start))
        return FALSE;
      if (start + NF_SIDE > rows.count)
        return readings->is_open;
      if (is_all_blank (&rows.at[start])
          || (start == end && end > 0 && !may_adjoin (&rows.at[start])))
        return FALSE;
      end = start + NF_SIDE;
    }
  /* A row too many would otherwise make a second grid out of the padding. */
  if (layout->grids > 1 && layout->divider == 0 && end < rows.count
      && rows.at[end - 1].role == NF_ROW_BLANK && rows.at[end - 2].role == NF_ROW_BLANK)
    return FALSE;
  return (layout->grids > 1 || layout->divider == 0) && can_spare (rows, end, rows.count);
}

static NfHeading
heading_above (NfRows rows, int start)
{
  if (start == 0 || rows.at[start - 1].role != NF_ROW_NUMBERING)
    return rows.heading;

  const NfRow *numbers = &rows.at[start - 1];
  NfHeading heading = { .width = numbers->width };

  while (!nf_cell_is_value (&numbers->cells[heading.first_of_nine]))
    heading.first_of_nine++;
  return heading;
}

static gboolean
is_sound (const NfRecord *record)
{
  return record->problem == NULL
         && nf_cells_is_empty (nf_grid_clashing_cells (&record->puzzle.clues));
}

static gboolean
ends_soundly (const GArray *records)
{
  return is_sound (&g_array_index (records, NfRecord, records->len - 1));
}

static void
read_grids (NfRows rows, const Layout *layout, GArray *records)
{
  const NfHeading heading = heading_above (rows, layout->start);

  for (int grid = 0; grid < layout->grids; grid++)
    {
      const NfRow *first = &rows.at[start_of (layout, grid)];

      nf_columns_read (first, &heading, records);
      if (grid > 0 && layout->divider == 0 && first->gap == 0 && !ends_soundly (records))
        nf_records_warn (
            records, first->line, "%s",
            _ ("the clues clash, and nothing marks the start of this grid; a row may be missing or extra above it"));
    }
}

static void
try_out (NfRows rows, Layout *layout)
{
  g_autoptr (GArray) trial = nf_records_new ();

  read_grids (rows, layout, trial);
  layout->is_sound = trial->len > 0;
  for (guint i = 0; i < trial->len; i++)
    layout->is_sound &= is_sound (&g_array_index (trial, NfRecord, i));
  layout->starts_full =
      layout->is_sound
      && memchr (g_array_index (trial, NfRecord, 0).puzzle.clues.digits, 0, NF_CELLS) == NULL;
}

/* Of two layouts, the one with more grids takes dividers for rows. */
static void
add_layout (Readings *readings, Layout layout)
{
  const int fewest = readings->count > 0 ? readings->layouts[0].grids : G_MAXINT;

  /* Where the rows break off, one grid more or less says nothing. */
  const int leeway = readings->is_open ? 1 : 0;

  if (!fits (readings, &layout) || layout.grids - leeway > fewest)
    return;
  if (layout.grids + leeway < fewest)
    readings->count = 0;
  readings->layouts[readings->count++] = layout;
}

static void
list_layouts (Readings *readings)
{
  const NfRows rows = readings->rows;

  readings->first_data = readings->last_data = -1;
  for (int i = 0; i < rows.count; i++)
    if (rows.at[i].role == NF_ROW_DATA)
      {
        readings->first_data = readings->first_data < 0 ? i : readings->first_data;
        readings->last_data = i;
      }

  for (int start = MAX (readings->first_data - NF_SIDE + 1, 0); start <= readings->first_data;
       start++)
    for (int divider = 0; divider <= WIDEST_DIVIDER; divider++)
      add_layout (readings, (Layout){ .start = start, .divider = divider });
}

static gboolean
takes_numbering_for_data (const Readings *readings, const Layout *layout)
{
  for (int i = layout->start; i < readings->first_data; i++)
    if (readings->rows.at[i].role == NF_ROW_NUMBERING)
      return TRUE;
  return FALSE;
}

/* A row of 1 to 9 is a header unless the grid below bears it out. */
static void
drop_unlikely_layouts (Readings *readings)
{
  int kept = 0;

  for (int i = 0; i < readings->count; i++)
    {
      Layout *layout = &readings->layouts[i];

      try_out (readings->rows, layout);
      if (layout->is_sound || !takes_numbering_for_data (readings, layout))
        readings->layouts[kept++] = *layout;
    }
  readings->count = MAX (kept, 1);
}

/* Blank rows are padding only after a grid, and dividers where they can be. */
static const Layout *
find_usual_layout (const Readings *readings)
{
  const Layout *usual = NULL;

  for (int i = 0; i < readings->count; i++)
    {
      const Layout *layout = &readings->layouts[i];

      if (layout->start > 0 && readings->rows.at[layout->start - 1].role == NF_ROW_BLANK)
        continue;
      if (usual == NULL || (usual->start == layout->start && usual->divider == 0))
        usual = layout;
    }
  return usual;
}

static guint64
line_where_they_part (NfRows rows, const Layout *layout, const Layout *other)
{
  const int grid = layout->start == other->start;

  return rows.at[MIN (start_of (layout, grid), rows.count - 1)].line;
}

static void
refuse_choice (NfRows rows, const Layout *one, const Layout *other, GArray *records)
{
  const unsigned long long line = line_where_they_part (rows, one, other);
  const unsigned long long other_line = line_where_they_part (rows, other, one);

  nf_records_refuse (
      records, MIN (line, other_line),
      _ ("the grid could start on line %llu or on line %llu; remove the rows that are not part of it"),
      MIN (line, other_line), MAX (line, other_line));
}

/* The layout that was read, or NULL where the choice was refused. */
static const Layout *
choose_and_read (Readings *readings, GArray *records)
{
  const NfRows rows = readings->rows;
  const Layout *rival = NULL;

  if (readings->count > 1)
    drop_unlikely_layouts (readings);

  const Layout *chosen = readings->count == 1 ? readings->layouts : find_usual_layout (readings);

  if (chosen == NULL)
    {
      refuse_choice (rows, &readings->layouts[0], &readings->layouts[1], records);
      return NULL;
    }
  for (int i = 0; i < readings->count; i++)
    if (&readings->layouts[i] != chosen && readings->layouts[i].is_sound && !chosen->starts_full)
      rival = &readings->layouts[i];
  if (rival != NULL && (!chosen->is_sound || takes_numbering_for_data (readings, chosen)))
    {
      refuse_choice (rows, chosen, rival, records);
      return NULL;
    }

  read_grids (rows, chosen, records);
  if (rival != NULL)
    nf_records_warn (
        records, line_where_they_part (rows, chosen, rival), "%s",
        _ ("the grid was taken to start here, and the blank rows after it to be padding"));
  return chosen;
}

/* A header or padding makes up the number where a row was lost, and then the clues tend to clash.
 */
static void
warn_of_missing_row (const Readings *readings, const Layout *layout, GArray *records)
{
  const NfRow *first = &readings->rows.at[start_of (layout, layout->grids - 1)];
  const NfRow *last = first + NF_SIDE - 1;

  if (ends_soundly (records))
    return;
  if (first->role == NF_ROW_NUMBERING && first[1].role == NF_ROW_DATA)
    nf_records_warn (
        records, first->line, "%s",
        _ ("this line was read as the first row; if it is a header, a row is missing"));
  else if (last->role == NF_ROW_BLANK)
    nf_records_warn (records, last->line, "%s",
                     _ ("this line was read as the last row; if it is padding, a row is missing"));
}

gboolean
nf_layout_read (NfRows rows, GArray *records)
{
  Readings readings = { .rows = rows };

  list_layouts (&readings);
  if (readings.first_data < 0 && rows.count == NF_SIDE && !is_all_blank (rows.at))
    {
      nf_columns_read (rows.at, &rows.heading, records);
      return TRUE;
    }

  const Layout *chosen = readings.count > 0 ? choose_and_read (&readings, records) : NULL;

  if (chosen != NULL)
    warn_of_missing_row (&readings, chosen, records);
  return readings.count > 0;
}

int
nf_layout_read_start (NfRows rows, GArray *records)
{
  Readings readings = { .rows = rows, .is_open = TRUE };

  list_layouts (&readings);

  const Layout *chosen = readings.count > 0 ? choose_and_read (&readings, records) : NULL;

  if (chosen == NULL)
    return 0;
  return start_of (chosen, chosen->grids) > readings.last_data + NF_SIDE
             ? rows.count
             : MIN (start_of (chosen, chosen->grids), rows.count);
}
