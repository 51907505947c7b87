#include "app/application.h"

#include "app/dialogs.h"
#include "app/handover.h"
#include "app/model/base/job.h"
#include "app/popup-frames.h"
#include "app/preferences.h"
#include "app/settings.h"
#include "app/shortcuts.h"
#include "app/window/keys.h"
#include "app/window/window.h"
#include "config.h"
#include "engine/dispatch.h"

#include <glib/gi18n.h>

#define EMPTY_THEME "Empty"

enum
{
  EXIT_WRONG_CALL = 2
};

struct _NfApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
  GCancellable *recovery_job;
  GCancellable *tidying_job;
  guint handover_id;
};

G_DEFINE_FINAL_TYPE (NfApplication, nf_application, ADW_TYPE_APPLICATION)

static NfWindow *
new_window (NfApplication *self)
{
  return nf_window_new (GTK_APPLICATION (self), self->settings);
}

static NfWindow *
find_or_make_pristine_window (NfApplication *self)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL;
       link = link->next)
    if (NF_IS_WINDOW (link->data) && nf_window_is_pristine (link->data))
      return link->data;
  return new_window (self);
}

/* Takes @loader (nullable). @strategy is NF_NO_STRATEGY for the remembered one. */
static void
show_window (NfApplication *self, NfLoader *loader, NfStrategy strategy)
{
  NfWindow *window = find_or_make_pristine_window (self);

  if (strategy != NF_NO_STRATEGY)
    nf_playback_set_strategy (nf_window_get_workspace (window)->playback, strategy);
  if (loader != NULL)
    nf_window_load (window, loader);
  gtk_window_present (GTK_WINDOW (window));
}

static void
show_stream (GApplication *application, GInputStream *stream, const char *name,
             const char *strategy_id)
{
  NfStrategy strategy;

  if (!nf_strategy_from_id (strategy_id, &strategy, NULL))
    strategy = NF_NO_STRATEGY;
  show_window (NF_APPLICATION (application), nf_loader_new_for_stream (stream, name), strategy);
}

static void
nf_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window != NULL)
    gtk_window_present (window);
  else
    show_window (NF_APPLICATION (application), NULL, NF_NO_STRATEGY);
}

static void
nf_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    show_window (NF_APPLICATION (application), nf_loader_new_for_file (files[i]), NF_NO_STRATEGY);
}

static gboolean
read_strategy (GVariantDict *options, NfStrategy *strategy, GError **error)
{
  const char *id;

  *strategy = NF_NO_STRATEGY;
  return !g_variant_dict_lookup (options, "strategy", "&s", &id)
         || nf_strategy_from_id (id, strategy, error);
}

static int
nf_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **paths = NULL;
  NfStrategy strategy;

  if (!read_strategy (options, &strategy, NULL))
    return EXIT_WRONG_CALL;
  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths))
    show_window (NF_APPLICATION (application), NULL, strategy);

  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (GFile) file =
          g_application_command_line_create_file_for_arg (command_line, paths[i]);

      show_window (NF_APPLICATION (application), nf_loader_new_for_file (file), strategy);
    }
  return EXIT_SUCCESS;
}

static gboolean
hand_over (GApplication *application, GInputStream *stream, GFile *file, GVariantDict *options,
           GError **error)
{
  g_autofree char *name = nf_file_display_name (file);
  const char *strategy = "";

  g_variant_dict_lookup (options, "strategy", "&s", &strategy);
  if (!g_application_register (application, NULL, error))
    return FALSE;
  if (g_application_get_is_remote (application))
    return nf_handover_send (application, stream, name, strategy, error);
  show_stream (application, stream, name, strategy);
  return TRUE;
}

/* Opens the files that only this process can read, and takes them out of @options. Returns the
 * exit status, or -1 where the command line has more to do. */
static int
open_private_files (GApplication *application, GVariantDict *options)
{
  g_auto (GStrv) paths = NULL;
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  int status = EXIT_SUCCESS;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^aay", &paths))
    return -1;
  for (int i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (paths[i]);
      g_autoptr (GError) error = NULL;
      g_autoptr (GInputStream) stream = nf_handover_open (file, &error);

      if (stream == NULL && error == NULL)
        g_ptr_array_add (others, paths[i]);
      else if (stream == NULL || !hand_over (application, stream, file, options, &error))
        {
          g_printerr ("ninefold: %s: %s\n", paths[i], error->message);
          status = EXIT_FAILURE;
        }
    }
  g_variant_dict_insert_value (
      options, G_OPTION_REMAINING,
      g_variant_new_bytestring_array ((const char *const *) others->pdata, others->len));
  return others->len > 0 ? -1 : status;
}

static int
nf_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  NfStrategy strategy;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("ninefold %s\n", NF_VERSION);
      return EXIT_SUCCESS;
    }
  if (!read_strategy (options, &strategy, &error) || !nf_dispatch_check_environment (&error))
    {
      g_printerr ("ninefold: %s\n", error->message);
      return EXIT_WRONG_CALL;
    }
  return open_private_files (application, options);
}

static gboolean
nf_application_dbus_register (GApplication *application, GDBusConnection *connection,
                              const char *path, GError **error)
{
  NfApplication *self = NF_APPLICATION (application);

  if (!G_APPLICATION_CLASS (nf_application_parent_class)
           ->dbus_register (application, connection, path, error))
    return FALSE;
  self->handover_id = nf_handover_listen (application, connection, path, show_stream, error);
  return self->handover_id != 0;
}

