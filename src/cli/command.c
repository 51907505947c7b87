#include "cli/command.h"

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *threads_text;
static guint64 n_threads;

GOptionEntry
nf_threads_option (void)
{
  return (GOptionEntry){ "threads",
                         0,
                         0,
                         G_OPTION_ARG_STRING,
                         (gpointer) &threads_text,
                         N_ ("Work on N threads (by default, one for each core)"),
                         N_ ("N") };
}

guint
nf_command_count_threads (void)
{
  return n_threads > 0 ? n_threads : g_get_num_processors ();
}

NfExitStatus
nf_command_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  (void) fprintf (stderr, "ninefold-cli: %s\n", message);
  return NF_EXIT_ERROR;
}

gboolean
nf_command_parse (int argc, char **argv, const char *summary, const GOptionEntry *options,
                  GStrv *files)
{
  const GOptionEntry file_options[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, files, NULL, N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, summary);
  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (files != NULL)
    g_option_context_add_main_entries (context, file_options, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    nf_command_fail ("%s", error->message);
  else if (files == NULL && argc > 1)
    nf_command_fail (_ ("this command takes only options, and “%s” is none"), argv[1]);
  else
    return nf_command_parse_number ("--threads", threads_text, 1, G_MAXUINT16, &n_threads);
  return FALSE;
}

gboolean
nf_command_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                         guint64 *number)
{
  g_autoptr (GError) error = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, &error))
    return TRUE;

  nf_command_fail ("%s: %s", option, error->message);
  return FALSE;
}
