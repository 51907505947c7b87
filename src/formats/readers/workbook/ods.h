/* OpenDocument's workbooks, as LibreOffice writes them. */
#pragma once

#include "formats/readers/workbook/book.h"

#define NF_ODS_CONTENT "content.xml"

void nf_ods_read (NfBook *book, NfZip *zip);
