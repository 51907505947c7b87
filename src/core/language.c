#include "core/language.h"

#include "config.h"
#include "core/uninstalled.h"

#include <glib/gi18n.h>
#include <locale.h>

static int serial = 1;

/* From 2.39, glibc ignores LANGUAGE in a locale whose name starts with "C.", often the only one
 * there is. Given an unknown country, it loads the same locale under a name that does not. */
static void
heed_language_variable (void)
{
  const char *language = g_getenv ("LANGUAGE");
  const char *locale = setlocale (LC_MESSAGES, NULL);

  if (language != NULL && *language != '\0' && locale != NULL && g_str_has_prefix (locale, "C."))
    (void) setlocale (LC_MESSAGES, "C_ZZ.UTF-8");
}

void
nf_language_init (void)
{
  const char *named = g_getenv ("NINEFOLD_LOCALE_DIR");
  g_autofree char *folder = named != NULL ? g_strdup (named) : nf_uninstalled_folder ("po");

  (void) setlocale (LC_ALL, "");
  heed_language_variable ();
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : NF_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  serial++;
}

int
nf_language_get_serial (void)
{
  return serial;
}
