#include "words/phrase.h"

#include "core/language.h"
#include "words/names.h"

#include <glib/gi18n.h>

typedef struct
{
  int language;
  const char *items, *clauses, *last_and, *last_or;
} Separators;

static const char *
separator (gboolean is_last, NfListStyle style)
{
  /* They are most of all lookups, and threads would queue for gettext's lock. */
  static _Thread_local Separators between;

  if (between.language != nf_language_get_serial ())
    between = (Separators){
      .language = nf_language_get_serial (),
      /* Translators: between the items of a list, with any spaces */
      .items = C_ ("list", ", "),
      /* Translators: between items that are lists themselves, with any spaces */
      .clauses = C_ ("list", "; "),
      /* Translators: before the last item of a list, with any spaces: “1, 2 and 3” */
      .last_and = C_ ("list", " and "),
      /* Translators: before the last item of a list, with any spaces: “1, 2 or 3” */
      .last_or = C_ ("list", " or "),
    };
  if (style == NF_LIST_CLAUSES)
    return between.clauses;
  if (is_last && style == NF_LIST_AND)
    return between.last_and;
  return is_last && style == NF_LIST_OR ? between.last_or : between.items;
}

NfPhrase
nf_phrase (const char *format, ...)
{
  NfPhrase phrase;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (phrase.text, sizeof phrase.text, format, arguments);
  va_end (arguments);
  return phrase;
}

void
nf_phrase_add_item (NfPhrase *list, const char *item, int index, int count, NfListStyle style)
{
  if (index > 0)
    g_strlcat (list->text, separator (index == count - 1, style), sizeof list->text);
  g_strlcat (list->text, item, sizeof list->text);
}

NfPhrase
nf_phrase_cells (NfCellSet cells, NfListStyle style)
{
  NfPhrase list = { "" };
  int index = 0;

  NF_FOR_EACH_CELL (cell, cells)
    nf_phrase_add_item (&list, nf_cell_name (cell).text, index++, nf_cells_count (cells), style);
  return list;
}

NfPhrase
nf_phrase_any (NfNode node)
{
  return nf_phrase_cells (node.cells, NF_LIST_OR);
}

NfPhrase
nf_phrase_digits (NfDigits digits, NfListStyle style)
{
  NfPhrase list = { "" };
  int index = 0;

  NF_FOR_EACH_DIGIT (digit, digits)
    {
      const char item[] = { (char) ('0' + digit), '\0' };

      nf_phrase_add_item (&list, item, index++, nf_digits_count (digits), style);
    }
  return list;
}

/* @numbers has bit n - 1 for the unit that people call n. */
static NfPhrase
units_of_kind (NfUnitKind kind, NfDigits numbers, NfListStyle style)
{
  const NfPhrase list = nf_phrase_digits (numbers, style);
  const int count = nf_digits_count (numbers);

  if (kind == NF_UNIT_ROW)
    /* Translators: %s is a number or a list of numbers */
    return nf_phrase (ngettext ("row %s", "rows %s", count), list.text);
  if (kind == NF_UNIT_COLUMN)
    /* Translators: %s is a number or a list of numbers */
    return nf_phrase (ngettext ("column %s", "columns %s", count), list.text);
  /* Translators: %s is a number or a list of numbers */
  return nf_phrase (ngettext ("box %s", "boxes %s", count), list.text);
}

NfPhrase
nf_phrase_unit (int unit)
{
  return nf_phrase_units (1U << unit, NF_LIST_AND);
}

NfPhrase
nf_phrase_units (NfUnitSet units, NfListStyle style)
{
  NfDigits numbers[NF_UNIT_BOX + 1];
  NfPhrase list = { "" };
  int count = 0;
  int index = 0;

  for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
    {
      numbers[kind] = units >> nf_unit_at (kind, 0) & NF_ALL_DIGITS;
      count += numbers[kind] != 0;
    }
  for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
    if (numbers[kind] != 0)
      nf_phrase_add_item (&list, units_of_kind (kind, numbers[kind], style).text, index++, count,
                          style);
  return list;
}

NfPhrase
nf_phrase_options (const NfCandidateSet *set, NfFact fact, NfListStyle style)
{
  return nf_fact_is_cell (fact) ? nf_phrase_digits (set->in[fact], style)
                                : nf_phrase_cells (nf_candidates_cells (set), style);
}

void
nf_say (GString *paragraph, const char *format, ...)
{
  g_autofree char *earlier = NULL;
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (paragraph->len == 0 || g_str_has_suffix (paragraph->str, "\n"))
    {
      g_string_append (paragraph, sentence);
      return;
    }
  earlier = g_strdup (paragraph->str);
  /* Translators: one sentence after another; leave the space out if your script does */
  g_string_printf (paragraph, C_ ("sentences", "%s %s"), earlier, sentence);
}

void
nf_say_break (GString *paragraph)
{
  g_string_append_c (paragraph, '\n');
}
