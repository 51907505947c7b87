/* Excel: the index names the sheets in order, and its links say which member each is. */
#include "formats/readers/workbook/book.h"

#include <string.h>

#define LINKS "xl/_rels/workbook.xml.rels"
#define STRINGS "xl/sharedStrings.xml"

enum
{
  LINK_COST = 128
};

/* A sheet as the index lists it. */
typedef struct
{
  const char *name;
  const char *member;
  gboolean is_hidden;
} Listed;

typedef struct
{
  NfBook *book;
  GStringChunk *names; /* of @links and @listed */
  GHashTable *links;   /* from an id to the name of a member */
  GArray *listed;
  GString *shared; /* the shared strings, each with its terminator */
  GArray *offsets; /* of each in @shared */

  /* The string or cell under way. */
  GString *value;
  gboolean is_in_value;
  gboolean is_phonetic; /* a guide to reading Japanese, beside the text */
  gboolean has_formula;
  gboolean is_styled;
  char type[8];
  int row;
  int column;
} Xlsx;

static void
start_link (gpointer state, const char *element, const char **names, const char **values)
{
  Xlsx *xlsx = state;
  const char *id = nf_find_attribute (names, values, "Id");
  const char *target = nf_find_attribute (names, values, "Target");

  if (id == NULL || target == NULL)
    return;

  g_autofree char *path = g_canonicalize_filename (target, "/xl");

  /* A sheet of charts has a link too, but no cells. */
  if (g_str_has_prefix (path, "/xl/worksheets/")
      && nf_book_grow (xlsx->book, LINK_COST + strlen (id) + strlen (path)))
    g_hash_table_replace (xlsx->links, g_string_chunk_insert (xlsx->names, id),
                          g_string_chunk_insert (xlsx->names, path + 1));
}

static int
read_index (const char *text, int fallback)
{
  const gint64 number = text != NULL ? g_ascii_strtoll (text, NULL, 10) - 1 : fallback;

  return CLAMP (number, 0, NF_MAX_SHEET_INDEX);
}

/* “AB12” has the column 27. */
static int
read_column (const char *reference, int fallback)
{
  int column = 0;

  for (const char *c = reference; c != NULL && g_ascii_isupper (*c) && column < G_MAXUINT16; c++)
    column = column * ('Z' - 'A' + 1) + *c - 'A' + 1;
  return column > 0 ? column - 1 : MIN (fallback, NF_MAX_SHEET_INDEX);
}

static void
start_cell (Xlsx *xlsx, const char **names, const char **values)
{
  const char *type = nf_find_attribute (names, values, "t");
  const char *style = nf_find_attribute (names, values, "s");

  xlsx->column = read_column (nf_find_attribute (names, values, "r"), xlsx->column + 1);
  xlsx->has_formula = FALSE;
  xlsx->is_styled = style != NULL && !g_str_equal (style, "0");
  g_strlcpy (xlsx->type, type != NULL ? type : "n", sizeof xlsx->type);
  g_string_truncate (xlsx->value, 0);
}

static void
start_part (gpointer state, const char *element, const char **names, const char **values)
{
  Xlsx *xlsx = state;

  xlsx->is_in_value = g_str_equal (element, "v") || g_str_equal (element, "t");
  xlsx->is_phonetic |= g_str_equal (element, "rPh");
  xlsx->has_formula |= g_str_equal (element, "f");
  if (g_str_equal (element, "c"))
    start_cell (xlsx, names, values);
  else if (g_str_equal (element, "row"))
    {
      xlsx->row = read_index (nf_find_attribute (names, values, "r"), xlsx->row + 1);
      xlsx->column = -1;
    }
}

static void
read_text (gpointer state, const char *text, gsize length)
{
  Xlsx *xlsx = state;

  if (xlsx->is_in_value && !xlsx->is_phonetic && xlsx->value->len < NF_MAX_LINE_BYTES)
    g_string_append_len (xlsx->value, text, length);
}

