/* Excel's workbooks. */
#pragma once

#include "formats/readers/workbook/book.h"

#define NF_XLSX_INDEX "xl/workbook.xml"

void nf_xlsx_read (NfBook *book, NfZip *zip);
