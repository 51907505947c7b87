#include "formats/decode/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  REPLACEMENT_CHARACTER = 0xfffd,
  FULL_WIDTH_OFFSET = 0xff01 - '!',
};

#define STARTS_WITH(head, size, magic)                                                             \
  ((size) >= sizeof (magic) - 1 && memcmp ((head), (magic), sizeof (magic) - 1) == 0)

static gboolean
is_zipped_workbook (const char *head, gsize size)
{
  static const char *const signs[] = { "xl/", "[Content_Types].xml", "docProps/", "spreadsheet",
                                       ".iwa" };

  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (memmem (head, size, signs[i], strlen (signs[i])) != NULL)
      return TRUE;
  return FALSE;
}

const char *
nf_describe_workbook (void)
{
  return _ ("this is a spreadsheet workbook; save it as CSV, and open that");
}

const char *
nf_describe_binary (const char *head, gsize size)
{
  const gboolean is_zip = STARTS_WITH (head, size, "PK\3\4");

  if (STARTS_WITH (head, size, "\xd0\xcf\x11\xe0") || (is_zip && is_zipped_workbook (head, size)))
    return nf_describe_workbook ();
  if (is_zip)
    return _ ("this is a ZIP archive or a workbook; unpack it, or save the workbook as CSV");
  if (STARTS_WITH (head, size, "\x1f\x8b") || STARTS_WITH (head, size, "\3757zXZ")
      || STARTS_WITH (head, size, "\x28\xb5\x2f\xfd") || STARTS_WITH (head, size, "7z\xbc\xaf"))
    return _ ("this file is compressed; unpack it first");
  if (STARTS_WITH (head, size, "\x89PNG") || STARTS_WITH (head, size, "\xff\xd8\xff")
      || STARTS_WITH (head, size, "GIF8") || STARTS_WITH (head, size, "%PDF-"))
    return _ ("this is a picture or a PDF, and puzzles can be read only from text");
  return NULL;
}

/* Line ends decide, because a zero byte can also be the low half of a character. A text of one
 * line has a zero in every other byte. */
static NfEncoding
detect_unmarked_utf16 (const char *head, gsize size)
{
  const char line_end = memchr (head, '\n', size) != NULL ? '\n' : '\r';
  gsize line_ends = 0;
  gsize wide_ends[2] = { 0 }; /* by the place of the zero */
  gsize zeros[2] = { 0 };

  for (gsize i = 0; i < (size & ~(gsize) 1); i++)
    {
      line_ends += head[i] == line_end;
      zeros[i % 2] += head[i] == '\0';
      wide_ends[i % 2] += head[i] == '\0' && head[i ^ 1] == line_end;
    }
  for (int place = 0; place < 2; place++)
    if ((wide_ends[place] * 2 > line_ends && line_ends > 2)
        || (zeros[place] > size / 4 && zeros[!place] < zeros[place] / 4))
      return place == 0 ? NF_ENCODING_UTF16BE : NF_ENCODING_UTF16LE;
  return NF_ENCODING_UTF8;
}

NfEncoding
nf_detect_encoding (const char *head, gsize size, gsize *mark_size)
{
  static const struct
  {
    const char *mark;
    gsize size;
    NfEncoding encoding;
  } marks[] = {
    { "\xff\xfe\0\0", 4, NF_ENCODING_UTF32LE }, { "\0\0\xfe\xff", 4, NF_ENCODING_UTF32BE },
    { "\xff\xfe", 2, NF_ENCODING_UTF16LE },     { "\xfe\xff", 2, NF_ENCODING_UTF16BE },
    { "\xef\xbb\xbf", 3, NF_ENCODING_UTF8 },    { "\x84\x31\x95\x33", 4, NF_ENCODING_GB18030 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].size && memcmp (head, marks[i].mark, marks[i].size) == 0)
      {
        *mark_size = marks[i].size;
        return marks[i].encoding;
      }
  *mark_size = 0;
  return detect_unmarked_utf16 (head, size);
}

static gunichar
unit_at (const char *bytes, gsize width, gboolean is_big_endian)
{
  gunichar unit = 0;

  for (gsize i = 0; i < width; i++)
    unit = unit << 8 | (guchar) bytes[is_big_endian ? i : width - 1 - i];
  return unit;
}

