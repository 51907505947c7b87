#include "app/choosers.h"

#include "app/dialogs.h"
#include "app/model/document/loader.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHOOSING_KEY "nf-choosing"

typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWindow *parent;
  gpointer owner;
  NfFileChosenFunc chosen;
  NfFilesChosenFunc to_open; /* in its place */
  char *extension;           /* (nullable) with its dot */
  GFile *file;
} Choosing;

static void
choosing_free (gpointer data)
{
  Choosing *choosing = data;

  g_signal_handlers_disconnect_by_data (choosing->chooser, choosing);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (choosing->chooser));
  g_object_unref (choosing->chooser);
  g_free (choosing->extension);
  g_clear_object (&choosing->file);
  g_free (choosing);
}

static void
finish (gpointer owner, gboolean accepted)
{
  Choosing *choosing = g_object_get_data (owner, CHOOSING_KEY);
  const NfFileChosenFunc chosen = choosing->chosen;
  g_autoptr (GFile) file = accepted ? g_steal_pointer (&choosing->file) : NULL;

  g_object_set_data (owner, CHOOSING_KEY, NULL);
  chosen (owner, file);
}

static void
replace_answered_cb (gpointer owner, const char *id)
{
  if (g_object_get_data (owner, CHOOSING_KEY) != NULL)
    finish (owner, g_str_equal (id, "replace"));
}

static void
ask_to_replace (const Choosing *choosing)
{
  g_autofree char *name = nf_file_display_name (choosing->file);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” already exists. Replacing it loses what it holds."), name);
  const NfQuestion question = {
    .heading = _("Replace the File?"),
    .body = body,
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "replace", .label = _("_Replace"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
    },
  };

  nf_dialog_ask (choosing->parent, &question, replace_answered_cb, choosing->owner);
}

/* Returns whether the name has changed. The end of "25.12.2026" is no extension. */
static gboolean
add_extension (Choosing *choosing)
{
  g_autofree char *name = g_file_get_basename (choosing->file);
  g_autoptr (GFile) folder = g_file_get_parent (choosing->file);
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  if (choosing->extension == NULL || folder == NULL
      || g_regex_match_simple (".\\.[A-Za-z][A-Za-z0-9]*$", valid, 0, 0)
      || g_file_query_exists (choosing->file, NULL))
    return FALSE;

  g_autofree char *whole =
      g_strconcat (name, choosing->extension + g_str_has_suffix (name, "."), NULL);
  g_object_unref (choosing->file);
  choosing->file = g_file_get_child (folder, whole);
  return TRUE;
}

static void
chosen_cb (GtkFileChooser *chooser, int response, Choosing *choosing)
{
  choosing->file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  /* The chooser has asked only about the name that was typed. */
  if (choosing->file != NULL && add_extension (choosing)
      && g_file_query_exists (choosing->file, NULL))
    ask_to_replace (choosing);
  else
    finish (choosing->owner, TRUE);
}

static void
chosen_to_open_cb (GtkFileChooser *chooser, int response, Choosing *choosing)
{
  const Choosing asked = *choosing;
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  g_object_set_data (asked.owner, CHOOSING_KEY, NULL);
  if (files != NULL && g_list_model_get_n_items (files) > 0)
    asked.to_open (asked.owner, files);
}

/* (transfer none): an empty filter. The first of a chooser is the one in use. */
static GtkFileFilter *
add_filter (GtkFileChooserNative *chooser, const char *name)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  g_object_unref (filter);
  return filter;
}

/* A native dialog is no widget, so its parent does not keep it. */
static void
run_chooser (Choosing choosing, GFile *neighbour)
{
  g_autoptr (GFile) folder = neighbour != NULL ? g_file_get_parent (neighbour) : NULL;
  Choosing *kept = g_memdup2 (&choosing, sizeof choosing);

  gtk_file_filter_add_pattern (add_filter (choosing.chooser, _ ("All Files")), "*");
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (choosing.chooser), folder, NULL);
  g_object_set_data_full (choosing.owner, CHOOSING_KEY, kept, choosing_free);
  g_signal_connect (
      choosing.chooser, "response",
      choosing.chosen != NULL ? G_CALLBACK (chosen_cb) : G_CALLBACK (chosen_to_open_cb), kept);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (choosing.chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (choosing.chooser));
}

void
nf_choose_puzzles (gpointer parent, const char *title, gboolean several, GFile *neighbour,
                   NfFilesChosenFunc chosen, gpointer owner)
{
  static const char *const suffixes[] = { "csv",  "tsv", "txt",        "sdk",    "sdm", "ss",
                                          "json", "xml", "opensudoku", "sudoku", "sdx", "save",
                                          "xlsx", "ods", "tex",        "dzn" };
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"), _ ("_Cancel"));
  GtkFileFilter *puzzles = add_filter (chooser, _ ("Puzzles"));

  /* A puzzle is read whatever its extension, and many have none. */
  gtk_file_filter_add_mime_type (puzzles, "text/plain");
  gtk_file_filter_add_mime_type (puzzles, "image/*");
  gtk_file_filter_add_mime_type (puzzles, "application/pdf");
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (puzzles, suffixes[i]);
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), several);
  run_chooser ((Choosing){ .chooser = chooser, .owner = owner, .to_open = chosen }, neighbour);
}

void
nf_choose_file_to_save (gpointer parent, const char *title, GFile *neighbour, const char *name,
                        NfFileChosenFunc chosen, gpointer owner)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"), _ ("_Cancel"));
  const char *extension = strrchr (name, '.');

  if (extension != NULL)
    {
      g_autofree char *type = g_ascii_strup (extension + 1, -1);
      /* Translators: a type such as CSV or PNG. */
      g_autofree char *label = g_strdup_printf (_ ("%s Files"), type);

      gtk_file_filter_add_suffix (add_filter (chooser, label), extension + 1);
    }
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  run_chooser ((Choosing){ .chooser = chooser,
                           .parent = parent,
                           .owner = owner,
                           .chosen = chosen,
                           .extension = g_strdup (extension) },
               neighbour);
}
