/* Values become rows of cells, and are then read as any other rows are. */

#include "formats/listing/inline.h"
#include "formats/locate/locator.h"
#include "formats/readers/json.h"

#include <glib/gi18n.h>

enum
{
  MAX_ELEMENTS = 25 * 25,
  LONGEST_ROW = NF_CELLS - NF_MOST_CELLS_AMISS - 1, /* a longer string is meant as a puzzle */
  /* An array this large is meant as a grid, whatever it is called. */
  NEARLY_NINE = 7,
};

static gboolean
is_string (JsonNode *node)
{
  return nf_json_get_string (node, NULL) != NULL;
}

static gboolean
could_be_puzzle (JsonNode *node)
{
  JsonNode *first = nf_json_get_element (node, 0);
  const guint count = first != NULL ? json_array_get_length (json_node_get_array (node)) : 0;

  return strlen (nf_json_get_string (node, "")) > LONGEST_ROW || count > NF_SIDE + 1
         || (count == NF_SIDE && (JSON_NODE_HOLDS_ARRAY (first) || is_string (first)));
}

/* Among columns that are lettered from A, the C, D and I stand for no column, digit and row. */
static gboolean
is_column_letter (const char *name)
{
  return nf_span_is_among (nf_span_of (name), "a e h ");
}

/* (nullable): the member of an object that stands for @part. A row, or an object with room for a
 * whole puzzle, is no cell, whatever numbers it has. */
static JsonNode *
find_part (JsonNode *node, NfTriplePart part)
{
  JsonObjectIter members;
  const char *name = NULL;
  JsonNode *member = NULL;
  JsonNode *found = NULL;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return NULL;
  json_object_iter_init_ordered (&members, json_node_get_object (node));
  while (json_object_iter_next_ordered (&members, &name, &member))
    {
      if (could_be_puzzle (member) || is_column_letter (name))
        return NULL;
      if (found == NULL && nf_name_triple_part (nf_span_of (name)) == part
          && (JSON_NODE_HOLDS_NULL (member)
              || (JSON_NODE_HOLDS_VALUE (member)
                  && json_node_get_value_type (member) != G_TYPE_BOOLEAN)))
        found = member;
    }
  return found;
}

/* FALSE for what cannot even be a flawed cell. */
static gboolean
read_cell (JsonNode *node, NfFieldValue *cell)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (JSON_NODE_HOLDS_OBJECT (node))
    node = find_part (node, NF_TRIPLE_VALUE);
  if (node == NULL || JSON_NODE_HOLDS_ARRAY (node))
    return FALSE;

  if (JSON_NODE_HOLDS_NULL (node) || is_string (node))
    *cell = nf_field_read (nf_span_of (nf_json_get_string (node, "null")));
  else if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    return FALSE;
  else if (json_node_get_value_type (node) == G_TYPE_INT64
           && (guint64) json_node_get_int (node) <= 9)
    *cell = nf_field_read (nf_span_of ((char[]){ '0' + json_node_get_int (node), '\0' }));
  else
    *cell = nf_field_read (
        nf_span_of (g_ascii_formatd (number, sizeof number, "%.12g", json_node_get_double (node))));
  return strlen (nf_json_get_string (node, "")) <= NF_SIDE;
}

static gboolean
read_string_row (JsonNode *node, NfRow *row)
{
  const NfSpan text = nf_span_of (json_node_get_string (node));
  NfFields fields;

  if (nf_span_length (text) > LONGEST_ROW)
    return FALSE;
  nf_fields_split (&fields, text, 0);
  return nf_row_read (row, &fields, row->line);
}

/* An array of cells, a string of them, or an object with a row, a column and a value. */
static gboolean
read_row (JsonNode *node, NfRow *row)
{
  if (is_string (node))
    return read_string_row (node, row);
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      for (; row->width < NF_TRIPLE_PARTS; row->width++)
        if (find_part (node, row->width) == NULL
            || !read_cell (find_part (node, row->width), &row->cells[row->width]))
          return FALSE;
      return TRUE;
    }
  for (JsonNode *cell; (cell = nf_json_get_element (node, row->width)) != NULL; row->width++)
    if (row->width == NF_MAX_ROW_CELLS || !read_cell (cell, &row->cells[row->width]))
      return FALSE;
  return row->width > 0;
}

