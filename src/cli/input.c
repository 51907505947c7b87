#include "cli/input.h"

#include "cli/progress.h"
#include "formats/reader.h"
#include "words/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  BATCH_SIZE = 256,
  /* A pipe that is being filled at speed is often empty for a moment. */
  PATIENCE_MILLISECONDS = 2,
};

struct NfInputState
{
  const NfInputHandlers *handlers;
  gpointer user_data;
  NfProgress progress;
  gboolean shows_progress;
  guint64 count;
  NfExitStatus status;

  /* The file being read. */
  const char *name;
  int fd;
  goffset size; /* 0 where it is unknown */
  NfReader *reader;
};

static void
raise_status (NfInputState *input, NfExitStatus status)
{
  input->status = MAX (input->status, status);
}

/* @line is 0 where the file cannot be read at all. */
static void
report (NfInputState *input, guint64 line, const char *cause)
{
  nf_progress_hide (&input->progress);
  (void) fflush (stdout);
  if (line > 0)
    (void) fprintf (stderr, "%s:%" G_GUINT64_FORMAT ": %s\n", input->name, line, cause);
  else
    (void) fprintf (stderr, "%s: %s\n", input->name, cause);
}

static void
show_progress (NfInputState *input)
{
  if (!input->shows_progress || !nf_progress_is_due (&input->progress))
    return;

  g_autofree char *count = nf_format_count (input->count);
  const gulong plural = nf_plural_for (input->count);

  if (input->size > 0)
    nf_progress_show (
        &input->progress,
        /* Translators: a count, and how much of the file has been read. */
        ngettext ("%s puzzle, %d%% of the file", "%s puzzles, %d%% of the file", plural), count,
        (int) MIN (100, nf_reader_get_offset (input->reader) * 100 / input->size));
  else
    nf_progress_show (&input->progress, ngettext ("%s puzzle", "%s puzzles", plural), count);
}

/* Whoever feeds us slowly may be waiting for the answers so far. */
static void
wait_for_input (NfInputState *input)
{
  struct pollfd watch = { .fd = input->fd, .events = POLLIN };

  if (input->size > 0 || poll (&watch, 1, PATIENCE_MILLISECONDS) != 0)
    return;
  if (input->handlers->flush != NULL)
    input->handlers->flush (input->user_data);
  (void) fflush (stdout);
  poll (&watch, 1, -1);
}

static gssize
read_file (gpointer source, void *buffer, gsize size, GError **error)
{
  NfInputState *input = source;
  gssize count = 0;

  do
    {
      wait_for_input (input);
      count = read (input->fd, buffer, size);
    }
  while (count < 0 && (errno == EINTR || errno == EAGAIN));

  if (count < 0)
    {
      const int number = errno;

      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (number),
                           g_strerror (number));
    }
  return count;
}

static void
warn (NfInputState *input, guint64 line, const char *warning)
{
  g_autofree char *message = g_strdup_printf (_ ("warning: %s"), warning);

  report (input, line, message);
}

static void
warn_of_omission (gpointer input, guint64 line, const char *cause)
{
  warn (input, line, cause);
}

void
nf_input_item_warn (const NfInputItem *item, const char *warning)
{
  warn (item->input, item->record->line, warning);
}

static void
handle_record (NfInputState *input, const NfRecord *record)
{
  const NfInputHandlers *handlers = input->handlers;
  const NfInputItem item = { record, ++input->count, input };
  const gboolean is_readable = record->problem == NULL;

  if (record->warning != NULL)
    warn (input, record->warning_line, record->warning);
  if (!is_readable)
    {
      report (input, record->line, record->problem);
      raise_status (input, NF_EXIT_ERROR);
    }
  if (handlers->puzzle != NULL)
    raise_status (input, handlers->puzzle (is_readable ? &record->game.puzzle : NULL, item.number,
                                           input->user_data));
  else if (is_readable)
    raise_status (input, handlers->item (&item, input->user_data));
}

/* FALSE where the file has no more to give. */
static gboolean
handle_next (NfInputState *input, GError **error)
{
  const NfInputHandlers *handlers = input->handlers;
  NfGrid grids[BATCH_SIZE];
  guint64 line = 0;
  const gsize count =
      handlers->grids != NULL ? nf_reader_next_plain (input->reader, grids, BATCH_SIZE, &line) : 0;

  if (count > 0)
    {
      raise_status (input, handlers->grids (grids, count, input->count + 1, input->user_data));
      input->count += count;
      return TRUE;
    }

  const NfRecord *record = nf_reader_next (input->reader, error);

  if (record != NULL)
    handle_record (input, record);
  return record != NULL;
}

static void
read_open_file (NfInputState *input)
{
  g_autoptr (NfReader) reader = nf_reader_new (read_file, input);
  g_autoptr (GError) error = NULL;
  struct stat info;

  input->reader = reader;
  nf_reader_report_omissions (reader, warn_of_omission);
  input->size = fstat (input->fd, &info) == 0 && S_ISREG (info.st_mode) ? info.st_size : 0;
  while (!ferror (stdout) && handle_next (input, &error))
    show_progress (input);

  if (error != NULL)
    {
      report (input, error->domain == NF_READ_ERROR ? nf_reader_get_error_line (reader) : 0,
              error->message);
      raise_status (input, NF_EXIT_ERROR);
    }
}

static void
read_named_file (NfInputState *input, const char *name)
{
  const gboolean is_standard_input = g_str_equal (name, "-");

  input->name = name;
  input->fd = is_standard_input ? STDIN_FILENO : open (name, O_RDONLY | O_CLOEXEC);
  if (input->fd < 0)
    {
      report (input, 0, g_strerror (errno));
      raise_status (input, NF_EXIT_ERROR);
      return;
    }
  read_open_file (input);
  if (!is_standard_input)
    close (input->fd);
}

NfExitStatus
nf_read_input (char *const *files, const NfInputHandlers *handlers, gpointer user_data)
{
  /* Results that go to the terminal are their own progress, and the line would garble them. */
  NfInputState input = {
    .handlers = handlers,
    .user_data = user_data,
    .shows_progress = !isatty (STDOUT_FILENO),
  };

  nf_progress_init (&input.progress);
  if (files == NULL || files[0] == NULL)
    read_named_file (&input, "-");
  for (gsize i = 0; files != NULL && files[i] != NULL && !ferror (stdout); i++)
    read_named_file (&input, files[i]);
  nf_progress_hide (&input.progress);
  return ferror (stdout) ? NF_EXIT_ERROR : input.status;
}

NfExitStatus
nf_for_each_puzzle (char *const *files, NfPuzzleFunc handle, gpointer user_data)
{
  return nf_read_input (files, &(NfInputHandlers){ .puzzle = handle }, user_data);
}
