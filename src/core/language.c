#include "core/language.h"

#include "config.h"
#include "core/uninstalled.h"

#include <glib/gi18n.h>
#include <locale.h>

void
nf_language_init (void)
{
  const char *named = g_getenv ("NINEFOLD_LOCALE_DIR");
  g_autofree char *folder = named != NULL ? g_strdup (named) : nf_uninstalled_folder ("po");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : NF_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
