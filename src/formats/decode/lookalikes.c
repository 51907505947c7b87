/* Characters that stand for ASCII ones. */
#include "formats/decode/input.h"

enum
{
  REPLACEMENT_CHARACTER = 0xfffd,
  FULL_WIDTH_OFFSET = 0xff01 - '!',
};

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
  if (!g_unichar_validate (c))
    return REPLACEMENT_CHARACTER;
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
