#include "core/uninstalled.h"

#include <glib.h>

char *
nf_uninstalled_folder (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program == NULL)
    return NULL;

  /* Programs are built two folders down, as in src/app. */
  g_autofree char *build = g_canonicalize_filename ("../../..", program);
  g_autofree char *marker = g_build_filename (build, "meson-private", NULL);

  return g_file_test (marker, G_FILE_TEST_IS_DIR) ? g_build_filename (build, name, NULL) : NULL;
}
