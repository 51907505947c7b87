#include "support/memory.h"

#include <glib.h>
#include <string.h>

double
read_process_figure (const char *path, const char *key)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL) || strstr (text, key) == NULL)
    g_error ("cannot read “%s” in %s", key, path);
  return g_ascii_strtod (strstr (text, key) + strlen (key), NULL);
}

double
peak_megabytes (void)
{
  /* Not getrusage(), whose peak starts at that of the program that launched this one. */
  return read_process_figure ("/proc/self/status", "VmHWM:") * 1024 / 1e6;
}
