/* Names the encoding of a file, once. */
#pragma once

#include <glib.h>

/* By its mark, else by where its zero bytes stand, else the first of UTF-8, GB18030 and
 * Windows-1252 that fits. Unless @sample @is_all that is left, it may end within a character. */
const char *nf_name_encoding (const GString *sample, gboolean is_all, gsize *mark_size);
