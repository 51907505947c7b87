#include "words/numbers.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
nf_format_count (guint64 count)
{
  if (*localeconv ()->thousands_sep != '\0')
    return g_strdup_printf ("%'" G_GUINT64_FORMAT, count);

  /* Translators: groups thousands where the system's locale does not say how. */
  const char *separator = C_ ("thousands separator", ",");
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%" G_GUINT64_FORMAT, count);
  for (gssize at = (gssize) text->len - 3; at > 0; at -= 3)
    g_string_insert (text, at, separator);
  return g_string_free (text, FALSE);
}

NfCountText
nf_count_text (guint64 count)
{
  g_autofree char *text = nf_format_count (count);
  NfCountText copy;

  g_strlcpy (copy.text, text, sizeof copy.text);
  return copy;
}

/* Enough decimals for three significant digits. */
static int
decimals_for (double value)
{
  if (value < 9.995)
    return 2;
  return value < 99.95 ? 1 : 0;
}

char *
nf_format_duration (double seconds)
{
  if (seconds < NF_SHORTEST_TIME)
    return g_strdup (_ ("under 1 ms"));
  if (seconds < 999.5e-3)
    return g_strdup_printf (_ ("%.*f ms"), decimals_for (seconds * 1e3), seconds * 1e3);
  if (seconds < 120)
    return g_strdup_printf (_ ("%.*f s"), decimals_for (seconds), seconds);
  return g_strdup_printf (_ ("%d min %d s"), (int) seconds / 60, (int) seconds % 60);
}

char *
nf_format_difficulty (int difficulty)
{
  return g_strdup_printf ("%.1f", difficulty / 10.0);
}

gulong
nf_plural_for (guint64 count)
{
  /* No language's plural rule looks beyond the last six digits. */
  return count > G_MAXUINT32 ? count % 1000000 + 1000000 : count;
}

char *
nf_format_clock (gint64 seconds)
{
  const int all = (int) CLAMP (seconds, 0, G_MAXINT);

  if (all < 3600)
    return g_strdup_printf ("%d:%02d", all / 60, all % 60);
  return g_strdup_printf ("%d:%02d:%02d", all / 3600, all / 60 % 60, all % 60);
}
