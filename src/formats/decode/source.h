/* The input as a window of bytes in which ASCII is itself: UTF-16 and UTF-32 have become UTF-8.
 * Offsets count from the first byte not yet skipped. Pointers into the window last until it next
 * grows. The first failure, of the input or of a later stage, is kept here and ends the reading. */
#pragma once

#include "formats/reader.h"

typedef struct
{
  NfReadFunc read;
  gpointer user_data;
  GString *window;
  gsize start;     /* of the bytes not yet skipped */
  GString *undone; /* read but not yet decoded */
  gboolean at_end;
  goffset bytes_read;

  guint64 line; /* of the byte at @start */
  NfEncoding encoding;
  gboolean is_wide;
  gboolean has_byte_order_mark;

  GError *error;
  guint64 error_line;
} NfSource;

typedef struct
{
  const char *bytes;
  gsize size;
  gsize next; /* the offset of the line after */
} NfSourceLine;

void nf_source_init (NfSource *source, NfReadFunc read, gpointer user_data);
void nf_source_clear (NfSource *source);

/* Blocks. Finds the encoding; call it before the others. */
void nf_source_open (NfSource *source);

static inline char *
nf_source_bytes (const NfSource *source)
{
  return source->window->str + source->start;
}

static inline gsize
nf_source_size (const NfSource *source)
{
  return source->window->len - source->start;
}

/* Blocks until the window has grown. FALSE at the end of the input, or after a failure. */
gboolean nf_source_grow (NfSource *source);

/* Blocks. The byte at @offset, or -1. */
static inline int
nf_source_peek (NfSource *source, gsize offset)
{
  while (offset >= nf_source_size (source))
    if (!nf_source_grow (source))
      return -1;
  return (guchar) nf_source_bytes (source)[offset];
}

/* Blocks. The line that starts at @offset, without its end. Fails where it is too long. */
gboolean nf_source_peek_line (NfSource *source, gsize offset, NfSourceLine *line);

/* How many line ends there are among @size bytes. */
guint64 nf_count_lines (const char *bytes, gsize size);

static inline void
nf_source_skip (NfSource *source, gsize size, guint64 lines)
{
  source->start += size;
  source->line += lines;
}

/* These return FALSE. */
gboolean nf_source_fail (NfSource *source, NfReadError code, guint64 line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean nf_source_fail_nesting (NfSource *source, guint64 line);
gboolean nf_source_fail_document_size (NfSource *source);
