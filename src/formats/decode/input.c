#include "formats/decode/input.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  READ_SIZE = 64 * 1024,
  /* Longer than any mark, and shorter than any puzzle: slow input with a cell in it never waits. */
  HEAD_SIZE = 16,
  SAMPLE_SIZE = 4096,
  MAX_VERBATIM = 8 * 1024,
  MEBIBYTE = 1024 * 1024,
};

void
nf_input_init (NfInput *input, NfReadFunc read, gpointer user_data)
{
  *input = (NfInput){
    .read = read,
    .user_data = user_data,
    .window = g_string_new (NULL),
    .raw = g_string_new (NULL),
    .verbatim = g_string_new (NULL),
    .line = 1,
  };
}

void
nf_input_clear (NfInput *input)
{
  g_string_free (input->window, TRUE);
  g_string_free (input->raw, TRUE);
  if (input->verbatim != NULL)
    g_string_free (input->verbatim, TRUE);
  g_clear_object (&input->converter);
  g_clear_error (&input->error);
}

static gboolean
read_more (NfInput *input)
{
  GString *buffer = input->raw;
  const gsize length = buffer->len;

  if (input->at_end || input->error != NULL)
    return FALSE;
  g_string_set_size (buffer, length + READ_SIZE);

  const gssize count =
      input->read (input->user_data, buffer->str + length, READ_SIZE, &input->error);

  g_string_truncate (buffer, length + MAX (count, 0));
  input->bytes_read += MAX (count, 0);
  input->at_end = count <= 0;
  return count > 0;
}

gboolean
nf_input_read_all (NfInput *input)
{
  while (input->raw->len <= NF_MAX_DOCUMENT_BYTES && read_more (input))
    continue;
  return input->error == NULL && input->at_end;
}

gssize
nf_read_stream (gpointer stream, void *buffer, gsize size, GError **error)
{
  return g_input_stream_read (stream, buffer, size, NULL, error);
}

/* Whether the bytes are text that reads the same in every encoding but UTF-16 and UTF-32. */
static gboolean
is_ascii (const GString *bytes)
{
  typedef guint8 Block __attribute__ ((vector_size (16)));
  Block others = { 0 };
  gsize at = 0;

  for (Block block; at + sizeof block <= bytes->len; at += sizeof block)
    {
      memcpy (&block, bytes->str + at, sizeof block);
      others |= block | (block - '\t');
    }
  for (; at < bytes->len; at++)
    others[0] |= bytes->str[at] | (bytes->str[at] - '\t');
  for (gsize i = 1; i < sizeof others; i++)
    others[0] |= others[i];
  return others[0] < 0x80;
}

static gboolean
is_wide (const NfInput *input)
{
  return input->encoding != NULL
         && strstr ("UTF-16LE UTF-16BE UTF-32LE UTF-32BE", input->encoding) != NULL;
}

/* Slow input does not wait for a full sample once it has whole lines of UTF-8. */
static void
read_sample (NfInput *input)
{
  const GString *raw = input->raw;

  while (raw->len < SAMPLE_SIZE
         && !(g_str_has_suffix (raw->str, "\n") && g_utf8_validate_len (raw->str, raw->len, NULL))
         && read_more (input))
    continue;
}

char *
nf_input_open (NfInput *input)
{
  const GString *raw = input->raw;

  while (raw->len < (strpbrk (raw->str, "#.0123456789") ? HEAD_SIZE : SAMPLE_SIZE)
         && read_more (input))
    continue;
  /* Looking a type up takes longer than reading a grid. Of those we name, only PDF can be ASCII. */
  if (is_ascii (raw) && raw->str[0] != '%')
    return NULL;
  read_sample (input);
  return g_content_type_guess (NULL, (const guchar *) raw->str, raw->len, NULL);
}

static gboolean
open_converter (NfInput *input)
{
  gsize mark_size = 0;

  read_sample (input);
  input->encoding = nf_name_encoding (input->raw, input->at_end, &mark_size);
  input->has_byte_order_mark = mark_size > 0 && input->bytes_read == (goffset) input->raw->len;
  g_string_erase (input->raw, 0, mark_size);
  if (input->error != NULL)
    return FALSE;

  /* A flaw in a title is no reason to refuse, but to step over one byte would garble wide text. */
  input->converter = g_initable_new (G_TYPE_CHARSET_CONVERTER, NULL, &input->error, "from-charset",
                                     input->encoding, "to-charset", "UTF-8", "use-fallback",
                                     !is_wide (input), NULL);
  return input->converter != NULL;
}

static void
append_text (NfInput *input, const char *text, gsize size)
{
  g_string_append_len (input->window, text, size);
  if (input->verbatim != NULL && input->verbatim->len + size > MAX_VERBATIM)
    g_string_free (g_steal_pointer (&input->verbatim), TRUE);
  if (input->verbatim != NULL)
    g_string_append_len (input->verbatim, text, size);
}

