/* Tables whose rows or cells are named members, as pandas and R write a data frame. */
#include "formats/readers/json.h"

enum
{
  LARGEST_SIDE = 25,
  /* Anything smaller is more likely to be other data than a flawed grid. */
  SMALLEST_SIDE = 7,
};

/* The labels along one side of a table. Arrays number their elements, and have none. */
typedef struct
{
  NfSpan stem; /* what they share; it starts at NULL before the first */
  gboolean is_lettered;
  gboolean has_a;
  int first; /* 0 where a label is 0, and otherwise 1 */
  int last;
} Axis;

typedef struct
{
  Axis outer;
  Axis inner;
  JsonNode *cells[LARGEST_SIDE + 1][LARGEST_SIDE + 1]; /* (unowned) by their two numbers */
} Table;

/* The number of a label, or -1. */
static int
read_label (NfSpan name, NfSpan *stem)
{
  int number = 0;

  *stem = (NfSpan){ name.start, name.start };
  if (nf_span_length (name) == 1 && g_ascii_isalpha (*name.start))
    number = g_ascii_tolower (*name.start) - 'a' + 1;
  else
    {
      while (stem->end < name.end && !g_ascii_isdigit (*stem->end))
        stem->end++;

      const NfSpan digits = { stem->end, name.end };

      if (nf_span_length (digits) == 0 || nf_span_length (digits) > 2
          || !nf_span_is_all (digits, "0123456789"))
        return -1;
      number = g_ascii_strtoll (digits.start, NULL, 10);
    }
  return number <= LARGEST_SIDE ? number : -1;
}

gboolean
nf_json_table_is_label (NfSpan name)
{
  NfSpan stem;

  return read_label (name, &stem) >= 0;
}

/* The number of @name, or -1 where it is not of one series with those before it. */
static int
add_label (Axis *axis, const char *name)
{
  NfSpan stem;
  const int number = read_label (nf_span_of (name), &stem);
  const gboolean is_lettered = g_ascii_isalpha (name[nf_span_length (stem)]);

  if (axis->stem.start == NULL)
    {
      axis->stem = stem;
      axis->is_lettered = is_lettered;
    }
  if (number < 0 || is_lettered != axis->is_lettered
      || nf_span_length (stem) != nf_span_length (axis->stem)
      || memcmp (stem.start, axis->stem.start, nf_span_length (stem)) != 0)
    return -1;
  axis->has_a |= is_lettered && number == 1;
  axis->first = MIN (axis->first, number);
  return number;
}

/* Puts each element or member of @node at its number in @places. */
static gboolean
spread (JsonNode *node, Axis *axis, JsonNode *places[LARGEST_SIDE + 1])
{
  if (JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);
      const int count = json_array_get_length (array);

      if (count > LARGEST_SIDE)
        return FALSE;
      for (int i = 0; i < count; i++)
        places[i + 1] = json_array_get_element (array, i);
      axis->last = MAX (axis->last, count);
      return TRUE;
    }

  JsonObjectIter members;
  const char *name = NULL;
  JsonNode *member = NULL;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return FALSE;
  json_object_iter_init_ordered (&members, json_node_get_object (node));
  while (json_object_iter_next_ordered (&members, &name, &member))
    {
      const int number = add_label (axis, name);

      if (number < 0 || places[number] != NULL)
        return FALSE;
      places[number] = member;
      axis->last = MAX (axis->last, number);
    }
  return TRUE;
}

/* Letters that do not start at A are abbreviations, like the r, c and v of a triple. */
static gboolean
is_series (const Axis *axis)
{
  return axis->last - axis->first + 1 >= SMALLEST_SIDE && (!axis->is_lettered || axis->has_a);
}

/* A longer string is a row or a puzzle, and the table is then a collection. */
static gboolean
could_be_cell (JsonNode *node)
{
  return node == NULL || JSON_NODE_HOLDS_NULL (node)
         || (JSON_NODE_HOLDS_VALUE (node) && strlen (nf_json_get_string (node, "")) < NF_SIDE);
}

/* A member that is left out is a blank, as R writes it. In an array, nothing tells which it is. */
static gboolean
is_line (JsonNode *line, JsonNode *const *cells, const Axis *axis)
{
  if (JSON_NODE_HOLDS_ARRAY (line)
      && (axis->stem.start != NULL
          || (int) json_array_get_length (json_node_get_array (line)) != axis->last))
    return FALSE;
  for (int i = 0; i <= axis->last; i++)
    if (!could_be_cell (cells[i]))
      return FALSE;
  return TRUE;
}

static gboolean
fill_table (Table *table, JsonNode *node)
{
  JsonNode *lines[LARGEST_SIDE + 1] = { NULL };
  const Axis *outer = &table->outer;

  if (!spread (node, &table->outer, lines) || !is_series (outer))
    return FALSE;
  for (int i = outer->first; i <= outer->last; i++)
    if (lines[i] == NULL || !spread (lines[i], &table->inner, table->cells[i]))
      return FALSE;
  if (outer->stem.start == NULL && table->inner.stem.start == NULL)
    return FALSE;
  for (int i = outer->first; i <= outer->last; i++)
    if (!is_line (lines[i], table->cells[i], &table->inner))
      return FALSE;
  return is_series (&table->inner);
}

static NfTriplePart
get_direction (const Axis *axis)
{
  if (axis->stem.start == NULL)
    return NF_TRIPLE_PARTS;
  /* R calls its columns V1, V2 and so on. */
  return nf_span_is_among (axis->stem, "v ") ? NF_TRIPLE_COLUMN : nf_name_triple_part (axis->stem);
}

static JsonArray *
list_rows (const Table *table, gboolean transposed)
{
  const Axis *down = transposed ? &table->inner : &table->outer;
  const Axis *across = transposed ? &table->outer : &table->inner;
  JsonArray *rows = json_array_new ();

  for (int i = down->first; i <= down->last; i++)
    {
      JsonArray *row = json_array_new ();

      for (int j = across->first; j <= across->last; j++)
        {
          JsonNode *cell = transposed ? table->cells[j][i] : table->cells[i][j];

          json_array_add_element (row, cell != NULL ? json_node_copy (cell)
                                                    : json_node_new (JSON_NODE_NULL));
        }
      json_array_add_array_element (rows, row);
    }
  return rows;
}

JsonArray *
nf_json_table_read (JsonNode *node, gboolean *is_oriented)
{
  Table table = { .outer.first = 1, .inner.first = 1 };

  if (!fill_table (&table, node))
    return NULL;

  const NfTriplePart outer = get_direction (&table.outer);
  const NfTriplePart inner = get_direction (&table.inner);
  const gboolean by_columns = outer == NF_TRIPLE_COLUMN || inner == NF_TRIPLE_ROW;
  const gboolean by_rows = outer == NF_TRIPLE_ROW || inner == NF_TRIPLE_COLUMN
                           || (JSON_NODE_HOLDS_ARRAY (node) && !by_columns);

  *is_oriented = by_rows != by_columns;
  return list_rows (&table, by_columns);
}
