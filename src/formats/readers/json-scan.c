/* Finds where a JSON document ends, and holds it to the limits before anything is built of it.
 * JSON-GLib cannot do this part: it takes only whole documents, not a stream of them; its tree is
 * fifty times the size of the text; and it refuses the NaN and None that Python writes. */
#include "formats/readers/json.h"

typedef enum
{
  EXPECT_VALUE,
  EXPECT_NAME,
  EXPECT_COLON,
  EXPECT_COMMA,
} NextToken;

typedef struct
{
  NfInput *input;
  gsize at;
  gsize comma; /* the offset of the last token where that is a comma, or else 0 */
  NextToken expects;
  gboolean may_close;
  char closers[NF_MAX_NESTING];
  int depth;
  gboolean has_names;
  gboolean is_more_than_row;
} Scanner;

static int
peek (Scanner *scanner)
{
  if (scanner->at < NF_MAX_DOCUMENT_BYTES)
    return nf_input_peek (scanner->input, scanner->at);
  nf_input_fail_document_size (scanner->input);
  return -1;
}

static gboolean
scan_string (Scanner *scanner)
{
  const gsize start = scanner->at++;
  gboolean is_escaped = FALSE;

  for (int c; (c = peek (scanner)) >= ' ' || c == '\t'; scanner->at++)
    {
      if (c == '"' && !is_escaped)
        {
          scanner->is_more_than_row |= ++scanner->at - start > NF_SIDE + 1;
          return TRUE;
        }
      is_escaped = c == '\\' && !is_escaped;
    }
  return FALSE;
}

static gboolean
scan_literal (Scanner *scanner)
{
  const gsize start = scanner->at;

  for (int c; g_ascii_isalnum (c = peek (scanner)) || nf_is_one_of (c, "+-.");)
    scanner->at++;

  char *text = nf_input_bytes (scanner->input) + start;
  const NfSpan word = { text, text + (scanner->at - start) };
  const char *digits = text + (*text == '-');

  if (nf_span_is_among (word, "nan none "))
    {
      memset (text, ' ', nf_span_length (word));
      *text = '0';
    }
  else if (!g_ascii_isdigit (*digits))
    return nf_span_is_among (word, "null true false ") && g_ascii_islower (*text);
  /* 5. and 007 are Python's. */
  return word.end[-1] != '.' && !(digits[0] == '0' && g_ascii_isdigit (digits[1]));
}

static gboolean
open_container (Scanner *scanner, char opener)
{
  NfInput *input = scanner->input;

  if (scanner->depth == NF_MAX_NESTING)
    return nf_input_fail_nesting (
        input, input->line + nf_count_lines (nf_input_bytes (input), scanner->at));
  scanner->is_more_than_row |= scanner->depth > 0;
  scanner->closers[scanner->depth++] = opener == '[' ? ']' : '}';
  scanner->expects = opener == '[' ? EXPECT_VALUE : EXPECT_NAME;
  scanner->may_close = TRUE;
  scanner->at++;
  return TRUE;
}

static gboolean
scan_value (Scanner *scanner, int c)
{
  if (c == '[' || c == '{')
    return open_container (scanner, c);
  scanner->expects = EXPECT_COMMA;
  scanner->may_close = TRUE;
  return c == '"' ? scan_string (scanner) : scan_literal (scanner);
}

static gboolean
scan_token (Scanner *scanner, int c)
{
  const char closer = scanner->depth > 0 ? scanner->closers[scanner->depth - 1] : 0;
  const gsize comma = scanner->comma;

  scanner->comma = c == ',' ? scanner->at : 0;
  if (c == closer && scanner->may_close)
    {
      if (comma != 0)
        nf_input_bytes (scanner->input)[comma] = ' ';
      scanner->depth--;
      scanner->expects = EXPECT_COMMA;
    }
  else if (scanner->expects == EXPECT_VALUE)
    return scan_value (scanner, c);
  else if (scanner->expects == EXPECT_NAME && c == '"')
    {
      scanner->expects = EXPECT_COLON;
      scanner->may_close = FALSE;
      return scan_string (scanner);
    }
  else if (scanner->expects == EXPECT_COLON && c == ':')
    {
      scanner->expects = EXPECT_VALUE;
      scanner->has_names = TRUE;
    }
  else if (scanner->expects == EXPECT_COMMA && c == ',')
    scanner->expects = closer == ']' ? EXPECT_VALUE : EXPECT_NAME;
  else
    return FALSE;
  scanner->at++;
  return TRUE;
}

static gboolean
skip_comment (Scanner *scanner)
{
  if (nf_input_peek (scanner->input, scanner->at + 1) != '/')
    return FALSE;
  for (int c; (c = peek (scanner)) >= 0 && c != '\n' && c != '\r'; scanner->at++)
    nf_input_bytes (scanner->input)[scanner->at] = ' ';
  return TRUE;
}

NfJsonScan
nf_json_scan (NfInput *input, gsize *end)
{
  Scanner scanner = { .input = input };
  gboolean is_valid = TRUE;

  do
    {
      const int c = peek (&scanner);

      if (c == ' ' || c == '\n' || c == '\r' || c == '\t')
        scanner.at++;
      else
        is_valid = c > 0 && (c == '/' ? skip_comment (&scanner) : scan_token (&scanner, c));
    }
  while (is_valid && (scanner.depth > 0 || scanner.expects == EXPECT_VALUE));

  /* Padding after it is not to be taken for a long line. */
  while (is_valid && nf_input_peek (input, scanner.at) == ' ' && peek (&scanner) >= 0)
    scanner.at++;

  *end = scanner.at;
  if (input->error != NULL || !(scanner.has_names || (is_valid && scanner.is_more_than_row)))
    return NF_JSON_NONE;
  return is_valid ? NF_JSON_WHOLE : NF_JSON_BROKEN;
}
