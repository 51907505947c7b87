#include "app/step/link-list.h"

#include "app/model/base/properties.h"
#include "app/model/base/signals.h"
#include "app/widgets/selectable-text.h"
#include "app/widgets/widgets.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

enum
{
  INDENT_PER_DEPTH = 14
};

struct _NfLinkList
{
  AdwBin parent_instance;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (NfLinkList, nf_link_list, ADW_TYPE_BIN)

static GtkWidget *
make_row (const NfStep *step, const NfPosition *before, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *text = nf_step_link_text (step, before, index);
  g_autofree char *name = g_strdup_printf (_ ("Link %u: %s"), index + 1, text);
  GtkWidget *row = gtk_list_box_row_new ();
  GtkGrid *line = nf_line_new (8);
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", NF_LEAST_CHARS,
                    "margin-start", INDENT_PER_DEPTH * MAX (link->depth - 1, 0), NULL);

  nf_line_append (line, g_object_new (GTK_TYPE_LABEL, "label", number, "width-chars", 2, "xalign",
                                      1.0, "yalign", 0.0, "css-classes",
                                      (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  nf_line_append (line, GTK_WIDGET (label));
  nf_label_make_selectable (label);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), GTK_WIDGET (line));
  nf_widget_set_css_class (row, "assumption", link->kind == NF_LINK_ASSUME);
  nf_accessible_set_name (row, name);
  return row;
}

static void
step_changed_cb (NfLinkList *self, NfShownStep *shown)
{
  const guint links = nf_shown_step_count_links (shown);

  nf_list_box_truncate (self->rows, 0);
  for (guint i = 0; i < links; i++)
    gtk_list_box_append (self->rows, make_row (shown->step, &shown->position, i));
}

static void
link_changed_cb (NfLinkList *self, NfShownStep *shown)
{
  const int link = shown->link;
  GtkListBoxRow *row = link != NF_NO_LINK ? gtk_list_box_get_row_at_index (self->rows, link) : NULL;

  gtk_list_box_select_row (self->rows, row);
  if (row != NULL)
    nf_widget_scroll_into_view (GTK_WIDGET (row), 0, 1);
}

static void
row_selected_cb (NfShownStep *shown, GtkListBoxRow *row)
{
  if (row != NULL)
    nf_shown_step_set_link (shown, gtk_list_box_row_get_index (row));
}

/* Selectable text keeps its clicks from the list. */
static void
pressed_cb (NfLinkList *self, int presses, double x, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->rows, (int) y);

  if (row != NULL)
    gtk_list_box_select_row (self->rows, row);
}

void
nf_link_list_follow (NfLinkList *self, NfShownStep *shown)
{
  nf_bind (shown, "has-links", self, "visible");
  nf_observe (shown, "changed", step_changed_cb, self);
  nf_observe (shown, "figure-changed", link_changed_cb, self);
  nf_observe (self->rows, "row-selected", row_selected_cb, shown);
  step_changed_cb (self, shown);
}

static void
nf_link_list_class_init (NfLinkListClass *klass)
{
}

static void
nf_link_list_init (NfLinkList *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "css-classes",
                             (const char *[]){ "navigation-sidebar", "links", NULL }, NULL);
  nf_accessible_set_name (self->rows, _ ("Links"));
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->rows), click);
  nf_observe (click, "pressed", pressed_cb, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->rows));
}
