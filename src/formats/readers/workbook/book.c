#include "formats/readers/workbook/book.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MOST_KEPT_BYTES = 32 * 1024 * 1024,
  /* The parser holds a tag or a text until it ends. */
  LONGEST_PIECE = 2 * NF_MAX_LINE_BYTES,
  MOST_ELEMENTS = 6 * 1000 * 1000, /* a cell takes two or three */
  CHUNK_SIZE = 16 * 1024,
  SHEET_COST = 256,
};

typedef struct
{
  NfBook *book;
  const NfBookParser *parser;
  gpointer state;
  gsize pending; /* bytes since an element last started */
} Parsing;

void
nf_book_init (NfBook *book, NfInput *input)
{
  *book = (NfBook){
    .input = input,
    .sheets = g_array_new (FALSE, FALSE, sizeof (NfSheet)),
    .cells = g_array_new (FALSE, FALSE, sizeof (NfSheetCell)),
    .text = g_string_new (NULL),
  };
}

void
nf_book_clear (NfBook *book)
{
  g_array_unref (book->sheets);
  g_array_unref (book->cells);
  g_string_free (book->text, TRUE);
}

gboolean
nf_book_grow (NfBook *book, gsize bytes)
{
  book->size += bytes;
  return book->size <= MOST_KEPT_BYTES || nf_zip_fail_size (book->input);
}

static gboolean
keep_text (NfBook *book, const char *text, gsize cost, guint *offset)
{
  if (!nf_book_grow (book, cost + strlen (text) + 1))
    return FALSE;
  *offset = book->text->len;
  g_string_append_len (book->text, text, strlen (text) + 1);
  return TRUE;
}

gboolean
nf_book_add_sheet (NfBook *book, const char *name, gboolean is_hidden)
{
  NfSheet sheet = { .first_cell = book->cells->len, .is_hidden = is_hidden };

  if (!keep_text (book, name != NULL ? name : "", SHEET_COST, &sheet.name))
    return FALSE;
  g_array_append_val (book->sheets, sheet);
  return TRUE;
}

static void
widen (NfSheetRange *range, NfSheetRange more)
{
  range->start = range->end == 0 ? more.start : MIN (range->start, more.start);
  range->end = MAX (range->end, more.end);
}

static NfSheet *
last_sheet (NfBook *book)
{
  return &g_array_index (book->sheets, NfSheet, book->sheets->len - 1);
}

void
nf_book_add_style (NfBook *book, NfSheetRange rows, NfSheetRange columns)
{
  widen (&last_sheet (book)->styled_rows, rows);
  widen (&last_sheet (book)->styled_columns, columns);
}

gboolean
nf_book_add_cell (NfBook *book, int row, int column, const char *text)
{
  const NfSheetRange columns = { column, column + 1 };
  NfSheetCell cell = { .row = row, .column = column };
  const NfSheetCell *last =
      book->cells->len > 0 ? &g_array_index (book->cells, NfSheetCell, book->cells->len - 1) : NULL;
  const int blanks = last != NULL && last->row == row ? column - last->column - 1 : column;

  if (!keep_text (book, text, sizeof cell + MAX (blanks, 0), &cell.text))
    return FALSE;
  g_array_append_val (book->cells, cell);
  widen (&last_sheet (book)->filled_columns, columns);
  if (g_ascii_isdigit (*text))
    widen (&last_sheet (book)->digit_columns, columns);
  widen (&last_sheet (book)->filled_rows, (NfSheetRange){ row, row + 1 });
  last_sheet (book)->has_zeros |= g_str_equal (text, "0");
  return TRUE;
}

static const char *
drop_prefix (const char *name)
{
  const char *colon = strchr (name, ':');

  return colon != NULL ? colon + 1 : name;
}

const char *
nf_find_attribute (const char **names, const char **values, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (drop_prefix (names[i]), name))
      return values[i];
  return NULL;
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer user_data, GError **error)
{
  Parsing *parsing = user_data;
  NfInput *input = parsing->book->input;

  parsing->pending = 0;
  if (++parsing->book->elements > MOST_ELEMENTS)
    nf_zip_fail_size (input);
  if (++parsing->book->depth > NF_MAX_NESTING)
    nf_input_fail_nesting (input, 1);
  if (input->error != NULL)
    g_propagate_error (error, g_error_copy (input->error));
  else
    parsing->parser->start (parsing->state, drop_prefix (element), names, values);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer user_data, GError **error)
{
  const Parsing *parsing = user_data;

  if (parsing->parser->end != NULL && parsing->book->input->error == NULL)
    parsing->parser->end (parsing->state, drop_prefix (element));
  parsing->book->depth--;
}

static void
read_text (GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
           GError **error)
{
  const Parsing *parsing = user_data;

  /* No cell is longer than a line of text may be. */
  if (parsing->parser->text != NULL)
    parsing->parser->text (parsing->state, text, MIN (length, NF_MAX_LINE_BYTES));
}

gboolean
nf_book_parse (NfBook *book, NfZip *zip, const char *member, const NfBookParser *parser,
               gpointer state)
{
  static const GMarkupParser callbacks = {
    .start_element = start_element,
    .end_element = end_element,
    .text = read_text,
  };
  static const char mark[] = "\xef\xbb\xbf";
  Parsing parsing = { book, parser, state, 0 };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parsing, NULL);
  gboolean is_sound = nf_zip_find (zip, member);
  char chunk[CHUNK_SIZE];

  for (gsize size, total = 0; is_sound && (size = nf_zip_read (zip, chunk, sizeof chunk)) > 0;
       total += size)
    {
      const gsize start =
          total == 0 && size >= strlen (mark) && memcmp (chunk, mark, strlen (mark)) == 0
              ? strlen (mark)
              : 0;

      parsing.pending += size;
      is_sound = parsing.pending <= LONGEST_PIECE
                     ? g_markup_parse_context_parse (context, chunk + start, size - start, NULL)
                     : nf_zip_fail_size (book->input);
    }
  if (!is_sound || !g_markup_parse_context_end_parse (context, NULL))
    nf_input_fail (
        book->input, NF_READ_ERROR_INVALID, 1,
        _ ("this workbook is damaged, or has a password; save it as CSV, and open that"));
  return book->input->error == NULL;
}
