/* Numbers as people read them. Every string is (transfer full). */
#pragma once

#include <glib.h>

/* Grouped for the locale: "69,175,316". */
char *nf_format_count (guint64 count);

/* The same by value, for an argument of a sentence. */
typedef struct
{
  char text[64];
} NfCountText;

NfCountText nf_count_text (guint64 count);

/* Below this many seconds, a solve takes several times as long when the processor meets it for the
 * first time as when it is repeated. */
#define NF_SHORTEST_TIME 1e-3

/* In a unit that suits it: "32.0 ms", "1.25 s", or "under 1 ms". */
char *nf_format_duration (double seconds);
/* "4:07", "1:04:07". */
char *nf_format_clock (gint64 seconds);
/* Tenths as "3.2". */
char *nf_format_difficulty (int difficulty);

/* A number that ngettext() can take, and that has the plural form of @count. */
gulong nf_plural_for (guint64 count);
