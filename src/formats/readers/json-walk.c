/* A tree of a whole document would take fifty times its size, and would know no lines. So the walk
 * goes over the text, and JSON-GLib parses each value that is small enough to be a puzzle. */

#include "formats/readers/json.h"

#include <glib/gi18n.h>

#define REGROUPED "columns cols boxes blocks subgrids "

enum
{
  SMALLEST_PUZZLE = 4 * 4,
  LARGEST_PUZZLE = 96 * 1024, /* over a kilobyte for each cell */
  /* Rows of cells that are objects, each with a list of notes. */
  DEEPEST_PUZZLE = 4,
};

typedef struct
{
  NfSpan text;
  int depth;
} Value;

static guint64
line_at (NfJsonWalk *json, const char *place)
{
  if (place >= json->counted)
    json->line += nf_count_lines (json->counted, place - json->counted);
  else
    json->line -= nf_count_lines (place, json->counted - place);
  json->counted = place;
  return json->line;
}

static const char *
skip_string (const char *c)
{
  for (c++; *c != '"'; c++)
    c += *c == '\\';
  return c + 1;
}

/* Takes the next name or value. FALSE at the end of its container. */
static gboolean
take_value (const char **next, Value *value)
{
  const char *c = *next + strspn (*next, " \t\r\n,:");
  int depth = 0;

  if (*c == ']' || *c == '}')
    return FALSE;
  *value = (Value){ .text.start = c };
  do
    if (*c == '"')
      c = skip_string (c);
    else if (depth == 0 && *c != '[' && *c != '{')
      c += strcspn (c, " \t\r\n,]}");
    else
      {
        depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
        value->depth = MAX (value->depth, depth);
        c++;
      }
  while (depth > 0);
  *next = value->text.end = c;
  return TRUE;
}

/* Most objects are neither tables nor games of ours, and are not worth parsing. */
static gboolean
could_be_puzzle (Value object)
{
  const char *next = object.text.start + 1;
  Value name;

  return (object.depth <= 3 && g_strstr_len (next, object.text.end - next, "\"entries\"") != NULL)
         || (object.depth == 2 && take_value (&next, &name)
             && nf_json_table_is_label (nf_span_strip (name.text, "\"")));
}

static void
leave_out_work (NfJsonWalk *json, const char *place)
{
  if (json->omissions != NULL)
    nf_records_refuse (
        g_steal_pointer (&json->omissions), line_at (json, place),
        _ ("the progress and notes in this save are left out, or read as clues; only its grid is understood"));
}

/* FALSE where the value is to be looked into instead. */
static gboolean
read_as_puzzle (NfJsonWalk *json, Value value, gboolean is_expected, GArray *records)
{
  const gsize length = nf_span_length (value.text);

  if (length < SMALLEST_PUZZLE || length > LARGEST_PUZZLE || value.depth > DEEPEST_PUZZLE
      || !(*value.text.start == '{' ? could_be_puzzle (value)
                                    : nf_is_one_of (*value.text.start, "[\"")))
    return FALSE;

  g_autofree char *text = g_utf8_make_valid (value.text.start, length);
  const guint64 line = line_at (json, value.text.start);

  if (json_parser_load_from_data (json->parser, text, -1, NULL))
    {
      JsonNode *root = json_parser_get_root (json->parser);
      const gboolean is_read = nf_json_read_game (root, line, records)
                               || nf_json_read_puzzle (root, is_expected, line, records);

      if (is_read && *value.text.start == '[' && strchr (text, '{') != NULL
          && nf_json_cells_have_work (root))
        leave_out_work (json, value.text.start);
      return is_read;
    }
  if (*value.text.start == '{')
    return FALSE;
  if (value.depth <= 2 && is_expected)
    nf_records_refuse (records, line, _ ("this is not valid JSON"));
  return value.depth <= 2;
}

static void
visit (NfJsonWalk *json, Value value, gboolean is_expected)
{
  if (!read_as_puzzle (json, value, is_expected, json->records) && value.depth > 0)
    json->frames[json->depth++] = (NfJsonFrame){
      .start = value.text.start,
      .next = value.text.start + 1,
      .records_before = json->added,
      .is_expected = is_expected,
    };
}

static void
refuse_value (NfJsonWalk *json, const char *place)
{
  nf_records_refuse (json->records, line_at (json, place), _ ("this is not a puzzle of 81 cells"));
}

