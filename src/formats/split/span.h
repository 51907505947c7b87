/* A piece of a text that someone else owns. */
#pragma once

#include <glib.h>
#include <string.h>

#define NF_LETTERS G_CSET_a_2_z G_CSET_A_2_Z

typedef struct
{
  const char *start;
  const char *end;
} NfSpan;

static inline NfSpan
nf_span_of (const char *text)
{
  return (NfSpan){ text, text + strlen (text) };
}

static inline gsize
nf_span_length (NfSpan span)
{
  return span.end - span.start;
}

/* Unlike strchr(), this never finds the terminator. */
static inline gboolean
nf_is_one_of (char c, const char *set)
{
  for (; *set != '\0'; set++)
    if (*set == c)
      return TRUE;
  return FALSE;
}

static inline NfSpan
nf_span_strip (NfSpan span, const char *set)
{
  while (span.start < span.end && nf_is_one_of (*span.start, set))
    span.start++;
  while (span.start < span.end && nf_is_one_of (span.end[-1], set))
    span.end--;
  return span;
}

static inline NfSpan
nf_span_trim (NfSpan span)
{
  while (span.start < span.end && (guchar) *span.start <= ' ')
    span.start++;
  while (span.start < span.end && (guchar) span.end[-1] <= ' ')
    span.end--;
  return span;
}

/* How many of the characters are in @set. */
static inline gsize
nf_span_count (NfSpan span, const char *set)
{
  gsize count = 0;

  for (const char *c = span.start; c < span.end; c++)
    count += nf_is_one_of (*c, set);
  return count;
}

static inline gboolean
nf_span_is_all (NfSpan span, const char *set)
{
  return nf_span_length (nf_span_strip (span, set)) == 0;
}

/* These two ignore case. */
static inline gboolean
nf_span_starts_with (NfSpan span, const char *prefix)
{
  return nf_span_length (span) >= strlen (prefix)
         && g_ascii_strncasecmp (span.start, prefix, strlen (prefix)) == 0;
}

/* Each of @words is in small letters, and followed by a space. */
static inline gboolean
nf_span_is_among (NfSpan span, const char *words)
{
  char spaced[16] = " ";
  const gsize length = nf_span_length (span);

  if (length + sizeof "  " > sizeof spaced || memchr (span.start, ' ', length) != NULL)
    return FALSE;
  for (gsize i = 0; i < length; i++)
    spaced[i + 1] = g_ascii_tolower (span.start[i]);
  spaced[length + 1] = ' ';
  return strncmp (words, spaced + 1, length + 1) == 0 || strstr (words, spaced) != NULL;
}

/* Takes the next run of characters that are not in @delimiters off the front of @rest. */
static inline gboolean
nf_span_take_token (NfSpan *rest, const char *delimiters, NfSpan *token)
{
  while (rest->start < rest->end && nf_is_one_of (*rest->start, delimiters))
    rest->start++;
  token->start = rest->start;
  while (rest->start < rest->end && !nf_is_one_of (*rest->start, delimiters))
    rest->start++;
  token->end = rest->start;
  return token->start < token->end;
}
