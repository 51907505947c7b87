#include "app/guide/prose.h"

#include "app/widgets/selectable-text.h"
#include "app/widgets/widgets.h"

struct _NfPassage
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (NfPassage, nf_passage, GTK_TYPE_WIDGET)

static void
nf_passage_dispose (GObject *object)
{
  GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (NF_PASSAGE (object)));

  g_clear_pointer (&label, gtk_widget_unparent);
  G_OBJECT_CLASS (nf_passage_parent_class)->dispose (object);
}

static void
nf_passage_class_init (NfPassageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_passage_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
nf_passage_init (NfPassage *self)
{
}

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", NF_LEAST_CHARS,
                       "css-classes", (const char *[]){ css_class, NULL }, NULL);
}

static void
add_text (GtkBox *page, const char *text, const char *css_class, GtkAccessibleRole role)
{
  GtkWidget *label = make_label (text, NULL);
  GtkWidget *passage =
      g_object_new (nf_passage_get_type (), "focusable", TRUE, "accessible-role", role,
                    "css-classes", (const char *[]){ "prose", css_class, NULL }, NULL);

  nf_label_make_selectable (GTK_LABEL (label));
  nf_accessible_set_name (passage, text);
  gtk_widget_set_parent (label, passage);
  gtk_box_append (page, passage);
}

GtkBox *
nf_prose_page_new (const char *part, const char *title)
{
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_widget_add_css_class (GTK_WIDGET (page), "guide-page");
  if (part != NULL)
    gtk_box_append (page, make_label (part, "part"));
  add_text (page, title, "page-title", GTK_ACCESSIBLE_ROLE_HEADING);
  return page;
}

void
nf_prose_add_lead (GtkBox *page, const char *text)
{
  add_text (page, text, "lead", GTK_ACCESSIBLE_ROLE_LABEL);
}

void
nf_prose_add_heading (GtkBox *page, const char *text)
{
  add_text (page, text, "section-title", GTK_ACCESSIBLE_ROLE_HEADING);
}

void
nf_prose_add_paragraph (GtkBox *page, const char *text)
{
  add_text (page, text, "paragraph", GTK_ACCESSIBLE_ROLE_LABEL);
}

GtkListBox *
nf_prose_add_list (GtkBox *page)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_widget_add_css_class (list, "definitions");
  gtk_box_append (page, list);
  return GTK_LIST_BOX (list);
}

GtkListBoxRow *
nf_prose_define (GtkListBox *list, const char *term, const char *meaning, GtkWidget *sample)
{
  g_autofree char *name = g_strjoin ("\n", term, meaning, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "valign", GTK_ALIGN_CENTER, NULL);
  GtkGrid *line = nf_line_new (14);
  GtkListBoxRow *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);

  gtk_box_append (words, make_label (term, "term"));
  gtk_box_append (words, make_label (meaning, NULL));
  if (sample != NULL)
    nf_line_append (line, sample);
  nf_line_append (line, GTK_WIDGET (words));
  nf_accessible_set_name (row, name);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}