static void
step_array (NfJsonWalk *json, NfJsonFrame *frame)
{
  const guint before = json->records->len;
  Value element;

  if (!take_value (&frame->next, &element))
    {
      json->depth--;
      return;
    }
  visit (json, element, frame->is_expected);

  /* In a list of strings that are puzzles, every string is a record. */
  if (*element.text.start == '"' && json->records->len > before)
    frame->ranks_seen = 1U << NF_NAME_PUZZLE;
  else if (*element.text.start == '"' && frame->ranks_seen != 0)
    refuse_value (json, element.text.start);
}

static gboolean
has_seen (const NfJsonFrame *frame, NfNameRank rank)
{
  return (frame->ranks_seen >> rank & 1) != 0;
}

static void
end_pass (NfJsonWalk *json, NfJsonFrame *frame)
{
  const gboolean has_yielded = json->added > frame->records_before;

  if (has_yielded && (frame->ranks_of_work & ~(1U << frame->rank)) != 0)
    leave_out_work (json, frame->start);
  while (++frame->rank < NF_NAME_SOLUTION && !has_seen (frame, frame->rank))
    continue;

  /* The solution must not stand in for a spoilt puzzle. */
  const gboolean is_spoilt =
      !has_yielded && frame->rank == NF_NAME_SOLUTION
      && (has_seen (frame, NF_NAME_PUZZLE)
          || (has_seen (frame, NF_NAME_GRID) && has_seen (frame, NF_NAME_SOLUTION)));

  if (is_spoilt)
    refuse_value (json, frame->start);
  if (has_yielded || is_spoilt || !has_seen (frame, frame->rank))
    json->depth--;
  frame->next = frame->start + 1;
}

static gboolean
is_list_named (Value name, Value member, const char *words)
{
  return *member.text.start == '[' && nf_span_is_among (nf_span_strip (name.text, "\""), words);
}

/* Read as rows, its columns or boxes would make another puzzle. */
static void
refuse_regrouped (NfJsonWalk *json, Value value)
{
  g_autoptr (GArray) as_rows = nf_records_new ();

  if (read_as_puzzle (json, value, FALSE, as_rows))
    nf_records_refuse (json->records, line_at (json, value.text.start),
                       _ ("this grid is listed by columns or boxes; write a list of rows"));
}

static void
step_object (NfJsonWalk *json, NfJsonFrame *frame)
{
  Value name;
  Value member;

  if (!take_value (&frame->next, &name) || !take_value (&frame->next, &member))
    {
      end_pass (json, frame);
      return;
    }

  NfNameRank rank = is_list_named (name, member, "rows ") ? NF_NAME_GRID : nf_name_rank (name.text);

  /* “board” comes before “userBoard”. */
  if (rank < NF_NAME_OTHER && member.depth > 0 && nf_name_is_work (name.text))
    rank = NF_NAME_OTHER;
  if (frame->rank == NF_NAME_PUZZLE && rank != NF_NAME_PUZZLE && rank != NF_NAME_SOLUTION
      && json->omissions != NULL && !is_list_named (name, member, REGROUPED)
      && nf_json_member_is_work (name.text, member.text))
    frame->ranks_of_work |= 1U << rank;
  if (nf_is_one_of (*member.text.start, "[{\"n"))
    frame->ranks_seen |= 1U << rank;
  if (rank != frame->rank)
    return;
  if (member.depth > 1 && is_list_named (name, member, REGROUPED))
    refuse_regrouped (json, member);
  else
    visit (json, member, rank != NF_NAME_OTHER);
}

void
nf_json_walk_start (NfJsonWalk *json, NfSpan document, guint64 line)
{
  const guint before = json->records->len;
  const char *next = document.start;
  Value root = { 0 };

  json->counted = document.start;
  json->line = line;
  if (take_value (&next, &root))
    visit (json, root, TRUE);
  json->added += json->records->len - before;
}

gboolean
nf_json_walk_step (NfJsonWalk *json)
{
  const guint before = json->records->len;

  if (json->depth == 0)
    return FALSE;

  NfJsonFrame *frame = &json->frames[json->depth - 1];

  if (*frame->start == '[')
    step_array (json, frame);
  else
    step_object (json, frame);
  json->added += json->records->len - before;
  return TRUE;
}
