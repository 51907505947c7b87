/* The program around the tests: one application, and a clean start for each test. */
#include "window/harness.h"

#include "app/application.h"
#include "app/settings.h"
#include "core/language.h"
#include "ui/desktop.h"

#include <libintl.h>
#include <stdio.h>
#include <string.h>

static GArray *tests; /* of struct CMUnitTest */
static GApplication *application;
static GSettings *settings;
static guint living_windows;
static guint idle_references; /* to the application */

/* GLib makes a table of quarks as it is loaded, and drops it once outgrown. So the leak checker,
 * where there is one, starts with main(). A suppression could not name the place: the system's
 * libraries have no frame pointers, so their stacks all end at g_malloc(). */
void __lsan_disable (void) __attribute__ ((weak));
void __lsan_enable (void) __attribute__ ((weak));

static void
pause_leak_checker (void)
{
  if (__lsan_disable != NULL)
    __lsan_disable ();
}

__attribute__ ((section (".preinit_array"),
                used)) static void (*before_loading) (void) = pause_leak_checker;

void
list_test (const char *file, const char *name, CMUnitTestFunction function)
{
  const char *topic = strrchr (file, '/') + 1;

  if (g_str_has_prefix (topic, "test-"))
    topic += strlen ("test-");

  g_autofree char *path = g_strdup_printf ("%.*s/%s", (int) strcspn (topic, "."), topic, name);
  const struct CMUnitTest test = { .name = g_intern_string (path), .test_func = function };

  if (tests == NULL)
    tests = g_array_new (FALSE, FALSE, sizeof test);
  g_array_append_val (tests, test);
}

void
launch (const char *file, const char *strategy)
{
  const char *const words[] = { "ninefold", NULL };
  const char *const files[] = { file, NULL };
  GVariantDict options;

  g_variant_dict_init (&options, NULL);
  if (file != NULL)
    g_variant_dict_insert (&options, G_OPTION_REMAINING, "^aay", files);
  if (strategy != NULL)
    g_variant_dict_insert (&options, "strategy", "s", strategy);

  g_autoptr (GApplicationCommandLine) command_line = g_object_new (
      G_TYPE_APPLICATION_COMMAND_LINE, "arguments", g_variant_new_bytestring_array (words, -1),
      "options", g_variant_dict_end (&options), NULL);
  int status;

  g_signal_emit_by_name (application, "command-line", command_line, &status);
  assert_int_equal (status, EXIT_SUCCESS);
  WAIT_UNTIL (get_front_window () != NULL);
}

GSettings *
get_settings (void)
{
  return settings;
}

void
set_language (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  /* This makes gettext forget what it has looked up. */
  nf_language_init ();
}

void
set_dark (void)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
}

static void
window_freed_cb (gpointer data, GObject *window)
{
  living_windows--;
}

static void
window_added_cb (GtkApplication *self, GObject *window)
{
  living_windows++;
  g_object_weak_ref (window, window_freed_cb, NULL);
}

static int
set_up (void **state)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
  home_empty ();
  set_language ("");
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), NULL);
  desktop_park_pointer ();
  /* So that a run that is cut short still shows how far it got. */
  (void) fflush (stdout);
  return 0;
}

/* (nullable): the answer that gives up what a question is about. */
static const char *
find_discard (GtkWindow *window)
{
  static const char *const ids[] = { "discard-clues", "discard-game" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids) && ADW_IS_MESSAGE_DIALOG (window); i++)
    if (adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (window), ids[i]))
      return ids[i];
  return NULL;
}

static void
close_window (GtkWindow *window)
{
  const char *discard = find_discard (window);

  g_object_ref (window);
  if (discard != NULL)
    {
      adw_message_dialog_response (ADW_MESSAGE_DIALOG (window), discard);
      /* Closing it would give a second answer. */
      gtk_window_destroy (window);
    }
  else
    gtk_window_close (window);
  handle_events ();

  if (GTK_IS_APPLICATION_WINDOW (window) && !gtk_widget_get_visible (GTK_WIDGET (window)))
    {
      WAIT_FOR_THIS ("the closed window to be let go", G_OBJECT (window)->ref_count == 1);
      g_assert_finalize_object (window);
    }
  else
    g_object_unref (window);
}

static gboolean
close_next_window (void)
{
  GtkWindow *window = get_front_window ();

  if (window != NULL)
    close_window (window);
  return window != NULL;
}

/* Closed windows may leave work, such as removing a draft, that holds the application. */
static gboolean
is_idle (void)
{
  return living_windows == 0 && G_OBJECT (application)->ref_count <= idle_references;
}

static int
tear_down (void **state)
{
  WAIT_FOR_THIS ("every window to close", !close_next_window ());
  WAIT_FOR_THIS ("every window to be freed", is_idle ());
  return 0;
}

void
start_afresh (void)
{
  tear_down (NULL);
  set_up (NULL);
}

static void
start_application (void)
{
  home_enter ();
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);
  set_language ("");

  application = G_APPLICATION (nf_application_new ());
  g_application_set_default (application);
  if (!g_application_register (application, NULL, NULL))
    g_error ("cannot register the application");
  settings = nf_settings_open (application);
  idle_references = G_OBJECT (application)->ref_count;
  g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), NULL);
  /* Two clicks in a row are never meant as a double click. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-font-name", "Cantarell 11", "gtk-double-click-time", 0, NULL);
}

static gboolean
is_wanted (const char *name, char **patterns)
{
  for (char **pattern = patterns; *pattern != NULL; pattern++)
    if (g_pattern_match_simple (*pattern, name))
      return TRUE;
  return *patterns == NULL;
}

int
main (int argc, char **argv)
{
  if (__lsan_enable != NULL)
    __lsan_enable ();

  int part = 1, parts = 1;
  const GOptionEntry entries[] = {
    { "parts", 0, 0, G_OPTION_ARG_INT, &parts, "Deal the tests into N parts", "N" },
    { "part", 0, 0, G_OPTION_ARG_INT, &part, "Run only this part", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[TOPIC/NAME…]");
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (struct CMUnitTest));
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    g_error ("%s", error->message);

  for (int i = part - 1; i < (int) tests->len; i += parts)
    {
      struct CMUnitTest test = g_array_index (tests, struct CMUnitTest, i);

      test.setup_func = set_up;
      test.teardown_func = tear_down;
      if (is_wanted (test.name, argv + 1))
        g_array_append_val (chosen, test);
    }
  if (chosen->len == 0 && parts == 1)
    g_error ("no test has such a name");

  start_application ();
  return _cmocka_run_group_tests ("window", (gpointer) chosen->data, chosen->len, NULL, NULL);
}
