/* The cells of a workbook, whichever kind of file they came from. */
#pragma once

#include "formats/readers/workbook/zip.h"

enum
{
  /* Beyond those of any spreadsheet, and small enough to be added and multiplied. */
  NF_MAX_SHEET_INDEX = 1 << 24
};

/* Rows and columns count from 0, and a range ends after its last. */
typedef struct
{
  int start;
  int end;
} NfSheetRange;

typedef struct
{
  int row;
  int column;
  guint text; /* its offset in the book's */
} NfSheetCell;

typedef struct
{
  guint name; /* an offset, likewise */
  guint first_cell;
  NfSheetRange filled_columns;
  NfSheetRange digit_columns;
  NfSheetRange filled_rows;
  /* Of the empty cells that have a style, as those within the borders of a grid do. */
  NfSheetRange styled_columns;
  NfSheetRange styled_rows;
  gboolean has_zeros;
  gboolean is_hidden;
} NfSheet;

typedef struct
{
  NfInput *input; /* (unowned) takes any failure */
  GArray *sheets;
  GArray *cells; /* that are not empty, in reading order */
  GString *text; /* of them all, each with its terminator */
  gsize size;    /* of what is kept, as if shared, repeated and blank cells were written out */
  int elements;
  int depth; /* of the element that is being parsed */
} NfBook;

void nf_book_init (NfBook *book, NfInput *input);
void nf_book_clear (NfBook *book);

/* These fail the input, and return FALSE, once the book is too large. */
gboolean nf_book_grow (NfBook *book, gsize bytes);
gboolean nf_book_add_sheet (NfBook *book, const char *name, gboolean is_hidden);
/* To the last sheet. */
gboolean nf_book_add_cell (NfBook *book, int row, int column, const char *text);

/* Notes that these empty cells of the last sheet have a style. */
void nf_book_add_style (NfBook *book, NfSheetRange rows, NfSheetRange columns);

/* What the XML of one member means. Names come without their prefixes. */
typedef struct
{
  void (*start) (gpointer state, const char *element, const char **names, const char **values);
  void (*end) (gpointer state, const char *element);
  void (*text) (gpointer state, const char *text, gsize length);
} NfBookParser;

/* Parses @member as it is unpacked. Fails the input where it is missing or not well-formed. */
gboolean nf_book_parse (NfBook *book, NfZip *zip, const char *member, const NfBookParser *parser,
                        gpointer state);

/* (nullable): the value of the attribute @name, whatever its prefix. */
const char *nf_find_attribute (const char **names, const char **values, const char *name);

/* The two kinds, and the member by which each is known. */
#define NF_ODS_CONTENT "content.xml"
#define NF_XLSX_INDEX "xl/workbook.xml"

void nf_ods_read (NfBook *book, NfZip *zip);
void nf_xlsx_read (NfBook *book, NfZip *zip);