static gboolean
read_rows (JsonArray *array, gboolean is_expected, guint64 line, GArray *records)
{
  const int count = json_array_get_length (array);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (NfRow));

  for (int i = 0; i < count; i++)
    {
      NfRow row = { .line = line, .style = NF_STYLE_LIST };

      if (!read_row (json_array_get_element (array, i), &row))
        return FALSE;
      g_array_append_val (all, row);
    }

  NfRows rows = nf_rows_in (all, NF_NO_HEADING);

  if (JSON_NODE_HOLDS_OBJECT (json_array_get_element (array, 0)))
    rows.heading = (NfHeading){
      .width = NF_TRIPLE_PARTS,
      .first_of_nine = -1,
      .triple_names = NF_TRIPLE_PARTS,
      .triple_fields = { 0, 1, 2 },
    };

  g_autoptr (GArray) found = nf_records_new ();

  nf_locate_grids (rows, found);

  const gboolean is_meant =
      is_expected || MIN (count, rows.at->width) >= NEARLY_NINE || nf_rows_other_side (rows) != 0;

  if (found->len == 0 || !(is_meant || nf_records_are_readable (found, 0)))
    return FALSE;
  nf_records_move (records, found);
  return TRUE;
}

static gboolean
read_flat (JsonArray *array, gboolean is_expected, guint64 line, GArray *records)
{
  const int count = json_array_get_length (array);
  NfFieldValue cells[NF_CELLS];
  NfPuzzle puzzle;

  if (count != NF_CELLS
      && !(is_expected
           && (count >= NF_CELLS - NF_MOST_CELLS_AMISS || nf_other_side_for (count) != 0)))
    return FALSE;
  for (int i = 0; i < count; i++)
    if (!read_cell (json_array_get_element (array, i), &cells[i % NF_CELLS])
        || find_part (json_array_get_element (array, i), NF_TRIPLE_ROW) != NULL)
      return FALSE;

  const int bad = count == NF_CELLS ? nf_puzzle_from_cells (&puzzle, cells, FALSE) : NF_NO_CELL;

  if (nf_other_side_for (count) != 0)
    nf_records_refuse_size (records, line, nf_other_side_for (count));
  else if (count != NF_CELLS)
    nf_records_refuse (
        records, line,
        ngettext ("this list has %d cell, not 81", "this list has %d cells, not 81", count), count);
  else if (bad != NF_NO_CELL)
    nf_records_refuse_cell (records, line, bad, &cells[bad]);
  else
    nf_records_add (records, line, &puzzle);
  return TRUE;
}

static gboolean
read_table (JsonNode *node, gboolean is_expected, guint64 line, GArray *records)
{
  gboolean is_oriented = FALSE;
  g_autoptr (JsonArray) rows = nf_json_table_read (node, &is_oriented);

  if (rows == NULL || is_oriented)
    return rows != NULL && read_rows (rows, is_expected, line, records);
  nf_records_refuse (records, line,
                     _ ("the names here do not tell rows from columns; write a list of rows"));
  return TRUE;
}

gboolean
nf_json_read_puzzle (JsonNode *node, gboolean is_expected, guint64 line, GArray *records)
{
  NfFind find;

  if (is_string (node) && nf_find_in_text (nf_span_of (json_node_get_string (node)), &find))
    {
      nf_records_add_find (records, line, &find);
      return TRUE;
    }
  if (read_table (node, is_expected, line, records))
    return TRUE;
  if (!JSON_NODE_HOLDS_ARRAY (node))
    return FALSE;

  JsonArray *array = json_node_get_array (node);
  const guint count = json_array_get_length (array);

  return count > 0 && count <= MAX_ELEMENTS
         && (read_flat (array, is_expected, line, records)
             || read_rows (array, is_expected, line, records));
}
