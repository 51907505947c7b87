#include "app/guide/contents-list.h"

#include "app/guide/contents.h"
#include "app/model/aids/progress.h"
#include "app/model/base/signals.h"
#include "app/widgets/widgets.h"
#include "words/level-text.h"

#include <glib/gi18n.h>

static GtkWidget *
make_row (NfGuidePage page)
{
  GtkGrid *line = nf_line_new (8);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

  nf_line_append (line, g_object_new (GTK_TYPE_LABEL, "label", page.title, "xalign", 0.0, "hexpand",
                                      TRUE, "wrap", TRUE, NULL));
  nf_accessible_set_name (row, page.title);
  if (page.technique != NF_TECHNIQUE_NONE)
    {
      GtkWidget *progress = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
      g_autofree char *difficulty = nf_technique_difficulty_text (page.technique);
      /* Translators: a figure or a range, such as “2.0–3.4” */
      g_autofree char *tooltip = g_strdup_printf (_ ("Difficulty %s"), difficulty);

      gtk_widget_add_css_class (progress, "progress");
      g_object_set_data (G_OBJECT (row), "progress", progress);
      g_object_set_data_full (G_OBJECT (row), "difficulty", g_strdup (tooltip), g_free);
      nf_line_append (line, progress);
      nf_line_append (
          line,
          g_object_new (GTK_TYPE_LABEL, "label", difficulty, "tooltip-text", tooltip, "css-classes",
                        (const char *[]){ "dim-label", "caption", "numeric", NULL }, NULL));
    }
  return row;
}

static void
show_progress (GObject *row, NfTechnique technique, gboolean is_next, GSettings *settings)
{
  GtkLabel *label = g_object_get_data (row, "progress");
  const guint solved = nf_progress_get (settings, technique);
  g_autofree char *count = solved > 0 ? g_strdup_printf ("✓ %u", solved) : NULL;
  g_autofree char *progress = nf_progress_describe (settings, technique);
  g_autofree char *description = g_strjoin ("\n", is_next ? _ ("Learn Next") : "",
                                            g_object_get_data (row, "difficulty"), progress, NULL);

  nf_label_show_text (label, is_next ? _ ("Learn Next") : count);
  nf_widget_set_css_class (label, "next", is_next);
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), progress);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  g_strchug (description), -1);
}

void
nf_contents_list_show_progress (GtkListBox *list, GSettings *settings)
{
  const NfTechnique next = nf_progress_suggest (settings);

  for (guint index = 0; index < nf_guide_count_pages (); index++)
    {
      const NfTechnique technique = nf_guide_get_page (index).technique;

      if (technique != NF_TECHNIQUE_NONE)
        show_progress (G_OBJECT (gtk_list_box_get_row_at_index (list, (int) index)), technique,
                       technique == next, settings);
    }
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
