#include "cli/output.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define ERASE_TO_LINE_END "\033[K"

enum
{
  MAX_BYTES_HELD = 16 * 1024 * 1024,
  FIRST_DELAY = 500 * G_TIME_SPAN_MILLISECOND,
  INTERVAL = 200 * G_TIME_SPAN_MILLISECOND,
};

static _Thread_local NfOutputPart *own_part;
static atomic_size_t bytes_held; /* in all parts */
static atomic_int failure;
static GCancellable *failed;
static gboolean is_terminal;

static _Atomic gint64 progress_due; /* monotonic; G_MAXINT64 for never */
static gboolean shows_progress;     /* under the lock of stderr */

void
nf_output_init (void)
{
  failed = g_cancellable_new ();
  is_terminal = isatty (STDOUT_FILENO);
  progress_due = isatty (STDERR_FILENO) ? g_get_monotonic_time () + FIRST_DELAY : G_MAXINT64;
}

GCancellable *
nf_output_get_cancellable (void)
{
  return failed;
}

/* Only the thread that failed has the errno, so call it before unlocking stdout. */
static void
note_failure (void)
{
  if (failure == 0 && ferror (stdout))
    {
      failure = errno;
      g_cancellable_cancel (failed);
    }
}

int
nf_output_flush (void)
{
  flockfile (stdout);
  (void) fflush (stdout);
  note_failure ();
  funlockfile (stdout);
  return failure;
}

/* Writes to standard error in place of any progress. */
static void
replace_progress (const char *text, gboolean is_progress)
{
  flockfile (stderr);
  if (is_progress)
    (void) fprintf (stderr, "\r%s" ERASE_TO_LINE_END, text);
  else
    (void) fprintf (stderr, "%s%s", shows_progress ? "\r" ERASE_TO_LINE_END : "", text);
  shows_progress = is_progress;
  funlockfile (stderr);
}

static void
write_out (const char *text, gsize length, gboolean is_message)
{
  if (is_message && nf_output_flush () == 0)
    replace_progress (text, FALSE);
  if (is_message || failure != 0)
    return;
  if (is_terminal)
    nf_progress_hide ();
  flockfile (stdout);
  (void) fwrite (text, 1, length, stdout);
  note_failure ();
  funlockfile (stdout);
}

/* FALSE where it is this thread's turn, and nothing need be held. */
static gboolean
hold (const char *text, gsize length, gboolean is_message)
{
  if (own_part == NULL)
    return FALSE;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&own_part->lock);

  if (own_part->has_turn)
    return FALSE;
  if (own_part->held == NULL)
    own_part->held = g_string_new (NULL);
  if (is_message)
    g_string_append_c (own_part->held, '\0');
  g_string_append_len (own_part->held, text, length + is_message);
  bytes_held += length + (is_message ? 2 : 0);
  return TRUE;
}

static void
print (const char *text, gsize length, gboolean is_message)
{
  if (!hold (text, length, is_message))
    write_out (text, length, is_message);
  else if (bytes_held > MAX_BYTES_HELD)
    nf_output_await_turn ();
}

void
nf_print_text (const char *text, gsize length)
{
  print (text, length, FALSE);
}

void
nf_print_message (const char *text)
{
  print (text, strlen (text), TRUE);
}

void
nf_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  print (text, strlen (text), FALSE);
}

void
nf_output_print_to (NfOutputPart *part)
{
  own_part = part;
}

void
nf_output_give_turn (NfOutputPart *part)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&part->lock);
  gboolean is_message = FALSE;

  for (gsize at = 0; part->held != NULL && at < part->held->len; is_message = !is_message)
    {
      const gsize length = strlen (part->held->str + at);

      write_out (part->held->str + at, length, is_message);
      at += length + 1;
    }
  if (part->held != NULL)
    {
      bytes_held -= part->held->len;
      g_string_truncate (part->held, 0);
    }
  part->has_turn = TRUE;
  g_cond_signal (&part->turn_came);
}

void
nf_output_await_turn (void)
{
  if (own_part == NULL)
    return;
  g_mutex_lock (&own_part->lock);
  while (!own_part->has_turn)
    g_cond_wait (&own_part->turn_came, &own_part->lock);
  g_mutex_unlock (&own_part->lock);
}

gboolean
nf_progress_is_due (void)
{
  /* To hold nothing is to ask whose turn it is. */
  return progress_due != G_MAXINT64 && g_get_monotonic_time () >= progress_due
         && !hold ("", 0, FALSE);
}

void
nf_progress_show (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  nf_output_flush ();
  replace_progress (text, TRUE);
  progress_due = g_get_monotonic_time () + INTERVAL;
}

void
nf_progress_hide (void)
{
  replace_progress ("", FALSE);
}
