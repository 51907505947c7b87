#include "formats/split/lines.h"

#include "formats/split/lists.h"

enum
{
  /* How far to look for the end of a quoted field or a list: it may hold a cell on each line. */
  MAX_JOINED_LINES = 120,
  MAX_JOINED_BYTES = 32 * 1024,
};

typedef enum
{
  JOIN_MORE,
  JOIN_DONE,
  JOIN_NEVER,
} JoinState;

/* A stray quote shows itself by closing in the middle of a field. */
static JoinState
close_quote (NfSpan added)
{
  const char *close = nf_find_closing_quote (added.start - 1, added.end);

  if (close == NULL)
    return JOIN_MORE;
  return close + 1 == added.end || nf_is_one_of (close[1], ",;\t|") ? JOIN_DONE : JOIN_NEVER;
}

static JoinState
close_list (NfSpan added)
{
  for (const char *c = added.start; c < added.end; c++)
    if (nf_is_one_of (*c, NF_OPENERS NF_CLOSERS))
      return nf_is_one_of (*c, NF_CLOSERS) ? JOIN_DONE : JOIN_NEVER;
  return JOIN_MORE;
}

static NfSpan
span_from (const GString *text, gsize start)
{
  return (NfSpan){ text->str + start, text->str + text->len };
}

/* Looks ahead for the line that closes the field or the list, and takes all up to it. */
static gboolean
join (GString *text, NfInput *input, gboolean is_list)
{
  g_autoptr (GString) joined = g_string_new (text->str);
  NfInputLine next = { 0 };
  JoinState state = JOIN_MORE;
  gsize start = 0;
  int count = 0;

  while (state == JOIN_MORE && count++ < MAX_JOINED_LINES && joined->len < MAX_JOINED_BYTES
         && nf_input_peek_line (input, next.next, &next))
    {
      if (is_list)
        g_string_truncate (joined, nf_strip_comment (span_from (joined, start)).end - joined->str);
      g_string_append_c (joined, is_list ? ' ' : '\n');
      start = joined->len;
      g_string_append_len (joined, next.bytes, next.size);
      nf_simplify_text (joined, start);
      state = (is_list ? close_list : close_quote) (span_from (joined, start));
    }
  if (state != JOIN_DONE)
    return FALSE;
  g_string_assign (text, joined->str);
  nf_input_skip (input, next.next, count);
  return TRUE;
}

static gboolean
join_next (GString *text, NfInput *input)
{
  if (text->len >= MAX_JOINED_BYTES || strpbrk (text->str, "\"" NF_OPENERS) == NULL
      || *text->str == '#')
    return FALSE;
  if (nf_ends_within_quotes (span_from (text, 0)))
    return join (text, input, FALSE);
  return nf_ends_within_list (nf_strip_comment (span_from (text, 0))) && join (text, input, TRUE);
}

gboolean
nf_line_read (NfLine *line, NfInput *input, char separator)
{
  NfInputLine next;

  if (!nf_input_peek_line (input, 0, &next))
    return FALSE;
  line->number = input->line;
  g_string_append_len (g_string_truncate (line->buffer, 0), next.bytes, next.size);
  nf_simplify_text (line->buffer, 0);
  nf_input_skip (input, next.next, 1);
  while (join_next (line->buffer, input))
    continue;

  line->text = span_from (line->buffer, 0);
  line->code = nf_strip_comment (line->text);
  nf_fields_split (&line->fields, line->code, separator);
  return input->error == NULL;
}