static const char *
get_cell_text (const Xlsx *xlsx)
{
  const char *value = xlsx->value->str;

  /* A formula that was never worked out is no blank. */
  if (*value == '\0')
    return xlsx->has_formula && !g_str_equal (xlsx->type, "str") ? "=…" : "";
  if (g_str_equal (xlsx->type, "b"))
    return *value == '0' ? "FALSE" : "TRUE";
  if (!g_str_equal (xlsx->type, "s"))
    return value;

  const guint64 index = g_ascii_strtoull (value, NULL, 10);

  return index < xlsx->offsets->len
             ? xlsx->shared->str + g_array_index (xlsx->offsets, guint, index)
             : "#REF!";
}

static void
end_part (gpointer state, const char *element)
{
  Xlsx *xlsx = state;

  xlsx->is_in_value = FALSE;
  xlsx->is_phonetic &= !g_str_equal (element, "rPh");
  if (g_str_equal (element, "si")
      && nf_book_grow (xlsx->book, xlsx->value->len + 1 + sizeof (guint)))
    {
      const guint offset = xlsx->shared->len;

      g_array_append_val (xlsx->offsets, offset);
      g_string_append_len (xlsx->shared, xlsx->value->str, xlsx->value->len + 1);
      g_string_truncate (xlsx->value, 0);
    }
  else if (g_str_equal (element, "c") && xlsx->book->sheets->len > 0)
    {
      if (*get_cell_text (xlsx) != '\0')
        nf_book_add_cell (xlsx->book, xlsx->row, xlsx->column, get_cell_text (xlsx));
      else if (xlsx->is_styled)
        nf_book_add_style (xlsx->book, (NfSheetRange){ xlsx->row, xlsx->row + 1 },
                           (NfSheetRange){ xlsx->column, xlsx->column + 1 });
    }
}

static void
start_sheet (gpointer state, const char *element, const char **names, const char **values)
{
  Xlsx *xlsx = state;
  const char *id = g_str_equal (element, "sheet") ? nf_find_attribute (names, values, "id") : NULL;
  const char *name = nf_find_attribute (names, values, "name");
  const char *visibility = nf_find_attribute (names, values, "state");
  gpointer member = NULL;

  if (id == NULL || !nf_book_grow (xlsx->book, name != NULL ? strlen (name) : 0)
      || !g_hash_table_steal_extended (xlsx->links, id, NULL, &member))
    return;

  const Listed sheet = { g_string_chunk_insert (xlsx->names, name != NULL ? name : ""), member,
                         visibility != NULL && !g_str_equal (visibility, "visible") };

  g_array_append_val (xlsx->listed, sheet);
}

void
nf_xlsx_read (NfBook *book, NfZip *zip)
{
  static const NfBookParser part_parser = { start_part, end_part, read_text };
  g_autoptr (GStringChunk) names = g_string_chunk_new (LINK_COST);
  g_autoptr (GHashTable) links = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) listed = g_array_new (FALSE, FALSE, sizeof (Listed));
  g_autoptr (GArray) offsets = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GString) shared = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  Xlsx xlsx = { book, names, links, listed, shared, offsets, .value = value };

  if (nf_zip_find (zip, STRINGS))
    nf_book_parse (book, zip, STRINGS, &part_parser, &xlsx);
  nf_book_parse (book, zip, LINKS, &(NfBookParser){ .start = start_link }, &xlsx);
  nf_book_parse (book, zip, NF_XLSX_INDEX, &(NfBookParser){ .start = start_sheet }, &xlsx);
  for (guint i = 0; i < listed->len; i++)
    {
      const Listed *sheet = &g_array_index (listed, Listed, i);

      xlsx.row = -1;
      if (nf_book_add_sheet (book, sheet->name, sheet->is_hidden))
        nf_book_parse (book, zip, sheet->member, &part_parser, &xlsx);
    }
}
