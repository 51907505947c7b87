#include "cli/input.h"

#include "cli/batches.h"
#include "cli/options.h"
#include "cli/output.h"
#include "diagnosis/mistakes.h"
#include "formats/reader.h"
#include "picture/reading.h"
#include "words/game-text.h"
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

typedef struct
{
  const NfInputHandlers *handlers;
  NfBatches *batches;
  gboolean shows_progress;
  guint64 count;
  guint64 n_readable;
  gboolean has_failed;

  /* The file being read. */
  const char *name;
  int fd;
  goffset size; /* 0 where it is unknown */
  NfReader *reader;
} NfInputState;

/* (transfer full). @line is 0 where the file cannot be read at all. */
static char *
format_message (const char *file, guint64 line, const char *cause)
{
  return line > 0 ? g_strdup_printf ("%s:%" G_GUINT64_FORMAT ": %s\n", file, line, cause)
                  : g_strdup_printf ("%s: %s\n", file, cause);
}

static char *
format_warning (const char *file, guint64 line, const char *warning)
{
  g_autofree char *cause = g_strdup_printf (_ ("warning: %s"), warning);

  return format_message (file, line, cause);
}

static void
report (NfInputState *input, guint64 line, const char *cause)
{
  nf_batches_add_text (input->batches, format_message (input->name, line, cause), TRUE);
  input->has_failed = TRUE;
}

static void
show_progress (NfInputState *input)
{
  if (!input->shows_progress || !nf_progress_is_due ())
    return;

  const gulong plural = nf_plural_for (input->count);

  if (input->size > 0)
    nf_progress_show (
        /* Translators: a count, and how much of the file has been read. */
        ngettext ("%s puzzle, %d%% of the file", "%s puzzles, %d%% of the file", plural),
        nf_count_text (input->count).text,
        (int) MIN (100, nf_reader_get_offset (input->reader) * 100 / input->size));
  else
    nf_progress_show (ngettext ("%s puzzle", "%s puzzles", plural),
                      nf_count_text (input->count).text);
}

/* Whoever feeds us slowly may be waiting for the answers so far. */
static void
wait_for_input (NfInputState *input)
{
  struct pollfd watch = { .fd = input->fd, .events = POLLIN };

  if (input->size > 0 || poll (&watch, 1, PATIENCE_MILLISECONDS) != 0)
    return;
  nf_batches_flush (input->batches);
  nf_output_flush ();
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
warn (gpointer data, guint64 line, const char *warning)
{
  const NfInputState *input = data;

  nf_batches_add_text (input->batches, format_warning (input->name, line, warning), TRUE);
}

void
nf_input_item_warn (const NfInputItem *item, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *warning = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *message = format_warning (item->file, item->record->line, warning);

  nf_print_message (message);
}

NfPuzzle
nf_input_item_resume (const NfInputItem *item)
{
  NfGame game = item->record->game;
  NfMistakes mistakes;

  if (!nf_game_has_work (&game))
    return game.puzzle;
  nf_mistakes_find (&game, &mistakes);

  g_autofree char *where = nf_mistakes_text (&mistakes, NF_CHECK_WHERE);

  if (!nf_cells_is_empty (nf_picture_reading_find_suspects (item->record->reading, &mistakes)))
    nf_input_item_warn (
        item,
        _ ("digits that do not fit are left out, and may have been misread; “ninefold-cli check” shows which"));
  else if (nf_mistakes_exist (&mistakes))
    /* Translators: sentences that say where the mistakes are. */
    nf_input_item_warn (item, _ ("mistakes are left out. %s"), where);
  nf_mistakes_remove (&mistakes, &game);
  return nf_game_puzzle_left (&game);
}

static void
handle_record (NfInputState *input, const NfRecord *record)
{
  input->count++;
  if (record->warning != NULL)
    warn (input, record->warning_line, record->warning);
  if (record->problem != NULL)
    {
      report (input, record->line, record->problem);
      if (input->handlers->says_invalid)
        nf_batches_add_text (input->batches, g_strdup ("invalid\n"), FALSE);
    }
  else if (input->handlers->ignores_work && !record->game.puzzle.has_marks)
    nf_batches_add_grids (input->batches, &record->game.puzzle.clues, 1);
  else
    nf_batches_add_item (input->batches, &(NfInputItem){ record, input->name, input->count,
                                                         input->n_readable++ == 0 });

  /* A reading is only lent until the next record, which may be pages away. */
  if (record->reading != NULL)
    nf_batches_flush (input->batches);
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
      nf_batches_add_grids (input->batches, grids, count);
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
  nf_reader_report_omissions (reader, warn);
  nf_reader_set_threads (reader, nf_command_count_threads ());
  input->size = fstat (input->fd, &info) == 0 && S_ISREG (info.st_mode) ? info.st_size : 0;
  while (!ferror (stdout) && handle_next (input, &error))
    show_progress (input);

  if (error != NULL)
    report (input, error->domain == NF_READ_ERROR ? nf_reader_get_error_line (reader) : 0,
            error->message);
}

/* @next (nullable) is the file after it. */
static void
read_named_file (NfInputState *input, const char *name, const char *next)
{
  const gboolean is_standard_input = g_str_equal (name, "-");

  input->name = name;
  input->fd = is_standard_input ? STDIN_FILENO : open (name, O_RDONLY | O_CLOEXEC);
  if (input->fd < 0)
    report (input, 0, g_strerror (errno));
  else
    read_open_file (input);
  /* Even opening a pipe may keep us waiting. */
  if (next != NULL && !g_file_test (next, G_FILE_TEST_IS_REGULAR))
    nf_batches_flush (input->batches);
  if (input->fd >= 0 && !is_standard_input)
    close (input->fd);
}

NfExitStatus
nf_read_input (char *const *files, const NfInputHandlers *handlers, gpointer user_data)
{
  g_autoptr (NfBatches) batches =
      nf_batches_new (handlers, user_data, handlers->is_serial ? 1 : nf_command_count_threads ());
  /* Results that go to the terminal are their own progress, and the line would garble them. */
  NfInputState input = { handlers, batches, .shows_progress = !isatty (STDOUT_FILENO) };

  if (files == NULL || files[0] == NULL)
    read_named_file (&input, "-", NULL);
  for (gsize i = 0; files != NULL && files[i] != NULL && !ferror (stdout); i++)
    read_named_file (&input, files[i], files[i + 1]);

  const NfExitStatus status = nf_batches_flush (batches);

  nf_progress_hide ();
  return input.has_failed || ferror (stdout) ? NF_EXIT_ERROR : status;
}
