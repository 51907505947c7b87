/* Reads one sheet as the same table would be read in CSV, a row at a time. */
#pragma once

#include "formats/readers/workbook/book.h"
#include "formats/scan.h"

typedef struct
{
  const NfBook *book;
  NfScan scan; /* of its own, since no header or title carries over. It has the records */
  const NfSheet *bordered; /* (nullable) the sheet, where its styles show a grid */
  NfSheetRange rows;
  NfSheetRange columns;
  guint next_cell;
  guint end_cell;
  int blank_rows; /* since the last that had a cell */
} NfSheetReading;

/* The caller clears its scan. */
void nf_sheet_reading_init (NfSheetReading *reading, const NfBook *book, guint index);

/* FALSE once the sheet is done. */
gboolean nf_sheet_reading_step (NfSheetReading *reading);