static void
nf_application_dbus_unregister (GApplication *application, GDBusConnection *connection,
                                const char *path)
{
  NfApplication *self = NF_APPLICATION (application);

  if (self->handover_id != 0)
    g_dbus_connection_unregister_object (connection, self->handover_id);
  self->handover_id = 0;
  G_APPLICATION_CLASS (nf_application_parent_class)
      ->dbus_unregister (application, connection, path);
}

static gpointer
recover_in_thread (gpointer nothing, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = nf_drafts_folder ();

  return nf_draft_recover_all (folder);
}

static void
recovered_cb (gpointer owner, gpointer data, const GError *error)
{
  g_autoptr (GPtrArray) drafts = data;

  while (drafts->len > 0)
    {
      NfWindow *window = find_or_make_pristine_window (owner);

      nf_document_open (nf_window_get_workspace (window)->document,
                        nf_origin_new_for_draft (g_ptr_array_steal_index (drafts, 0)));
      gtk_window_present (GTK_WINDOW (window));
    }
}

static gpointer
tidy_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  nf_kept_games_tidy (cancellable);
  return data;
}

static void
new_window_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (new_window (self)));
}

static void
practise_activated (GSimpleAction *action, GVariant *technique, gpointer self)
{
  NfWindow *window = NULL;

  for (GList *link = gtk_application_get_windows (self); link != NULL; link = link->next)
    if (NF_IS_WINDOW (link->data)
        && nf_document_get_exercise (nf_window_get_workspace (link->data)->document) != NULL)
      window = link->data;
  if (window == NULL)
    window = new_window (self);
  nf_window_practise (window, technique);
  gtk_window_present (GTK_WINDOW (window));
}

static void
about_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nf_dialog_show_about (gtk_application_get_active_window (self));
}

static void
preferences_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nf_preferences_show (gtk_application_get_active_window (self), NF_APPLICATION (self)->settings);
}

static void
shortcuts_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nf_shortcuts_show (gtk_application_get_active_window (self));
}

/* Each window asks about its own unsaved clues, and the application ends with the last. */
static void
quit_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

/* Left to themselves, the libraries would each do one slow thing twice. GTK reads its own theme
 * before libadwaita replaces it, so it is first given an empty one. And it reads the icon theme
 * again for each folder of resources, so ours are not announced: the icons lie among GTK's. */
static void
start_toolkit (GApplication *application)
{
  gtk_init ();
  gtk_settings_get_default ();
  if (g_strcmp0 (g_getenv ("GTK_THEME"), EMPTY_THEME) == 0)
    g_unsetenv ("GTK_THEME");
  g_application_set_resource_base_path (application, NULL);
  G_APPLICATION_CLASS (nf_application_parent_class)->startup (application);

  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, "/org/ninefold/Ninefold/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
nf_application_startup (GApplication *application)
{
  static const NfJob recovery = { recover_in_thread, recovered_cb, NULL,
                                  (GDestroyNotify) g_ptr_array_unref };
  static const NfJob tidying = { .work = tidy_in_thread };
  static const GActionEntry actions[] = {
    { .name = "about", .activate = about_activated },
    { .name = "new-window", .activate = new_window_activated },
    { .name = "practise", .activate = practise_activated, .parameter_type = "s" },
    { .name = "preferences", .activate = preferences_activated },
    { .name = "quit", .activate = quit_activated },
    { .name = "shortcuts", .activate = shortcuts_activated },
  };
  NfApplication *self = NF_APPLICATION (application);

  start_toolkit (application);
  nf_popup_frames_init ();
  g_set_application_name (_ ("Ninefold"));
  /* A bitmap of the icon: loading an SVG renderer for it would cost 8 MB and delay the window. */
  gtk_window_set_default_icon_name ("nf-window");
  self->settings = nf_settings_open (application);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  nf_keys_install_accelerators (GTK_APPLICATION (self));
  nf_job_start (&tidying, self, NULL, &self->tidying_job);
  nf_job_start (&recovery, self, NULL, &self->recovery_job);
}

static void
nf_application_dispose (GObject *object)
{
  g_clear_object (&NF_APPLICATION (object)->settings);
  G_OBJECT_CLASS (nf_application_parent_class)->dispose (object);
}

static void
nf_application_class_init (NfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_application_dispose;
  application_class->startup = nf_application_startup;
  application_class->activate = nf_application_activate;
  application_class->open = nf_application_open;
  application_class->command_line = nf_application_command_line;
  application_class->handle_local_options = nf_application_handle_local_options;
  application_class->dbus_register = nf_application_dbus_register;
  application_class->dbus_unregister = nf_application_dbus_unregister;
}

static void
nf_application_init (NfApplication *self)
{
  static const GOptionEntry options[] = {
    { "strategy", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Solve with this strategy"),
      N_ ("STRATEGY") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

NfApplication *
nf_application_new (void)
{
  /* For start_toolkit(), but set while there is only one thread. */
  g_setenv ("GTK_THEME", EMPTY_THEME, FALSE);
  return g_object_new (NF_TYPE_APPLICATION, "application-id", NF_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
