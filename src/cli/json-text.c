#include "cli/json-text.h"

void
nf_json_append_separator (GString *json)
{
  const char last = json->str[json->len - 1];

  if (last != '{' && last != '[')
    g_string_append_c (json, ',');
}

void
nf_json_append_key (GString *json, const char *key)
{
  nf_json_append_separator (json);
  g_string_append_c (json, '"');
  g_string_append (json, key);
  g_string_append (json, "\":");
}

void
nf_json_append_string (GString *json, const char *text)
{
  g_string_append_c (json, '"');
  for (; *text != '\0'; text++)
    if ((guchar) *text < ' ')
      g_string_append_printf (json, "\\u%04x", (guint) *text);
    else
      {
        if (*text == '"' || *text == '\\')
          g_string_append_c (json, '\\');
        g_string_append_c (json, *text);
      }
  g_string_append_c (json, '"');
}

void
nf_json_add_string (GString *json, const char *key, const char *text)
{
  nf_json_append_key (json, key);
  nf_json_append_string (json, text);
}

void
nf_json_add_integer (GString *json, const char *key, guint64 number)
{
  char digits[sizeof "18446744073709551615"];

  nf_json_append_key (json, key);
  g_string_append_len (json, digits,
                       g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, number));
}

/* Leaves the list open after the column. */
static void
open_cell (GString *json, int cell)
{
  const char text[] = { '[', '1' + nf_cell_row (cell), ',', '1' + nf_cell_column (cell) };

  nf_json_append_separator (json);
  g_string_append_len (json, text, sizeof text);
}

static void
append_candidate (GString *json, int cell, int digit)
{
  const char end[] = { ',', '0' + digit, ']' };

  open_cell (json, cell);
  g_string_append_len (json, end, sizeof end);
}

void
nf_json_add_candidates (GString *json, const char *key, const NfCandidate *candidates, int count)
{
  nf_json_append_key (json, key);
  g_string_append_c (json, '[');
  for (int i = 0; i < count; i++)
    append_candidate (json, candidates[i].cell, candidates[i].digit);
  g_string_append_c (json, ']');
}

void
nf_json_add_candidate_set (GString *json, const char *key, const NfCandidateSet *set)
{
  nf_json_append_key (json, key);
  g_string_append_c (json, '[');
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, set->in[cell])
      append_candidate (json, cell, digit);
  g_string_append_c (json, ']');
}

void
nf_json_add_cells (GString *json, const char *key, NfCellSet cells)
{
  nf_json_append_key (json, key);
  g_string_append_c (json, '[');
  NF_FOR_EACH_CELL (cell, cells)
    {
      open_cell (json, cell);
      g_string_append_c (json, ']');
    }
  g_string_append_c (json, ']');
}
