#include "cli/command.h"

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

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
nf_call_parse (NfCall *call, const GOptionEntry *options)
{
  const GOptionEntry file_options[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->files, NULL, N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, call->summary);
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (call->takes_files)
    g_option_context_add_main_entries (context, file_options, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, &call->argc, &call->argv, &error))
    nf_command_fail ("%s", error->message);
  else if (!call->takes_files && call->argc > 1)
    nf_command_fail (_ ("this command takes only options, and “%s” is none"), call->argv[1]);
  else
    return TRUE;
  return FALSE;
}
