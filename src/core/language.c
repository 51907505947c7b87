#include "core/language.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

void
nf_language_init (void)
{
  /* A program that runs from its build folder is told where the catalogues are. */
  const char *folder = g_getenv ("NINEFOLD_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : NF_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
