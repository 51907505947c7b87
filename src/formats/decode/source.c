#include "formats/decode/source.h"

#include "formats/decode/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  READ_SIZE = 64 * 1024,
  HEAD_SIZE = 4096,
  MEBIBYTE = 1024 * 1024,
};

void
nf_source_init (NfSource *source, NfReadFunc read, gpointer user_data)
{
  *source = (NfSource){
    .read = read,
    .user_data = user_data,
    .window = g_string_new (NULL),
    .undone = g_string_new (NULL),
    .line = 1,
  };
}

void
nf_source_clear (NfSource *source)
{
  g_string_free (source->window, TRUE);
  g_string_free (source->undone, TRUE);
  g_clear_error (&source->error);
}

static gboolean
read_into (NfSource *source, GString *buffer)
{
  const gsize length = buffer->len;

  if (source->at_end || source->error != NULL)
    return FALSE;
  g_string_set_size (buffer, length + READ_SIZE);

  const gssize count =
      source->read (source->user_data, buffer->str + length, READ_SIZE, &source->error);

  g_string_truncate (buffer, length + MAX (count, 0));
  source->bytes_read += MAX (count, 0);
  source->at_end = count <= 0;
  return count > 0;
}

static void
decode_wide (NfSource *source)
{
  GString *undone = source->undone;

  g_string_erase (undone, 0,
                  nf_decode_wide (source->encoding, undone->str, undone->len, source->window));
}

/* Slow input should not wait for more once there is a line of ASCII with a blank or a comma in it,
 * or some lines of UTF-8. */
static gboolean
tells_encoding (const GString *head)
{
  gsize plain = 0;

  while (g_ascii_isprint (head->str[plain]) || head->str[plain] == '\t')
    plain++;
  return head->len >= HEAD_SIZE
         || ((head->str[plain] == '\n' || head->str[plain] == '\r')
             && strcspn (head->str, ".0,") < plain && strlen (head->str) == head->len)
         || (head->len > NF_CELLS && head->str[head->len - 1] == '\n'
             && g_utf8_validate_len (head->str, head->len, NULL));
}

void
nf_source_open (NfSource *source)
{
  GString *head = source->undone;
  gsize mark_size = 0;

  while (!tells_encoding (head) && read_into (source, head))
    continue;

  const char *binary = nf_describe_binary (head->str, MIN (head->len, HEAD_SIZE));

  if (binary != NULL)
    {
      nf_source_fail (source, NF_READ_ERROR_NO_PUZZLE, 1, "%s", binary);
      return;
    }

  source->encoding = nf_detect_encoding (head->str, MIN (head->len, HEAD_SIZE), &mark_size);
  source->is_wide = source->encoding != NF_ENCODING_UTF8 && source->encoding != NF_ENCODING_GB18030;
  source->has_byte_order_mark = mark_size > 0;
  g_string_erase (head, 0, mark_size);
  if (source->is_wide)
    {
      decode_wide (source);
      return;
    }
  source->undone = source->window;
  source->window = head;
}

gboolean
nf_source_grow (NfSource *source)
{
  g_string_erase (source->window, 0, source->start);
  source->start = 0;
  if (!read_into (source, source->is_wide ? source->undone : source->window))
    return FALSE;
  if (source->is_wide)
    decode_wide (source);
  return TRUE;
}

/* Python's csv module writes CR CR LF on Windows. */
static gsize
line_end_size (NfSource *source, gsize offset)
{
  if (nf_source_peek (source, offset) == '\n')
    return 1;
  if (nf_source_peek (source, offset + 1) == '\n')
    return 2;
  return nf_source_peek (source, offset + 1) == '\r' && nf_source_peek (source, offset + 2) == '\n'
             ? 3
             : 1;
}

gboolean
nf_source_peek_line (NfSource *source, gsize offset, NfSourceLine *line)
{
  gsize end = offset;
  int stop = 0;

  /* The window ends in a terminator, and may hold others. */
  while (end - offset <= NF_MAX_LINE_BYTES && (stop = nf_source_peek (source, end)) >= 0
         && stop != '\n' && stop != '\r')
    end += stop == '\0' ? 1 : strcspn (nf_source_bytes (source) + end, "\r\n");

  if (end - offset > NF_MAX_LINE_BYTES)
    return nf_source_fail (source, NF_READ_ERROR_LIMIT,
                           source->line + nf_count_lines (nf_source_bytes (source), offset),
                           _ ("this line is longer than the limit of %d MiB"),
                           NF_MAX_LINE_BYTES / MEBIBYTE);

  line->size = end - offset;
  line->next = stop < 0 ? end : end + line_end_size (source, end);
  line->bytes = nf_source_bytes (source) + offset;
  return line->next > offset && source->error == NULL;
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
nf_source_fail (NfSource *source, NfReadError code, guint64 line, const char *format, ...)
{
  va_list arguments;

  if (source->error != NULL)
    return FALSE;
  va_start (arguments, format);
  source->error = g_error_new_valist (NF_READ_ERROR, code, format, arguments);
  va_end (arguments);
  source->error_line = line;
  return FALSE;
}

gboolean
nf_source_fail_nesting (NfSource *source, guint64 line)
{
  return nf_source_fail (source, NF_READ_ERROR_LIMIT, line,
                         _ ("the nesting here is deeper than the limit of %d levels"),
                         NF_MAX_NESTING);
}

gboolean
nf_source_fail_document_size (NfSource *source)
{
  return nf_source_fail (source, NF_READ_ERROR_LIMIT, source->line,
                         _ ("this document is larger than the limit of %d MiB for JSON and XML"),
                         NF_MAX_DOCUMENT_BYTES / MEBIBYTE);
}
