/* The table of formats. */
#pragma once

#include "formats/scan.h"

/* What a format is shown, and when. */
typedef enum
{
  NF_SCOPE_FILE,     /* the content type and the raw bytes, once, before anything is decoded */
  NF_SCOPE_DOCUMENT, /* the text ahead, outside grids; it takes as much as is its own */
  NF_SCOPE_LINE,     /* the current line */
  NF_SCOPE_WORD,     /* each long word of that line, such as a link; it adds to @found */
} NfFormatScope;

typedef struct
{
  const char *name; /* G_MESSAGES_DEBUG=all shows it, for a file or its first document */
  NfFormatScope scope;
  /* FALSE, with no input taken, where it is another format. Most read theirs here and now. */
  gboolean (*take) (NfScan *scan);
  /* (nullable) Reads what that only recognised: a document in many steps. */
  void (*read) (NfScan *scan);
} NfFormat;

/* (nullable): the first format of @scope that takes what @scan has come to. */
const NfFormat *nf_format_find (NfFormatScope scope, NfScan *scan);
