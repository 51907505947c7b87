/* What the Steps page offers while editing: typing, opening, examples, and then solving. */
#include "app/examples.h"
#include "app/widgets/view.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfStartPage, nf_start_page, NF, START_PAGE, NfView)

struct _NfStartPage
{
  NfView parent_instance;
  GtkListBox *ways;
  GtkListBox *examples;
};

NF_DEFINE_VIEW (NfStartPage, nf_start_page, "start-page.ui")

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

/* It looks like an AdwActionRow, but a list of those would delay the first window. */
static void
add_row (GtkListBox *list, const char *title, const char *subtitle, const char *action,
         GVariant *target)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "action-target", target,
                                 "action-name", action, NULL);

  gtk_widget_add_css_class (row, "way-to-start");
  gtk_box_append (box, make_label (title, "title"));
  gtk_box_append (box, make_label (subtitle, "subtitle"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, subtitle, -1);
  gtk_list_box_append (list, row);
}

static void
nf_start_page_bind (NfStartPage *self, NfWorkspace *workspace)
{
  add_row (self->ways, _ ("Open a CSV File, Picture or PDF…"),
           _ ("Or drop one here, or paste a puzzle or a screenshot"), "win.open", NULL);
  add_row (self->ways, _ ("New Puzzle…"), _ ("At your level, or for a technique"), "win.new-puzzle",
           NULL);
  add_row (self->ways, _ ("Learn…"), _ ("One technique at a time"), "win.choose-practice", NULL);
  for (guint i = 0; i < NF_EXAMPLES; i++)
    if (nf_examples[i].description != NULL)
      add_row (self->examples, _ (nf_examples[i].name), _ (nf_examples[i].description),
               "win.open-example", g_variant_new_uint32 (i));
}

static void
nf_start_page_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfStartPage, ways);
  gtk_widget_class_bind_template_child (klass, NfStartPage, examples);
}
