#include "ui/harness/leaks.h"

/* By their sizes: GLib drops its first table of quarks when it outgrows it, and keeps a D-Bus call
 * whose object went away before it was answered, which reading a changing window brings about. */
#define UNKNOWN_OBJECT "^0x\\w+ \\((?!(16384|176) bytes)"

void
leaks_prepare (GSubprocessLauncher *launcher)
{
  const char *usual = g_getenv ("LSAN_OPTIONS");
  g_autofree char *options = g_strconcat ("report_objects=1:exitcode=0:", usual, NULL);

  g_subprocess_launcher_setenv (launcher, "LSAN_OPTIONS", options, TRUE);
}

gboolean
leaks_are_all_of (const char *messages)
{
  return g_regex_match_simple ("\\A\\s*=+\\n==\\d+==ERROR: LeakSanitizer", messages, 0, 0);
}

gboolean
leaks_are_known (const char *messages)
{
  /* Direct leaks come first. The indirect ones hang from those. */
  g_auto (GStrv) parts = g_strsplit (messages, "Indirect leak of", 2);
  const gboolean has_direct = g_strrstr (parts[0], "Direct leak of") != NULL;

  return has_direct && !g_regex_match_simple (UNKNOWN_OBJECT, parts[0], G_REGEX_MULTILINE, 0);
}
