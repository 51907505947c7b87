/* OpenDocument: cells have no addresses, and equal cells or rows are written once, with a count. */
#include "formats/readers/workbook/book.h"

#include "formats/split/row.h"

enum
{
  STYLE_COST = 128
};

typedef struct
{
  NfBook *book;
  NfSheetRange rows;    /* that the row under way stands for */
  NfSheetRange columns; /* likewise */
  guint first_of_row;   /* among the book's cells */
  GHashTable *hiding;   /* the names of the styles that hide a sheet */

  GString *value;      /* or the name of the style under way */
  int cell_depth;      /* 0 outside a cell */
  int paragraph_depth; /* 0 outside the cell's own text; a comment or a drawing has its own */
  gboolean is_stated;  /* an attribute gave the value, and the text only shows it */
  gboolean is_styled;
} Ods;

static NfSheetRange
range_after (NfSheetRange last, const char *repeats)
{
  const gint64 count = repeats != NULL ? g_ascii_strtoll (repeats, NULL, 10) : 1;

  return (NfSheetRange){ MIN (last.end, NF_MAX_SHEET_INDEX),
                         MIN (last.end, NF_MAX_SHEET_INDEX)
                             + CLAMP (count, 1, NF_MAX_SHEET_INDEX) };
}

static void
start_cell (Ods *ods, const char **names, const char **values)
{
  const char *number = nf_find_attribute (names, values, "value");
  const char *string = nf_find_attribute (names, values, "string-value");
  const char *style = nf_find_attribute (names, values, "style-name");
  const char *stated = number != NULL ? number : string;

  ods->columns =
      range_after (ods->columns, nf_find_attribute (names, values, "number-columns-repeated"));
  ods->cell_depth = ods->book->depth;
  ods->is_stated = stated != NULL && *stated != '\0';
  g_string_assign (ods->value, ods->is_stated ? stated : "");
  /* A longer run is the rest of the sheet. */
  ods->is_styled = style != NULL && !g_str_equal (style, "Default")
                   && ods->columns.end - ods->columns.start <= NF_SIDE
                   && ods->rows.end - ods->rows.start <= NF_SIDE;
}

static void
start_element (gpointer state, const char *element, const char **names, const char **values)
{
  Ods *ods = state;

  if (ods->cell_depth != 0)
    {
      if (g_str_equal (element, "p") && ods->book->depth == ods->cell_depth + 1 && !ods->is_stated)
        ods->paragraph_depth = ods->book->depth;
      if (ods->paragraph_depth != 0 && ods->value->len > 0 && ods->value->len < NF_MAX_LINE_BYTES
          && nf_span_is_among (nf_span_of (element), "p s tab line-break "))
        g_string_append_c (ods->value, ' ');
    }
  else if (g_str_equal (element, "style") && nf_find_attribute (names, values, "name") != NULL)
    g_string_assign (ods->value, nf_find_attribute (names, values, "name"));
  else if (g_str_equal (element, "table-properties")
           && g_strcmp0 (nf_find_attribute (names, values, "display"), "false") == 0
           && nf_book_grow (ods->book, ods->value->len + STYLE_COST))
    g_hash_table_add (ods->hiding, g_strdup (ods->value->str));
  else if (g_str_equal (element, "table"))
    {
      const char *style = nf_find_attribute (names, values, "style-name");

      nf_book_add_sheet (ods->book, nf_find_attribute (names, values, "name"),
                         style != NULL && g_hash_table_contains (ods->hiding, style));
      ods->rows = (NfSheetRange){ 0 };
    }
  else if (g_str_equal (element, "table-row"))
    {
      ods->rows =
          range_after (ods->rows, nf_find_attribute (names, values, "number-rows-repeated"));
      ods->columns = (NfSheetRange){ 0 };
      ods->first_of_row = ods->book->cells->len;
    }
  else if (g_str_has_suffix (element, "table-cell") && ods->book->sheets->len > 0)
    start_cell (ods, names, values);
}

static void
repeat_row (Ods *ods)
{
  NfBook *book = ods->book;
  const guint end = book->cells->len;

  for (int row = ods->rows.start + 1; row < ods->rows.end && ods->first_of_row < end; row++)
    for (guint i = ods->first_of_row; i < end; i++)
      {
        const NfSheetCell cell = g_array_index (book->cells, NfSheetCell, i);

        g_string_assign (ods->value, book->text->str + cell.text);
        if (!nf_book_add_cell (book, row, cell.column, ods->value->str))
          return;
      }
}

static void
end_element (gpointer state, const char *element)
{
  Ods *ods = state;

  if (ods->book->depth == ods->paragraph_depth)
    ods->paragraph_depth = 0;
  else if (ods->book->depth == ods->cell_depth)
    {
      ods->cell_depth = 0;
      if (ods->is_styled && ods->value->len == 0)
        nf_book_add_style (ods->book, ods->rows, ods->columns);
      for (int column = ods->columns.start; ods->value->len > 0 && column < ods->columns.end;
           column++)
        if (!nf_book_add_cell (ods->book, ods->rows.start, column, ods->value->str))
          return;
    }
  else if (ods->cell_depth == 0 && g_str_equal (element, "table-row"))
    repeat_row (ods);
}

static void
read_text (gpointer state, const char *text, gsize length)
{
  Ods *ods = state;

  if (ods->paragraph_depth != 0 && ods->value->len < NF_MAX_LINE_BYTES)
    g_string_append_len (ods->value, text, length);
}

void
nf_ods_read (NfBook *book, NfZip *zip)
{
  static const NfBookParser parser = { start_element, end_element, read_text };
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GHashTable) hiding = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  nf_book_parse (book, zip, NF_ODS_CONTENT, &parser,
                 &(Ods){ .book = book, .hiding = hiding, .value = value });
}