/* Moves the whole characters of @raw to the window. */
static void
decode (NfInput *input)
{
  GString *raw = input->raw;
  g_autoptr (GError) error = NULL;
  char text[SAMPLE_SIZE];
  gsize done = 0;

  /* Big collections are ASCII, and are parsed faster than iconv could copy them. */
  if (!is_wide (input) && is_ascii (raw))
    {
      append_text (input, raw->str, raw->len);
      g_string_truncate (raw, 0);
      return;
    }
  if (input->converter == NULL && !open_converter (input))
    return;
  for (gsize used = 0, size = 0; done < raw->len; done += used)
    {
      if (g_converter_convert (input->converter, raw->str + done, raw->len - done, text,
                               sizeof text, G_CONVERTER_NO_FLAGS, &used, &size, &error)
          == G_CONVERTER_ERROR)
        break;
      append_text (input, text, size);
    }
  g_string_erase (raw, 0, done);
  /* What comes before a flaw is read first. */
  if (done == 0 && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    nf_input_fail (input, NF_READ_ERROR_INVALID,
                   input->line + nf_count_lines (nf_input_bytes (input), nf_input_size (input)),
                   /* Translators: the name of an encoding, such as UTF-16LE. */
                   _ ("this is not valid %s text"), input->encoding);
}

gboolean
nf_input_grow (NfInput *input)
{
  g_string_erase (input->window, 0, input->start);
  input->start = 0;

  const gsize before = input->window->len;

  do
    decode (input);
  while (input->window->len == before && read_more (input));
  return input->window->len > before;
}

goffset
nf_input_get_offset (const NfInput *input)
{
  return MAX (input->bytes_read - (goffset) nf_input_size (input) * (is_wide (input) ? 2 : 1), 0);
}

gsize
nf_input_span (NfInput *input, const char *padding)
{
  gsize offset = 0;

  for (int c; offset < NF_MAX_DOCUMENT_BYTES && (c = nf_input_peek (input, offset)) > 0
              && strchr (padding, c) != NULL;)
    offset++;
  return offset;
}

/* Python's csv module writes CR CR LF on Windows. */
static gsize
line_end_size (NfInput *input, gsize offset)
{
  if (nf_input_peek (input, offset) == '\n')
    return 1;
  if (nf_input_peek (input, offset + 1) == '\n')
    return 2;
  return nf_input_peek (input, offset + 1) == '\r' && nf_input_peek (input, offset + 2) == '\n' ? 3
                                                                                                : 1;
}

gboolean
nf_input_peek_line (NfInput *input, gsize offset, NfInputLine *line)
{
  gsize end = offset;
  int stop = 0;

  /* The window ends in a terminator, and may hold others. */
  while (end - offset <= NF_MAX_LINE_BYTES && (stop = nf_input_peek (input, end)) >= 0
         && stop != '\n' && stop != '\r')
    end += stop == '\0' ? 1 : strcspn (nf_input_bytes (input) + end, "\r\n");

  if (end - offset > NF_MAX_LINE_BYTES)
    return nf_input_fail (
        input, NF_READ_ERROR_LIMIT, input->line + nf_count_lines (nf_input_bytes (input), offset),
        _ ("this line is longer than the limit of %d MiB"), NF_MAX_LINE_BYTES / MEBIBYTE);

  line->size = end - offset;
  line->next = stop < 0 ? end : end + line_end_size (input, end);
  line->bytes = nf_input_bytes (input) + offset;
  return line->next > offset && input->error == NULL;
}

guint64
nf_count_lines (const char *bytes, gsize size)
{
  guint64 count = 0;

  for (gsize i = 0; i < size; i++)
    count += bytes[i] == '\n'
             || (bytes[i] == '\r' && bytes[i + 1] != '\n'
                 && (bytes[i + 1] != '\r' || bytes[i + 2] != '\n'));
  return count;
}

gboolean
nf_input_fail (NfInput *input, NfReadError code, guint64 line, const char *format, ...)
{
  va_list arguments;

  if (input->error != NULL)
    return FALSE;
  va_start (arguments, format);
  input->error = g_error_new_valist (NF_READ_ERROR, code, format, arguments);
  va_end (arguments);
  input->error_line = line;
  return FALSE;
}

gboolean
nf_input_refuse (NfInput *input, const char *cause)
{
  return nf_input_fail (input, NF_READ_ERROR_NO_PUZZLE, 1, "%s", cause);
}

gboolean
nf_input_fail_nesting (NfInput *input, guint64 line)
{
  return nf_input_fail (input, NF_READ_ERROR_LIMIT, line,
                        _ ("the nesting here is deeper than the limit of %d levels"),
                        NF_MAX_NESTING);
}

gboolean
nf_input_fail_document_size (NfInput *input)
{
  return nf_input_fail (input, NF_READ_ERROR_LIMIT, input->line,
                        _ ("this document is larger than the limit of %d MiB for JSON and XML"),
                        NF_MAX_DOCUMENT_MEBIBYTES);
}
