#include "support/cli.h"

#include <gio/gio.h>

CliResult
run_cli (const char *input, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  CliResult result = { 0 };
  va_list arguments;

  g_strv_builder_add (builder, g_getenv ("NINEFOLD_CLI"));
  va_start (arguments, input);
  for (const char *argument; (argument = va_arg (arguments, const char *)) != NULL;)
    g_strv_builder_add (builder, argument);
  va_end (arguments);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                             | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                         &error);

  if (process == NULL
      || !g_subprocess_communicate_utf8 (process, input, NULL, &result.out, &result.err, &error))
    g_error ("cannot run ninefold-cli: %s", error->message);
  result.status =
      g_subprocess_get_if_exited (process) ? g_subprocess_get_exit_status (process) : -1;
  return result;
}

void
cli_result_clear (CliResult *result)
{
  g_clear_pointer (&result->out, g_free);
  g_clear_pointer (&result->err, g_free);
}
