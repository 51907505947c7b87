#include "app/guide/contents-list.h"

#include "app/guide/contents.h"
#include "app/model/base/signals.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

static GtkWidget *
make_row (NfGuidePage page)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", page.title, "xalign", 0.0, "hexpand",
                                     TRUE, "wrap", TRUE, NULL));
  nf_accessible_set_name (row, page.title);
  if (page.technique != NF_TECHNIQUE_NONE)
    {
      g_autofree char *lowest =
          nf_format_difficulty (nf_technique_info (page.technique)->lowest_difficulty);
      g_autofree char *tooltip = g_strdup_printf (_ ("Difficulty %s or more"), lowest);

      gtk_box_append (
          box,
          g_object_new (GTK_TYPE_LABEL, "label", lowest, "tooltip-text", tooltip, "css-classes",
                        (const char *[]){ "dim-label", "caption", "numeric", NULL }, NULL));
      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      tooltip, -1);
    }
  return row;
}

static const char *
get_part (GtkListBoxRow *row)
{
  return row != NULL ? nf_guide_get_page (gtk_list_box_row_get_index (row)).part : NULL;
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  if (g_strcmp0 (get_part (row), get_part (before)) == 0)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, g_object_new (GTK_TYPE_LABEL, "label", get_part (row),
                                                    "xalign", 0.0, "css-classes",
                                                    (const char *[]){ "part", NULL }, NULL));
}

static gboolean
matches (GtkListBoxRow *row, gpointer search)
{
  return nf_guide_page_matches (gtk_list_box_row_get_index (row), gtk_editable_get_text (search));
}

static void
activate_first_match (GtkListBox *list, GtkEditable *search)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if (matches (row, search))
      {
        gtk_widget_activate (GTK_WIDGET (row));
        return;
      }
}

void
nf_contents_list_fill (GtkListBox *list, GtkEditable *search)
{
  for (guint index = 0; index < nf_guide_count_pages (); index++)
    gtk_list_box_append (list, make_row (nf_guide_get_page (index)));
  gtk_list_box_set_header_func (list, update_header, NULL, NULL);
  gtk_list_box_set_filter_func (list, matches, g_object_ref (search), g_object_unref);
  nf_observe (search, "changed", gtk_list_box_invalidate_filter, list);
  nf_observe (search, "activate", activate_first_match, list);
}
