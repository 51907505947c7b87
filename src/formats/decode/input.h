/* The input as a window of UTF-8 text, which is decoded when it is first looked at.
 * Offsets count from the first byte not yet skipped. Pointers into the window last until it next
 * grows. The first failure, of the input or of a later stage, is kept here and ends the reading. */
#pragma once

#include "formats/record.h"

#include <gio/gio.h>

typedef struct
{
  NfReadFunc read;
  gpointer user_data;
  GString *raw; /* read but not yet decoded */
  goffset bytes_read;
  gboolean at_end;

  GConverter *converter; /* NULL for as long as all is ASCII */
  const char *encoding;  /* likewise */
  gboolean has_byte_order_mark;

  GString *window;
  gsize start;       /* of the bytes not yet skipped */
  guint64 line;      /* of the byte at @start */
  GString *verbatim; /* all the text, or NULL once it is too long for a single grid */

  GError *error;
  guint64 error_line;
} NfInput;

typedef struct
{
  const char *bytes;
  gsize size;
  gsize next; /* the offset of the line after */
} NfInputLine;

void nf_input_init (NfInput *input, NfReadFunc read, gpointer user_data);
void nf_input_clear (NfInput *input);

/* Blocks. Reads the start of the input into @raw; call it before the others. (transfer full)
 * (nullable): its content type, unless it is plainly text. */
char *nf_input_open (NfInput *input);

/* Blocks. Reads all the rest into @raw. FALSE after a failure, or where that is more than a
 * document may be. */
gboolean nf_input_read_all (NfInput *input);

/* An NfReadFunc for a GInputStream. */
gssize nf_read_stream (gpointer stream, void *buffer, gsize size, GError **error);

/* About how many bytes of the input lie before the window. */
goffset nf_input_get_offset (const NfInput *input);

static inline char *
nf_input_bytes (const NfInput *input)
{
  return input->window->str + input->start;
}

static inline gsize
nf_input_size (const NfInput *input)
{
  return input->window->len - input->start;
}

/* Blocks until the window has grown. FALSE at the end of the input, or after a failure. */
gboolean nf_input_grow (NfInput *input);

/* Blocks. The byte at @offset, or -1. */
static inline int
nf_input_peek (NfInput *input, gsize offset)
{
  while (offset >= nf_input_size (input))
    if (!nf_input_grow (input))
      return -1;
  return (guchar) nf_input_bytes (input)[offset];
}

/* Blocks. The offset of the first byte that is not in @padding. */
gsize nf_input_span (NfInput *input, const char *padding);

/* Blocks. The line that starts at @offset, without its end. Fails where it is too long. */
gboolean nf_input_peek_line (NfInput *input, gsize offset, NfInputLine *line);

/* How many line ends there are among @size bytes. */
guint64 nf_count_lines (const char *bytes, gsize size);

static inline void
nf_input_skip (NfInput *input, gsize size, guint64 lines)
{
  input->start += size;
  input->line += lines;
}

/* These return FALSE. */
gboolean nf_input_fail (NfInput *input, NfReadError code, guint64 line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean nf_input_refuse (NfInput *input, const char *cause); /* as a whole */
gboolean nf_input_fail_nesting (NfInput *input, guint64 line);
gboolean nf_input_fail_document_size (NfInput *input);

/* By its mark, else by where its zero bytes stand, else the first of UTF-8, GB18030 and
 * Windows-1252 that fits. Unless @sample @is_all that is left, it may end within a character. */
const char *nf_name_encoding (const GString *sample, gboolean is_all, gsize *mark_size);

/* Respells @text, from @start on, with ASCII for whatever stands for it: full-width forms, lines
 * of boxes, dots, dashes and spaces. Control characters go, so the result is safe to print. */
void nf_simplify_text (GString *text, gsize start);
