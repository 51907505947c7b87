#include "app/practice/puzzle-picker.h"

#include "app/dialogs.h"
#include "generate/spec.h"
#include "words/level-text.h"
#include "words/names.h"

#include <glib/gi18n.h>

enum
{
  WIDTH = 520,
  HEIGHT = 580
};

static void
row_activated_cb (GtkWidget *row)
{
  GtkWindow *picker = GTK_WINDOW (gtk_widget_get_root (row));
  GActionGroup *parent = G_ACTION_GROUP (gtk_window_get_transient_for (picker));
  const char *id = g_object_get_data (G_OBJECT (row), "id");
  GVariant *target = id != NULL ? g_variant_new_string (id) : NULL;

  gtk_window_close (picker);
  g_action_group_activate_action (parent, target != NULL ? "generate" : "choose-practice", target);
}

/* It makes a puzzle for @id, or without one leads to Learn. @subtitle may be NULL. */
static AdwActionRow *
make_row (const char *title, const char *subtitle, const char *id)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle != NULL ? subtitle : "", NULL);
  g_object_set_data_full (G_OBJECT (row), "id", g_strdup (id), g_free);
  g_signal_connect (row, "activated", G_CALLBACK (row_activated_cb), NULL);
  return row;
}

static GtkWidget *
mark_as_last (AdwActionRow *row)
{
  adw_action_row_add_suffix (row,
                             g_object_new (GTK_TYPE_LABEL, "label", _ ("Last time"), "css-classes",
                                           (const char *[]){ "dim-label", NULL }, NULL));
  return GTK_WIDGET (row);
}

/* (nullable): the row of the @last choice. A technique's stands among the levels, to be in sight.
 */
static GtkWidget *
add_levels (AdwPreferencesGroup *group, const char *last)
{
  const NfTechnique technique = nf_technique_from_id (last);
  GtkWidget *marked = NULL;

  for (NfLevel level = 0; level <= NF_LEVEL_EXTREME; level++)
    {
      g_autofree char *summary = nf_level_summary (level);
      AdwActionRow *row = make_row (nf_level_name (level), summary, nf_level_id (level));

      adw_preferences_group_add (group, GTK_WIDGET (row));
      if (g_str_equal (last, nf_level_id (level)))
        marked = mark_as_last (row);
    }
  if (technique != NF_TECHNIQUE_NONE)
    {
      marked = mark_as_last (make_row (nf_technique_name (technique), NULL, last));
      adw_preferences_group_add (group, marked);
    }
  return marked;
}

void
nf_puzzle_picker_show (GtkWindow *parent, GSettings *settings)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  g_autofree char *last = g_settings_get_string (settings, "new-puzzle");
  GtkWidget *focus = add_levels (nf_page_add_group (page, ""), last);
  AdwPreferencesGroup *more = nf_page_add_group (page, "");

  adw_preferences_group_add (
      more,
      GTK_WIDGET (make_row (_ ("For a Technique…"), _ ("Each lesson in Learn has one"), NULL)));
  nf_group_add_switch (more, _ ("Symmetric Clues"),
                       _ ("The rarest techniques take longer with this"), settings,
                       "symmetric-clues");

  GtkWindow *picker = nf_dialog_new_for_page (parent, _ ("New Puzzle"), page, WIDTH, HEIGHT);

  gtk_window_set_focus (picker, focus);
  gtk_window_present (picker);
}
