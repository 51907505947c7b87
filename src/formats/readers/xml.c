/* The puzzles of an XML document, OpenSudoku's among them. */
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

enum
{
  STEP_SIZE = 16 * 1024
};

typedef struct
{
  NfScan *scan;
  GMarkupParseContext *context;
  int depth;
  int solution_depth; /* of the element that holds a solution, or 0 outside one */
} Xml;

static guint64
current_line (Xml *xml)
{
  int line = 1;
  int column = 0;

  g_markup_parse_context_get_position (xml->context, &line, &column);
  /* GMarkup has already stepped past the tag, which may have taken it to the next line. */
  return xml->scan->first_line + line - 1 - (line > 1 && column <= 1);
}

static gboolean
read_value (Xml *xml, NfSpan value)
{
  NfFind find;

  if (xml->solution_depth != 0 || !nf_find_in_text (nf_span_trim (value), &find))
    return FALSE;
  nf_records_add_find (xml->scan->records, current_line (xml), &find);
  return TRUE;
}

static void
read_attribute (Xml *xml, const char *element, const char *name, const char *value)
{
  const gboolean is_game =
      g_str_equal (element, "game") && nf_span_is_among (nf_span_of (name), "data cells_data ");

  if (is_game && nf_opensudoku_read (value, current_line (xml), xml->scan->records))
    return;
  if ((is_game || nf_name_rank (nf_span_of (name)) < NF_NAME_OTHER)
      && !read_value (xml, nf_span_of (value)) && is_game)
    nf_records_refuse (xml->scan->records, current_line (xml),
                       _ ("this is not a puzzle of 81 cells"));
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer user_data, GError **error)
{
  Xml *xml = user_data;

  if (++xml->depth > NF_MAX_NESTING)
    {
      nf_input_fail_nesting (&xml->scan->input, current_line (xml));
      g_propagate_error (error, g_error_copy (xml->scan->input.error));
      return;
    }

  if (xml->solution_depth == 0 && nf_name_rank (nf_span_of (element)) == NF_NAME_SOLUTION)
    xml->solution_depth = xml->depth;
  for (int i = 0; names[i] != NULL; i++)
    read_attribute (xml, element, names[i], values[i]);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer user_data, GError **error)
{
  Xml *xml = user_data;

  if (xml->solution_depth == xml->depth--)
    xml->solution_depth = 0;
}

static void
read_text (GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
           GError **error)
{
  const char *element = g_markup_parse_context_get_element (context);

  if (element != NULL
      && !nf_span_is_among (nf_span_of (element), "name description comment input sourceurl "))
    read_value (user_data, (NfSpan){ text, text + length });
}

static void
clear_xml (gpointer document)
{
  g_markup_parse_context_free (((Xml *) document)->context);
}

/* pandas prints a blank as <NA>. */
gboolean
nf_recognise_xml (NfScan *scan)
{
  const gsize start = nf_input_span (&scan->input, " \t");

  return scan->input.line == scan->first_line && nf_input_peek (&scan->input, start) == '<'
         && nf_input_peek (&scan->input, start + 1) != 'N';
}

/* The rest of the input is the document. */
static void
start_document (NfScan *scan)
{
  static const GMarkupParser callbacks = {
    .start_element = start_element,
    .end_element = end_element,
    .text = read_text,
  };
  Xml *xml = nf_scan_start_document (scan, sizeof *xml, clear_xml);

  xml->scan = scan;
  xml->context = g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, xml, NULL);
  if (nf_input_peek (&scan->input, NF_MAX_DOCUMENT_BYTES) >= 0)
    nf_input_fail_document_size (&scan->input);
}

/* GMarkup counts only LF as a line end, and a stray control character would end the reading. */
static void
keep_to_ascii (char *bytes, gsize size)
{
  for (gsize i = 0; i < size; i++)
    {
      if (bytes[i] == '\r')
        bytes[i] = bytes[i + 1] == '\n' ? ' ' : '\n';
      else if (!g_ascii_isprint (bytes[i]) && !g_ascii_isspace (bytes[i]))
        bytes[i] = 'z';
    }
}

void
nf_read_xml (NfScan *scan)
{
  if (scan->document == NULL)
    {
      start_document (scan);
      return;
    }

  Xml *xml = scan->document;
  char *bytes = nf_input_bytes (&scan->input);
  const gsize size = MIN (nf_input_size (&scan->input), STEP_SIZE);

  keep_to_ascii (bytes, size);
  nf_input_skip (&scan->input, size, 0);
  if (size > 0 ? !g_markup_parse_context_parse (xml->context, bytes, size, NULL)
               : !g_markup_parse_context_end_parse (xml->context, NULL))
    nf_input_fail (&scan->input, NF_READ_ERROR_INVALID, current_line (xml), "%s",
                   size > 0 ? _ ("this is not well-formed XML")
                            : _ ("the XML document is cut off here"));
  if (size == 0)
    nf_scan_end_document (scan);
}
