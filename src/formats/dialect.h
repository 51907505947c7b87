/* How a plain grid is spelled in a file, so that saving can keep to it. */
#pragma once

#include <glib.h>

typedef struct
{
  char separator[8];
  char blank[16];
  char line_end[3];
} NfDialect;

/* Commas, 0 for blanks, and LF. */
extern const NfDialect nf_default_dialect;
