#include "app/guide/lesson-bar.h"

#include "app/model/aids/progress.h"
#include "app/model/base/signals.h"

#include <glib/gi18n.h>

static void
show_progress (GtkLabel *label, const char *key, GSettings *settings)
{
  const NfTechnique technique = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (label), "technique"));
  g_autofree char *progress = nf_progress_describe (settings, technique);

  gtk_label_set_text (label, progress != NULL ? progress : _ ("None solved unaided yet"));
}

static GtkWidget *
add_button (GtkBox *bar, const char *label, const char *action, NfTechnique technique)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                    nf_technique_info (technique)->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (bar, button);
  return button;
}

GtkWidget *
nf_lesson_bar_new (NfTechnique technique, GSettings *settings)
{
  GtkBox *bar = g_object_new (GTK_TYPE_BOX, "spacing", 8, "css-classes",
                              (const char *[]){ "lesson-bar", NULL }, NULL);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_box_append (bar, GTK_WIDGET (label));
  gtk_widget_set_tooltip_text (add_button (bar, _ ("_Whole Puzzle"), "guide.generate", technique),
                               _ ("Play a Puzzle That Needs This Technique"));
  gtk_widget_add_css_class (add_button (bar, _ ("_Practise"), "guide.practise", technique),
                            "suggested-action");
  g_object_set_data (G_OBJECT (label), "technique", GINT_TO_POINTER (technique));
  nf_observe (settings, NF_PROGRESS_CHANGED, show_progress, label);
  show_progress (label, NULL, settings);
  return GTK_WIDGET (bar);
}
