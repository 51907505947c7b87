#include "app/recent.h"

#include "app/model/document/loader.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

enum
{
  MAX_RECENT = 8,
  MAX_LABEL_CHARS = 40
};

static gboolean
desktop_keeps_history (void)
{
  gboolean enabled = TRUE;

  g_object_get (gtk_settings_get_default (), "gtk-recent-files-enabled", &enabled, NULL);
  return enabled;
}

static void
rewrite (GSettings *settings, GFile *file, gboolean put_first)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old = g_settings_get_strv (settings, "recent-files");
  const char *uris[MAX_RECENT + 1] = { put_first ? uri : NULL };
  int count = put_first ? 1 : 0;

  for (int i = 0; old[i] != NULL && count < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[count++] = old[i];
  g_settings_set_strv (settings, "recent-files", uris);
}

void
nf_recent_add (GSettings *settings, GFile *file)
{
  if (desktop_keeps_history ())
    rewrite (settings, file, TRUE);
}

void
nf_recent_remove (GSettings *settings, GFile *file)
{
  rewrite (settings, file, FALSE);
}

static char *
make_label (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = nf_file_display_name (file);
  g_autofree char *folder_name = folder != NULL ? nf_file_display_name (folder) : g_strdup ("");
  /* Translators: a recent file and its folder. */
  g_autofree char *whole = g_strdup_printf (_ ("%s — %s"), name, folder_name);
  GString *label = g_string_new (whole);

  if (g_utf8_strlen (whole, -1) > MAX_LABEL_CHARS)
    g_string_append (
        g_string_truncate (label, g_utf8_offset_to_pointer (whole, MAX_LABEL_CHARS) - whole), "…");
  /* In a menu, a lone underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

void
nf_recent_fill_menu (GMenu *menu, GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, "recent-files");

  g_menu_remove_all (menu);
  for (int i = 0; uris[i] != NULL && desktop_keeps_history (); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *label = make_label (file);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uris[i]);
      g_menu_append_item (menu, item);
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
}
