#include "cli/json-output.h"

#include "cli/output.h"

/* To the nanosecond, without trailing zeros: 2.6, 9.0, 0.000031. */
static void
append_decimal (GString *line, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (line, g_ascii_formatd (digits, sizeof digits, "%.9f", number));
  while (line->str[line->len - 1] == '0' && line->str[line->len - 2] != '.')
    g_string_truncate (line, line->len - 1);
}

/* JsonGenerator would write the difficulty 2.6 as 2.6000000000000001, and has no setting for that.
 * So it is given the members one by one, all but the decimals. */
void
nf_json_print (JsonObject *object)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (GString) line = g_string_new ("{");
  JsonObjectIter members;
  const char *key = NULL;
  JsonNode *value = NULL;

  json_object_iter_init_ordered (&members, object);
  while (json_object_iter_next_ordered (&members, &key, &value))
    {
      g_string_append (line, line->len > 1 ? ",\"" : "\"");
      g_string_append (line, key);
      g_string_append (line, "\":");
      if (json_node_get_value_type (value) == G_TYPE_DOUBLE)
        append_decimal (line, json_node_get_double (value));
      else
        {
          json_generator_set_root (generator, value);
          json_generator_to_gstring (generator, line);
        }
    }
  g_string_append (line, "}\n");
  nf_print_text (line->str, line->len);
}

static JsonArray *
row_and_column (int cell)
{
  JsonArray *list = json_array_sized_new (3);

  json_array_add_int_element (list, nf_cell_row (cell) + 1);
  json_array_add_int_element (list, nf_cell_column (cell) + 1);
  return list;
}

JsonArray *
nf_json_candidate (int cell, int digit)
{
  JsonArray *list = row_and_column (cell);

  json_array_add_int_element (list, digit);
  return list;
}

JsonArray *
nf_json_candidates (const NfCandidate *candidates, int count)
{
  JsonArray *list = json_array_new ();

  for (int i = 0; i < count; i++)
    json_array_add_array_element (list,
                                  nf_json_candidate (candidates[i].cell, candidates[i].digit));
  return list;
}

JsonArray *
nf_json_candidate_set (const NfCandidateSet *set)
{
  JsonArray *list = json_array_new ();

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, set->in[cell])
      json_array_add_array_element (list, nf_json_candidate (cell, digit));
  return list;
}

JsonArray *
nf_json_cells (NfCellSet cells)
{
  JsonArray *list = json_array_new ();

  NF_FOR_EACH_CELL (cell, cells)
    json_array_add_array_element (list, row_and_column (cell));
  return list;
}
