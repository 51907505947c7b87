#include "app/widgets/choice-button.h"

#include "app/model/base/signals.h"
#include "app/widgets/widgets.h"

enum
{
  DESCRIPTION_CHARS = 36
};

/* Not a GtkDropDown, which newer GTK names after its choice alone. */
struct _NfChoiceButton
{
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkLabel *label;
  GtkListBox *list;
  guint choice;
};

G_DEFINE_FINAL_TYPE (NfChoiceButton, nf_choice_button, ADW_TYPE_BIN)

static guint chosen_signal;

void
nf_choice_button_add (NfChoiceButton *self, const char *title, const char *description)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_LABEL, "label", description, "xalign", 0.0, "wrap", TRUE,
                                "width-chars", DESCRIPTION_CHARS, "max-width-chars",
                                DESCRIPTION_CHARS, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_box_append (GTK_BOX (line), words);
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_list_box_append (self->list, row);
}

void
nf_choice_button_truncate (NfChoiceButton *self, guint count)
{
  nf_list_box_truncate (self->list, (int) count);
}

void
nf_choice_button_show (NfChoiceButton *self, guint choice, const char *name)
{
  GtkListBoxRow *row;

  self->choice = choice;
  for (guint i = 0; (row = gtk_list_box_get_row_at_index (self->list, (int) i)) != NULL; i++)
    {
      GtkWidget *line = gtk_list_box_row_get_child (row);
      GtkWidget *title = gtk_widget_get_first_child (gtk_widget_get_first_child (line));

      gtk_widget_set_opacity (gtk_widget_get_last_child (line), i == choice ? 1 : 0);
      if (i == choice)
        gtk_label_set_text (self->label, gtk_label_get_text (GTK_LABEL (title)));
    }
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), name);
  nf_accessible_name_controls (GTK_WIDGET (self->button));
}

static void
listed_cb (NfChoiceButton *self)
{
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) self->choice)));
}

static void
row_activated_cb (NfChoiceButton *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, chosen_signal, 0, gtk_list_box_row_get_index (row));
}

static void
nf_choice_button_class_init (NfChoiceButtonClass *klass)
{
  chosen_signal = nf_signal_new_with (klass, "chosen", G_TYPE_UINT);
}

static void
nf_choice_button_init (NfChoiceButton *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]){ "navigation-sidebar", NULL }, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                              "hexpand", TRUE, NULL);

  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", self->list, "has-arrow", FALSE,
                                     "halign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (popover, "choices");
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "popover", popover,
                               "always-show-arrow", TRUE, "focus-on-click", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  g_signal_connect_data (popover, "show", G_CALLBACK (listed_cb), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  nf_observe (self->list, "row-activated", row_activated_cb, self);
}
