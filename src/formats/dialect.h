/* How a plain grid is spelled in a file, so that saving can keep to it. */
#pragma once

#include <glib.h>

/* The strings are UTF-8, whatever the encoding. */
typedef struct
{
  char separator[8];     /* with the padding that follows it */
  char blank[32];        /* with its quotes */
  char digit_prefix[8];  /* an opening quote */
  char digit_suffix[32]; /* ".0", or a closing quote */
  char line_end[3];
  gboolean full_width_digits;
  gboolean trailing_separator;
  const char *encoding; /* (nullable) as g_convert() knows it; NULL for UTF-8 */
  gboolean byte_order_mark;
} NfDialect;

/* Commas, 0 for blanks, and LF. */
extern const NfDialect nf_default_dialect;
