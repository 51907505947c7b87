#include "support/cli.h"

#include <gio/gio.h>
#include <glib-unix.h>

/* (transfer full): the reading end of a pipe that holds @input. Written any later, it would race
 * with a program that refuses its call and ends without reading. */
static int
fill_pipe (const char *input)
{
  const int length = (int) strlen (input);
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, NULL) || fcntl (ends[1], F_SETPIPE_SZ, length) < length
      || write (ends[1], input, length) != length)
    g_error ("cannot put %d bytes in a pipe: %s", length, g_strerror (errno));
  close (ends[1]);
  return ends[0];
}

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
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);

  g_subprocess_launcher_take_stdin_fd (launcher, fill_pipe (input));

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);

  if (process == NULL
      || !g_subprocess_communicate_utf8 (process, NULL, NULL, &result.out, &result.err, &error))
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
