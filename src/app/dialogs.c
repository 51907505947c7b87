#include "app/dialogs.h"

#include "app/model/base/signals.h"
#include "app/widgets/adaptive-bin.h"
#include "app/widgets/widgets.h"
#include "config.h"

#include <glib/gi18n.h>

/* The answer may close the parent, which the dialog would then point to still. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

/* libadwaita 1.6 and 1.7 keep the heading in two labels, and measure the large one at widths that
 * only the small one fits, which GTK warns of. Both become the one label of older versions. */
static void
even_out_headings (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget)
      && (gtk_widget_has_css_class (widget, "title-2")
          || gtk_widget_has_css_class (widget, "title-4")))
    {
      gtk_widget_remove_css_class (widget, "title-4");
      gtk_widget_add_css_class (widget, "title-2");
      g_object_set (widget, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    even_out_headings (child);
}

void
nf_dialog_ask (gpointer parent, const NfQuestion *question, NfAnsweredFunc answered, gpointer owner)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (parent)), question->heading, question->body));

  if (adw_get_minor_version () == 6 || adw_get_minor_version () == 7)
    even_out_headings (GTK_WIDGET (dialog));
  for (gsize i = 0; i < G_N_ELEMENTS (question->answers) && question->answers[i].id != NULL; i++)
    {
      const NfAnswer *answer = &question->answers[i];

      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (i == 0 || answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  adw_message_dialog_set_close_response (dialog, question->answers[0].id);
  adw_message_dialog_set_extra_child (dialog, question->extra);
  /* A check button or a spin button would keep Enter to itself. */
  if (question->extra != NULL)
    gtk_event_controller_set_propagation_phase (
        nf_widget_add_key (question->extra, "Return|KP_Enter",
                           gtk_named_action_new ("default.activate")),
        GTK_PHASE_CAPTURE);
  nf_accessible_set_name (dialog, question->heading);
  nf_accessible_name_controls (GTK_WIDGET (dialog));

  if (answered != NULL)
    {
      g_signal_connect (dialog, "response", G_CALLBACK (leave_parent), NULL);
      nf_observe (dialog, "response", answered, owner);
    }
  gtk_window_present (GTK_WINDOW (dialog));
}

void
nf_dialog_show_error (gpointer parent, const char *heading, const char *body)
{
  const NfQuestion question = { .heading = heading,
                                .body = body,
                                .answers = { { .id = "close", .label = _ ("_Close") } } };

  nf_dialog_ask (parent, &question, NULL, NULL);
}

/* AdwPreferencesWindow would wrap every text over and over to find its least size. */
GtkWindow *
nf_dialog_new_for_page (GtkWindow *parent, const char *title, AdwPreferencesPage *page, int width,
                        int height)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "transient-for", parent,
                                    "modal", TRUE, "destroy-with-parent", TRUE, "default-width",
                                    MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))),
                                    "default-height", height, "content",
                                    g_object_new (NF_TYPE_ADAPTIVE_BIN, "child", box, NULL), NULL);

  gtk_widget_set_vexpand (GTK_WIDGET (page), TRUE);
  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box, GTK_WIDGET (page));
  nf_widget_add_key (dialog, "Escape", gtk_named_action_new ("window.close"));
  nf_accessible_set_name (dialog, title);
  nf_accessible_name_controls (dialog);
  return GTK_WINDOW (dialog);
}

AdwPreferencesGroup *
nf_page_add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

void
nf_group_add_switch (AdwPreferencesGroup *group, const char *title, const char *subtitle,
                     GSettings *settings, const char *key)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable-widget", toggle, NULL);

  nf_accessible_set_name (toggle, title);
  g_settings_bind (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (row, toggle);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

void
nf_dialog_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Ninefold"), "application-icon", NF_APP_ID,
                         "version", NF_VERSION, "developer-name", _ ("The Ninefold authors"),
                         "license-type", GTK_LICENSE_MIT_X11, "comments",
                         _ ("A Sudoku solver that shows its work."), NULL);
}
