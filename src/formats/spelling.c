#include "formats/spelling.h"

#include "formats/decode/input.h"
#include "formats/split/field-value.h"

#define FULL_WIDTH_ZERO "０"

/* The empty one gives each character a field. */
static const char *const separators[] = {
  ";", "\t", ",", "|", ":", "；", "，", "、", " ", "　", ""
};

typedef struct
{
  NfDialect *dialect;
  const char *separator;
  gboolean has_blank;
  gboolean has_digit;
  int padded_fields;
  int trailing_separators;
} Lesson;

static NfFieldValue
read_field (const char *field)
{
  g_autoptr (GString) simple = g_string_new (field);

  nf_simplify_text (simple, 0);
  return nf_field_read (nf_span_of (simple->str));
}

static gboolean
is_spacing (const char *separator)
{
  return g_unichar_isspace (g_utf8_get_char (separator)) && *separator != '\t';
}

static GPtrArray *
split_row (const char *line, const char *separator)
{
  GPtrArray *fields = g_ptr_array_new_with_free_func (g_free);

  if (*separator == '\0')
    {
      for (const char *c = line; *c != '\0'; c = g_utf8_find_next_char (c, NULL))
        if (*c != ' ')
          g_ptr_array_add (fields, g_strndup (c, g_utf8_find_next_char (c, NULL) - c));
      return fields;
    }

  g_auto (GStrv) parts = g_strsplit (line, separator, -1);

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0' || !is_spacing (separator))
      g_ptr_array_add (fields, g_strdup (*part));
  return fields;
}

/* A spelling too long to keep is left as the usual one. */
static gboolean
keep (char *to, gsize size, NfSpan text)
{
  if (nf_span_length (text) >= size)
    return FALSE;
  memcpy (to, text.start, nf_span_length (text));
  to[nf_span_length (text)] = '\0';
  return TRUE;
}

static void
learn_digit (NfDialect *dialect, NfSpan field, int digit)
{
  const char *c = field.start;

  while (c < field.end && g_unichar_digit_value (g_utf8_get_char (c)) != digit)
    c = g_utf8_find_next_char (c, NULL);
  if (c == field.end)
    return;

  const NfSpan prefix = { field.start, c };
  const NfSpan suffix = { g_utf8_find_next_char (c, NULL), field.end };

  dialect->full_width_digits = g_utf8_get_char (c) == g_utf8_get_char (FULL_WIDTH_ZERO) + digit;
  if (!nf_span_is_all (prefix, "\"'=") || !nf_span_is_all (suffix, "\"'.,0eE+")
      || nf_span_length (prefix) >= sizeof dialect->digit_prefix
      || !keep (dialect->digit_suffix, sizeof dialect->digit_suffix, suffix))
    return;
  keep (dialect->digit_prefix, sizeof dialect->digit_prefix, prefix);
}

static gboolean
learn_field (Lesson *lesson, const char *field, int digit)
{
  const NfFieldValue cell = read_field (field);
  const NfSpan trimmed = nf_span_strip (nf_span_of (field), " \t");
  NfDialect *dialect = lesson->dialect;

  if (!nf_field_is_plain (&cell) || MAX (cell.value, 0) != digit)
    return FALSE;
  lesson->padded_fields += *field == ' ';
  if (digit != 0 && !lesson->has_digit)
    learn_digit (dialect, trimmed, digit);
  /* A blank that is spelled out says more than an empty one. */
  if (digit == 0 && (!lesson->has_blank || read_field (dialect->blank).kind == NF_FIELD_EMPTY))
    keep (dialect->blank, sizeof dialect->blank,
          nf_span_length (trimmed) == 0 && *field == ' ' ? nf_span_of (" ") : trimmed);
  lesson->has_digit |= digit != 0;
  lesson->has_blank |= digit == 0;
  return TRUE;
}

static gboolean
learn_row (Lesson *lesson, const char *line, const guint8 *digits)
{
  g_autoptr (GPtrArray) fields = split_row (line, lesson->separator);

  if (fields->len < NF_SIDE && (*lesson->separator == '\0' || is_spacing (lesson->separator)))
    return FALSE;
  if (*lesson->separator == '\0' && strchr (line + strspn (line, " "), ' ') != NULL)
    return FALSE;
  lesson->trailing_separators += fields->len > NF_SIDE;
  for (guint i = 0; i < MAX (fields->len, NF_SIDE); i++)
    {
      const char *field = i < fields->len ? g_ptr_array_index (fields, i) : "";

      if (i < NF_SIDE ? !learn_field (lesson, field, digits[i])
                      : read_field (field).kind != NF_FIELD_EMPTY)
        return FALSE;
    }
  return TRUE;
}

static void
finish (const Lesson *lesson)
{
  NfDialect *dialect = lesson->dialect;
  const gboolean is_padded = lesson->padded_fields >= NF_CELLS - NF_SIDE;

  g_snprintf (dialect->separator, sizeof dialect->separator, "%s%s", lesson->separator,
              is_padded ? " " : "");
  if (is_padded && g_str_equal (dialect->blank, " "))
    dialect->blank[0] = '\0';
  if (!lesson->has_blank)
    g_snprintf (dialect->blank, sizeof dialect->blank, "%s%s%s", dialect->digit_prefix,
                dialect->full_width_digits ? FULL_WIDTH_ZERO : "0", dialect->digit_suffix);
  /* After empty blanks, one more separator could be read in two ways. */
  dialect->trailing_separator =
      lesson->trailing_separators == NF_SIDE && read_field (dialect->blank).kind != NF_FIELD_EMPTY;
}

static gboolean
learn_with (GStrv lines, const NfRecord *record, const char *separator, NfDialect *dialect)
{
  Lesson lesson = { .dialect = dialect, .separator = separator };
  int row = 0;

  *dialect = nf_default_dialect;
  for (guint64 i = 0; lines[i] != NULL; i++)
    {
      const NfSpan line = nf_span_of (lines[i]);

      if (nf_span_is_all (line, " \x1a"))
        continue;
      if (i + 1 < record->line || row == NF_SIDE)
        {
          if (!nf_span_is_all (line, " \t,;"))
            return FALSE;
        }
      else if (!learn_row (&lesson, lines[i], record->game.puzzle.clues.digits + NF_SIDE * row++))
        return FALSE;
    }
  finish (&lesson);
  return row == NF_SIDE;
}

gboolean
nf_learn_spelling (const char *text, const NfRecord *record, NfDialect *dialect)
{
  g_autoptr (GString) copy = g_string_new (text);

  g_string_replace (copy, "\r\r\n", "\r\n", 0);

  const char *end = copy->str + strcspn (copy->str, "\r\n");
  const char *line_end = *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";

  g_string_replace (copy, "\r\n", "\n", 0);

  g_auto (GStrv) lines = g_strsplit_set (copy->str, "\r\n", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (separators) && !record->game.puzzle.has_marks; i++)
    if (strstr (text, separators[i]) != NULL && learn_with (lines, record, separators[i], dialect))
      {
        g_strlcpy (dialect->line_end, line_end, sizeof dialect->line_end);
        return TRUE;
      }
  return FALSE;
}