/* By hand, as iconv stops at the first fault, and a flaw in a title is no reason to refuse. */
gsize
nf_decode_wide (NfEncoding encoding, const char *bytes, gsize size, GString *text)
{
  const gboolean is_big_endian = encoding == NF_ENCODING_UTF16BE || encoding == NF_ENCODING_UTF32BE;
  const gsize width = encoding == NF_ENCODING_UTF16LE || encoding == NF_ENCODING_UTF16BE ? 2 : 4;
  gsize at = 0;

  for (; at + width <= size; at += width)
    {
      gunichar c = unit_at (bytes + at, width, is_big_endian);

      if (c >= 0xd800 && c < 0xdc00)
        {
          if (at + 2 * width > size)
            break;

          const gunichar low = unit_at (bytes + at + width, width, is_big_endian);

          if (low >= 0xdc00 && low < 0xe000)
            {
              c = 0x10000 + ((c - 0xd800) << 10) + (low - 0xdc00);
              at += width;
            }
        }
      if (c < 0x80)
        g_string_append_c (text, c);
      else
        g_string_append_unichar (text, g_unichar_validate (c) ? c : REPLACEMENT_CHARACTER);
    }
  return at;
}

/* Chinese characters are runs of high bytes. Western letters stand alone among ASCII, and only
 * the signs that serve as blanks and padding come in runs. */
static gboolean
looks_chinese (const char *bytes, gsize size)
{
  static const char western_signs[] = "\x85\x91\x92\x93\x94\x95\x96\x97\xa0\xb7\xd7";

  for (gsize i = 0; i + 1 < size; i++)
    if ((bytes[i] & bytes[i + 1] & 0x80) != 0
        && (strchr (western_signs, bytes[i]) == NULL
            || strchr (western_signs, bytes[i + 1]) == NULL))
      return TRUE;
  return memchr (bytes, 0x81, size) != NULL;
}

static gboolean
append_converted (const char *bytes, gsize size, const char *charset, GString *text)
{
  gsize length = 0;
  g_autofree char *converted = g_convert (bytes, size, "UTF-8", charset, NULL, &length, NULL);

  if (converted != NULL)
    g_string_append_len (text, converted, length);
  return converted != NULL;
}

static gboolean
is_ascii (const char *bytes, gsize size)
{
  char all = 0;

  for (gsize i = 0; i < size; i++)
    all |= bytes[i];
  return (all & 0x80) == 0;
}

void
nf_decode_line (const char *bytes, gsize size, NfEncoding *encoding, GString *text)
{
  const gboolean was_chinese = *encoding == NF_ENCODING_GB18030;

  if (is_ascii (bytes, size) || g_utf8_validate_len (bytes, size, NULL))
    g_string_append_len (text, bytes, size);
  else if ((was_chinese || looks_chinese (bytes, size))
           && append_converted (bytes, size, nf_encoding_name (NF_ENCODING_GB18030), text))
    *encoding = NF_ENCODING_GB18030;
  else if (append_converted (bytes, size, nf_encoding_name (NF_ENCODING_WINDOWS_1252), text))
    *encoding = NF_ENCODING_WINDOWS_1252;
  else
    for (gsize i = 0; i < size; i++)
      g_string_append_unichar (text, bytes[i] & 0x80 ? REPLACEMENT_CHARACTER : (gunichar) bytes[i]);
}

/* 0 for a character that is dropped. */
static gunichar
simplify (gunichar c)
{
  static const struct
  {
    const char *spellings;
    char simple;
  } table[] = {
    { "│┃║╎╏┆┇┊┋¦‖∣", '|' },
    { "─━═╌╍┄┅┈┉‐‑‒–—―−", '-' },
    { "·•∙⋅・‧。□▢☐◻⬜■○◯◦∘", '.' },
    { "×✕✖", 'x' },
    { "〇", '0' },
    { "、", ',' },
    { "“”„", '"' },
    { "‘’", '\'' },
  };

  if (c < 0x80)
    return c == '\t' || c == '\n' || g_ascii_isprint (c) ? c : 0;
  if (c >= '!' + FULL_WIDTH_OFFSET && c <= '~' + FULL_WIDTH_OFFSET)
    return c - FULL_WIDTH_OFFSET;
  if (g_unichar_isspace (c))
    return ' ';
  if (g_unichar_iscntrl (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
    return 0;
  if (g_unichar_isdigit (c))
    return '0' + g_unichar_digit_value (c);
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (g_utf8_strchr (table[i].spellings, -1, c) != NULL)
      return table[i].simple;
  /* The corners and crossings of boxes. */
  return c >= 0x2500 && c < 0x2580 ? '+' : c;
}

static gboolean
is_simple (const char *text, gsize length)
{
  guchar unusual = 0;

  for (gsize i = 0; i < length; i++)
    unusual |= (guchar) (text[i] - ' ') > '~' - ' ' && text[i] != '\t';
  return !unusual;
}

void
nf_simplify_text (GString *text, gsize start)
{
  if (is_simple (text->str + start, text->len - start))
    return;

  const char *const end = text->str + text->len;
  char *to = text->str + start;

  /* No character grows, so this can work in place. */
  for (const char *from = to; from < end;)
    {
      const gunichar c = simplify (g_utf8_get_char (from));

      from = g_utf8_find_next_char (from, NULL);
      if (c != 0)
        to += g_unichar_to_utf8 (c, to);
    }
  g_string_truncate (text, to - text->str);
}
