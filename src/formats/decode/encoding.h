/* From bytes to text. */
#pragma once

#include "formats/dialect.h"

/* (transfer none) (nullable): why a file that starts with @head is no text at all. */
const char *nf_describe_binary (const char *head, gsize size);
const char *nf_describe_workbook (void);

/* UTF-16 or UTF-32, or else UTF-8 for every encoding that extends ASCII. */
NfEncoding nf_detect_encoding (const char *head, gsize size, gsize *mark_size);

/* Appends the whole characters of UTF-16 or UTF-32 @bytes to @text, and returns their size. */
gsize nf_decode_wide (NfEncoding encoding, const char *bytes, gsize size, GString *text);

/* Appends a line as UTF-8. Where it is not that already, @encoding becomes what it was read as. */
void nf_decode_line (const char *bytes, gsize size, NfEncoding *encoding, GString *text);

/* Respells @text, from @start on, with ASCII for whatever stands for it: full-width forms, lines
 * of boxes, dots, dashes and spaces. Control characters go, so the result is safe to print. */
void nf_simplify_text (GString *text, gsize start);
