#include "formats/split/fields.h"

#include "core/cell-set.h"

/* In the order in which they are believed. */
static const char separators[] = "\t;,|:";

enum
{
  TAB,
  SEMICOLON,
  COMMA,
  BAR,
  COLON,
  SEPARATORS,
};

const char *
nf_find_closing_quote (const char *open, const char *end)
{
  for (const char *c = open + 1; c < end; c++)
    if (*c == '"' && (c + 1 == end || *++c != '"'))
      return c[0] == '"' ? c : c - 1;
  return NULL;
}

/* Elsewhere a quote is a character like any other, as in 5" tall. */
static gboolean
opens_quote (NfSpan line, const char *c)
{
  return *c == '"' && (c == line.start || nf_is_one_of (c[-1], ",;\t|:= "));
}

gboolean
nf_ends_within_quotes (NfSpan line)
{
  for (const char *c = line.start; (c = memchr (c, '"', line.end - c)) != NULL; c++)
    if (opens_quote (line, c))
      {
        const gboolean starts_field = c == line.start || c[-1] != ' ';

        c = nf_find_closing_quote (c, line.end);
        if (c == NULL)
          return starts_field;
      }
  return FALSE;
}

/* The last character of the quoted or bracketed stretch that starts at @c, which may be @c itself.
 * Once a quote has been left open, @quotes_close spares the search for the others. */
static const char *
skip_enclosed (NfSpan line, const char *c, gboolean *quotes_close)
{
  if (*quotes_close && opens_quote (line, c))
    {
      const char *close = nf_find_closing_quote (c, line.end);

      *quotes_close = close != NULL;
      return close != NULL ? close : c;
    }
  for (int depth = *c == '[' || *c == '{'; depth > 0 && c + 1 < line.end;)
    {
      c++;
      depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
    }
  return c;
}

static gboolean
is_ordinary (char c)
{
  return c >= '-' && c <= '9';
}

static int
count_words (NfSpan line)
{
  NfSpan word;
  int count = 0;

  while (count < NF_SIDE && nf_span_take_token (&line, " \t|", &word))
    count++;
  return count;
}

static char
choose_separator (NfSpan line, char preferred)
{
  gboolean quotes_close = TRUE;
  gboolean commas_are_decimal = TRUE;
  int counts[SEPARATORS] = { 0 };
  int best = TAB;

  for (const char *c = line.start; c < line.end; c++)
    {
      if (is_ordinary (*c))
        continue;
      if (*c == preferred)
        return preferred;
      for (int i = 0; i < SEPARATORS; i++)
        counts[i] += *c == separators[i];
      if (*c == ',')
        commas_are_decimal &=
            c > line.start && c + 1 < line.end && g_ascii_isdigit (c[-1]) && g_ascii_isdigit (c[1]);
      c = skip_enclosed (line, c, &quotes_close);
    }

  /* Tabs among enough commas or semicolons are padding. */
  if (counts[SEMICOLON] >= NF_SIDE - 1 || (counts[COMMA] >= NF_SIDE - 1 && !commas_are_decimal))
    counts[TAB] = 0;
  /* Decimal commas come one to a field. Far more than that part cells, and semicolons rows. */
  if (counts[COMMA] > NF_SIDE + 1 && counts[SEMICOLON] * 2 < counts[COMMA])
    return ',';
  for (int i = 0; i < SEPARATORS; i++)
    if (counts[i] >= NF_SIDE - 1)
      return separators[i];

  for (int i = SEMICOLON; i <= COMMA; i++)
    if (counts[i] > counts[best])
      best = i;
  if (counts[best] == 0 || (best == TAB && count_words (line) == NF_SIDE))
    return ' ';
  return separators[best];
}

static void
add_field (NfFields *fields, const char *start, const char *end)
{
  if ((start < end || fields->separator != ' ') && fields->total++ < NF_MAX_FIELDS)
    fields->at[fields->count++] = nf_span_trim ((NfSpan){ start, end });
}

/* A table drawn in bars has one at each end, and may double them between boxes. */
static NfSpan
remove_frame (NfSpan line)
{
  const NfSpan table = nf_span_trim (line);

  if (nf_span_count (table, "|") > NF_SIDE && *table.start == '|' && table.end[-1] == '|')
    return (NfSpan){ table.start + 1, table.end - 1 };
  return line;
}

void
nf_fields_split (NfFields *fields, NfSpan line, char preferred)
{
  const char separator = choose_separator (line, preferred);
  const gboolean bars_may_double = separator == '|'
                                   && memmem (line.start, nf_span_length (line), " | ", 3) != NULL
                                   && nf_span_count (line, "|") > NF_SIDE + 1;
  gboolean quotes_close = TRUE;

  fields->line = line;
  fields->separator = separator;
  fields->count = fields->total = 0;
  if (separator == '|')
    line = remove_frame (line);
  /* As in MATLAB, a semicolon may end a row of other separators. */
  else if (separator != ';' && nf_span_length (nf_span_trim (line)) > 1
           && nf_span_trim (line).end[-1] == ';')
    line.end = nf_span_trim (line).end - 1;

  const char *start = line.start;

  for (const char *c = line.start; c < line.end; c++)
    if (*c == separator || (separator == ' ' && (*c == '\t' || *c == '|' || *c == '!')))
      {
        if (c > start || !bars_may_double)
          add_field (fields, start, c);
        start = c + 1;
      }
    else if (!is_ordinary (*c))
      c = skip_enclosed (line, c, &quotes_close);
  if (line.end > start || !bars_may_double)
    add_field (fields, start, line.end);
}

/* It takes three signs to draw a line, as in Markdown. */
gboolean
nf_is_ruler (NfSpan line)
{
  return nf_span_is_all (line, "-=_+*~#|!:.'\"`/\\,; \t") && nf_span_count (line, "-=_+*~#`") >= 3;
}

/* #N/A, #REF! and their kin. */
static gboolean
is_spreadsheet_error (NfSpan text)
{
  const char *c = text.start + 1;

  while (c < text.end && (g_ascii_isupper (*c) || *c == '/' || (*c == '0' && c[-1] == '/')))
    c++;
  return nf_span_starts_with (text, "#N/A")
         || (c > text.start + 3 && c < text.end && nf_is_one_of (*c, "!?"));
}

gboolean
nf_is_comment (NfSpan text)
{
  /* Before a separator, # is a blank or the name of a column. */
  if (nf_span_starts_with (text, "#"))
    return !is_spreadsheet_error (text)
           && !(nf_span_length (text) > 1 && nf_is_one_of (text.start[1], ",;"));
  return nf_span_starts_with (text, "//") || nf_span_starts_with (text, "/*");
}

NfSpan
nf_strip_comment (NfSpan line)
{
  if (memchr (line.start, '/', nf_span_length (line)) == NULL
      && memchr (line.start, '#', nf_span_length (line)) == NULL)
    return line;
  for (const char *c = line.start + 1; c + 1 < line.end; c++)
    if ((*c == '/' ? nf_is_one_of (c[-1], " \t,;]})") : *c == '#' && nf_is_one_of (c[-1], " \t]})"))
        && (c[1] == ' ' || c[1] == '/' || c[1] == '*' || g_ascii_isalpha (c[1]))
        && nf_is_comment ((NfSpan){ c, line.end }))
      return (NfSpan){ line.start, c };
  return line;
}
