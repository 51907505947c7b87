#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#define ERASE_TO_LINE_END "\033[K"

enum
{
  FIRST_DELAY = 500 * G_TIME_SPAN_MILLISECOND,
  INTERVAL = 200 * G_TIME_SPAN_MILLISECOND,
};

void
nf_progress_init (NfProgress *progress)
{
  *progress = (NfProgress){
    .due = isatty (STDERR_FILENO) ? g_get_monotonic_time () + FIRST_DELAY : G_MAXINT64,
  };
}

gboolean
nf_progress_is_due (const NfProgress *progress)
{
  return progress->due != G_MAXINT64 && g_get_monotonic_time () >= progress->due;
}

void
nf_progress_show (NfProgress *progress, const char *format, ...)
{
  va_list arguments;

  if (progress->due == G_MAXINT64)
    return;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  (void) fprintf (stderr, "\r%s" ERASE_TO_LINE_END, text);
  progress->is_shown = TRUE;
  progress->due = g_get_monotonic_time () + INTERVAL;
}

void
nf_progress_hide (NfProgress *progress)
{
  if (progress->is_shown)
    (void) fputs ("\r" ERASE_TO_LINE_END, stderr);
  progress->is_shown = FALSE;
}
