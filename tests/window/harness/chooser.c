/* Stands in for the file chooser, which differs from desktop to desktop, and of which GTK's own is
 * slow and leaks. A journey in tests/ui goes through the real one.
 *
 * GtkFileChooser's methods are private, so the linker hands each call that the program makes to its
 * "__wrap_" function here. meson.build lists them. */
#include "window/harness.h"

#define TEST_TYPE_CHOOSER (test_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TestChooser, test_chooser, TEST, CHOOSER, GtkNativeDialog)

struct _TestChooser
{
  GtkNativeDialog parent_instance;
  char *name;
  GFile *folder;
  GFile *chosen;
  GListStore *filters;
  GtkFileFilter *filter;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (TestChooser, test_chooser, GTK_TYPE_NATIVE_DIALOG,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_FILE_CHOOSER, NULL))

#define STAND_IN(function) __typeof__ (function) __wrap_##function

STAND_IN (gtk_file_chooser_native_new);
STAND_IN (gtk_file_chooser_set_current_name);
STAND_IN (gtk_file_chooser_get_current_name);
STAND_IN (gtk_file_chooser_set_current_folder);
STAND_IN (gtk_file_chooser_get_current_folder);
STAND_IN (gtk_file_chooser_add_filter);
STAND_IN (gtk_file_chooser_get_filters);
STAND_IN (gtk_file_chooser_get_file);
STAND_IN (gtk_file_chooser_get_files);

static TestChooser *shown;

GtkFileChooserNative *
__wrap_gtk_file_chooser_native_new (const char *title, GtkWindow *parent,
                                    GtkFileChooserAction action, const char *accept,
                                    const char *cancel)
{
  return g_object_new (TEST_TYPE_CHOOSER, "title", title, "transient-for", parent, NULL);
}

void
__wrap_gtk_file_chooser_set_current_name (GtkFileChooser *chooser, const char *name)
{
  g_free (TEST_CHOOSER (chooser)->name);
  TEST_CHOOSER (chooser)->name = g_strdup (name);
}

char *
__wrap_gtk_file_chooser_get_current_name (GtkFileChooser *chooser)
{
  return g_strdup (TEST_CHOOSER (chooser)->name);
}

gboolean
__wrap_gtk_file_chooser_set_current_folder (GtkFileChooser *chooser, GFile *file, GError **error)
{
  g_set_object (&TEST_CHOOSER (chooser)->folder, file);
  return TRUE;
}

GFile *
__wrap_gtk_file_chooser_get_current_folder (GtkFileChooser *chooser)
{
  GFile *folder = TEST_CHOOSER (chooser)->folder;

  return folder != NULL ? g_object_ref (folder) : NULL;
}

void
__wrap_gtk_file_chooser_add_filter (GtkFileChooser *chooser, GtkFileFilter *filter)
{
  g_list_store_append (TEST_CHOOSER (chooser)->filters, filter);
}

GListModel *
__wrap_gtk_file_chooser_get_filters (GtkFileChooser *chooser)
{
  return g_object_ref (G_LIST_MODEL (TEST_CHOOSER (chooser)->filters));
}

GFile *
__wrap_gtk_file_chooser_get_file (GtkFileChooser *chooser)
{
  GFile *chosen = TEST_CHOOSER (chooser)->chosen;

  return chosen != NULL ? g_object_ref (chosen) : NULL;
}

GListModel *
__wrap_gtk_file_chooser_get_files (GtkFileChooser *chooser)
{
  GListStore *files = g_list_store_new (G_TYPE_FILE);
  g_autofree char *names = g_file_get_basename (TEST_CHOOSER (chooser)->chosen);
  g_auto (GStrv) split = g_strsplit (names, " ", 0);

  for (char **name = split; *name != NULL; name++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*name);

      g_list_store_append (files, file);
    }
  return G_LIST_MODEL (files);
}

static void
test_chooser_show (GtkNativeDialog *dialog)
{
  g_set_weak_pointer (&shown, TEST_CHOOSER (dialog));
}

static void
test_chooser_hide (GtkNativeDialog *dialog)
{
  if (shown == TEST_CHOOSER (dialog))
    g_clear_weak_pointer (&shown);
}

static void
test_chooser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (G_VALUE_HOLDS (value, GTK_TYPE_FILE_FILTER))
    g_set_object (&TEST_CHOOSER (object)->filter, g_value_get_object (value));
}

static void
test_chooser_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (G_VALUE_HOLDS (value, GTK_TYPE_FILE_FILTER))
    g_value_set_object (value, TEST_CHOOSER (object)->filter);
}

static void
test_chooser_finalize (GObject *object)
{
  TestChooser *self = TEST_CHOOSER (object);

  g_free (self->name);
  g_clear_object (&self->folder);
  g_clear_object (&self->chosen);
  g_clear_object (&self->filters);
  g_clear_object (&self->filter);
  G_OBJECT_CLASS (test_chooser_parent_class)->finalize (object);
}

static void
test_chooser_class_init (TestChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  guint total;
  g_autofree GParamSpec **properties = g_object_interface_list_properties (
      g_type_default_interface_ref (GTK_TYPE_FILE_CHOOSER), &total);

  object_class->set_property = test_chooser_set_property;
  object_class->get_property = test_chooser_get_property;
  object_class->finalize = test_chooser_finalize;
  GTK_NATIVE_DIALOG_CLASS (klass)->show = test_chooser_show;
  GTK_NATIVE_DIALOG_CLASS (klass)->hide = test_chooser_hide;
  for (guint i = 0; i < total; i++)
    g_object_class_override_property (object_class, i + 1, properties[i]->name);
}

static void
test_chooser_init (TestChooser *self)
{
  self->filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
}

gboolean
has_chooser (const char *title)
{
  return shown != NULL
         && g_pattern_match_simple (title, gtk_native_dialog_get_title (GTK_NATIVE_DIALOG (shown)));
}

GtkFileChooser *
wait_for_chooser (const char *title)
{
  WAIT_FOR_THIS (title, has_chooser (title));
  return GTK_FILE_CHOOSER (shown);
}

void
choose_file (const char *title, const char *name)
{
  TestChooser *chooser = g_object_ref (TEST_CHOOSER (wait_for_chooser (title)));

  chooser->chosen = name != NULL ? g_file_new_for_path (name) : NULL;
  gtk_native_dialog_hide (GTK_NATIVE_DIALOG (chooser));
  g_signal_emit_by_name (chooser, "response",
                         name != NULL ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
  g_object_unref (chooser);
}
