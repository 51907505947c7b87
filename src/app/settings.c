#include "app/settings.h"

#include "config.h"
#include "core/uninstalled.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* The schema that was built or installed with the program comes first: the desktop does not search
 * every prefix, and may know another version. */
static GSettingsSchema *
find_own_schema (void)
{
  g_autofree char *uninstalled = nf_uninstalled_folder ("data");
  const char *folder = uninstalled != NULL ? uninstalled : NF_DATA_DIR "/glib-2.0/schemas";
  GSettingsSchemaSource *source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  if (source == NULL)
    return NULL;

  GSettingsSchema *schema = g_settings_schema_source_lookup (source, NF_APP_ID, FALSE);
  g_settings_schema_source_unref (source);
  return schema;
}

/* Without a session bus dconf undoes every change, so that not even the speed could be set. */
static GSettingsBackend *
choose_backend (GApplication *application)
{
  if (g_application_get_dbus_connection (application) != NULL
      || g_getenv ("GSETTINGS_BACKEND") != NULL)
    return g_settings_backend_get_default ();

  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  return g_keyfile_settings_backend_new (path, "/", NULL);
}

GSettings *
nf_settings_open (GApplication *application)
{
  g_autoptr (GSettingsSchema) schema = find_own_schema ();
  g_autoptr (GSettingsBackend) backend = choose_backend (application);

  return schema != NULL ? g_settings_new_full (schema, backend, NULL)
                        : g_settings_new_with_backend (NF_APP_ID, backend);
}
