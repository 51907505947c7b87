#include "app/practice/practice-picker.h"

#include "app/dialogs.h"
#include "app/model/aids/progress.h"
#include "app/practice/picker.h"
#include "words/names.h"

#include <glib/gi18n.h>

static GtkWidget *
add_technique (AdwPreferencesGroup *group, GSettings *settings, NfTechnique technique,
               gboolean with_summary)
{
  const char *summary = _ (nf_technique_info (technique)->summary);
  g_autofree char *action = g_strconcat ("practise::", nf_technique_info (technique)->id, NULL);
  g_autofree char *progress = nf_progress_describe (settings, technique);
  g_autofree char *description = g_strjoin ("\n", summary, progress, NULL);
  AdwActionRow *row =
      nf_picker_row_new (nf_technique_name (technique), with_summary ? summary : NULL, action);

  if (!with_summary)
    gtk_widget_set_tooltip_text (GTK_WIDGET (row), summary);
  if (!with_summary && progress != NULL)
    nf_picker_row_add_remark (row, progress);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return GTK_WIDGET (row);
}

static void
reset_answered_cb (gpointer button, const char *id, GtkWidget *extra)
{
  GtkWindow *picker = GTK_WINDOW (gtk_widget_get_root (button));
  GtkWindow *parent = gtk_window_get_transient_for (picker);

  if (!g_str_equal (id, "reset"))
    return;
  nf_progress_reset (g_object_get_data (button, "settings"));
  gtk_window_close (picker);
  g_action_group_activate_action (G_ACTION_GROUP (parent), "choose-practice", NULL);
}

static void
reset_clicked_cb (GtkWidget *button)
{
  const NfQuestion question = {
    .heading = _ ("Reset Your Progress?"),
    .body = _ ("The number of exercises that you solved goes back to zero for every technique."),
    .answers = {
      { .id = "cancel", .label = _ ("_Cancel") },
      { .id = "reset", .label = _ ("_Reset"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
    },
    .default_answer = "cancel",
  };

  nf_dialog_ask (gtk_widget_get_root (button), &question, reset_answered_cb, button);
}

static void
add_reset_button (AdwPreferencesGroup *group, GSettings *settings)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset Progress…"), "halign",
                                    GTK_ALIGN_CENTER, NULL);

  g_object_set_data_full (G_OBJECT (button), "settings", g_object_ref (settings), g_object_unref);
  g_signal_connect (button, "clicked", G_CALLBACK (reset_clicked_cb), NULL);
  adw_preferences_group_add (group, button);
}

void
nf_practice_picker_show (GtkWindow *parent, GSettings *settings)
{
  AdwPreferencesPage *page = nf_picker_new (parent, _ ("Practice"));
  GtkWidget *suggestion = add_technique (nf_picker_add_group (page, _ ("Learn Next")), settings,
                                         nf_progress_suggest (settings), TRUE);

  for (NfFamily family = 0; nf_family_techniques (family) != 0; family++)
    {
      const NfTechniqueSet techniques = nf_family_techniques (family) & nf_practice_techniques ();
      AdwPreferencesGroup *group =
          techniques != 0 ? nf_picker_add_group (page, nf_family_name (family)) : NULL;

      NF_FOR_EACH_TECHNIQUE (technique, techniques)
        add_technique (group, settings, technique, FALSE);
    }
  if (nf_progress_exists (settings))
    add_reset_button (nf_picker_add_group (page, NULL), settings);
  nf_picker_present (page, suggestion);
}
