/* Above the board for a collection: previous, next, the list to pick from, and its loading. */
#include "app/board/record-row.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfCollectionBar, nf_collection_bar, NF, COLLECTION_BAR, NfView)

struct _NfCollectionBar
{
  NfView parent_instance;
  GtkMenuButton *list_button;
  GtkLabel *position;
  GtkEditable *number_entry;
  GtkListView *list;
  GtkLabel *remark;
  GtkWidget *loading;
  GtkProgressBar *progress;

  NfRecordRatings *ratings; /* (nullable) kept from one opening of the list to the next */
};

NF_DEFINE_VIEW (NfCollectionBar, nf_collection_bar, "collection-bar.ui")

static NfLoader *
get_loader (NfCollectionBar *self)
{
  return nf_origin_get_collection (nf_document_get_origin (nf_view_get_document (self)));
}

/* @count stands for the %s in @words. */
static void
add_count (GString *remark, guint count, const char *words)
{
  g_autofree char *number = nf_format_count (count);

  if (count == 0)
    return;
  g_string_append_printf (remark, "%s%s", remark->len > 0 ? " · " : "", words);
  g_string_replace (remark, "%s", number, 1);
}

static char *
make_remark (NfLoader *loader, const NfCollectionStatus *status)
{
  g_autofree char *records = nf_format_count (status->records);
  GString *remark = g_string_new (NULL);

  if (status->truncated)
    g_string_printf (remark, _ ("Only the first %s puzzles were loaded"), records);
  else if (loader->was_cancelled)
    g_string_assign (remark, _ ("Loading was cancelled"));

  add_count (
      remark, status->unreadable,
      ngettext ("%s record cannot be read", "%s records cannot be read", status->unreadable));
  add_count (remark, status->omissions,
             ngettext ("%s part is left out", "%s parts are left out", status->omissions));
  return g_string_free (remark, FALSE);
}

static void
update (NfCollectionBar *self)
{
  NfLoader *loader = get_loader (self);

  if (self->ratings != NULL
      && (loader == NULL || loader->collection != nf_record_ratings_get_collection (self->ratings)))
    {
      gtk_list_view_set_model (self->list, NULL);
      g_clear_object (&self->ratings);
    }
  if (loader == NULL)
    return;

  const NfCollectionStatus status = nf_collection_get_status (loader->collection);
  g_autofree char *number =
      nf_format_count (nf_document_get_origin (nf_view_get_document (self))->index + 1);
  g_autofree char *records = nf_format_count (status.records);
  g_autofree char *position = g_strdup_printf (_ ("Puzzle %s of %s"), number, records);
  g_autofree char *remark = make_remark (loader, &status);

  gtk_label_set_text (self->position, position);
  nf_label_show_text (self->remark, remark);
  gtk_widget_set_visible (self->loading, nf_loader_is_loading (loader));
  if (status.fraction >= 0)
    gtk_progress_bar_set_fraction (self->progress, status.fraction);
  else
    gtk_progress_bar_pulse (self->progress);
}

static void
setup_row_cb (NfCollectionBar *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, GTK_WIDGET (nf_record_row_new (self->ratings)));
}

static void
bind_row_cb (NfCollectionBar *self, GtkListItem *item)
{
  const guint index = gtk_list_item_get_position (item);

  nf_record_row_show (NF_RECORD_ROW (gtk_list_item_get_child (item)), index,
                      index == nf_document_get_origin (nf_view_get_document (self))->index);
}

/* The list has rows only while it is open, so a loading collection costs it nothing. */
static void
list_shown_cb (NfCollectionBar *self)
{
  g_autoptr (GtkNoSelection) rows =
      gtk_no_selection_new (G_LIST_MODEL (g_object_ref (get_loader (self))));

  if (self->ratings == NULL)
    self->ratings = nf_record_ratings_new (get_loader (self)->collection);
  gtk_editable_set_text (self->number_entry, "");
  gtk_widget_remove_css_class (GTK_WIDGET (self->number_entry), "error");
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (rows));
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                              nf_document_get_origin (nf_view_get_document (self))->index);
}

static void
list_closed_cb (NfCollectionBar *self)
{
  gtk_list_view_set_model (self->list, NULL);
}

static void
close_list (NfCollectionBar *self)
{
  gtk_menu_button_popdown (self->list_button);
}

static void
picked_cb (NfCollectionBar *self, guint index)
{
  close_list (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-record", "u", index);
}

static void
number_entered_cb (NfCollectionBar *self)
{
  const guint records = nf_collection_get_status (get_loader (self)->collection).records;
  guint64 number;

  if (nf_parse_count (gtk_editable_get_text (self->number_entry), &number))
    picked_cb (self, CLAMP (number, 1, records) - 1);
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->number_entry), "error");
}

static void
cancel_clicked_cb (NfCollectionBar *self)
{
  nf_loader_cancel (get_loader (self));
}

static void
document_changed_cb (NfCollectionBar *self, NfChanges changes)
{
  if ((changes & NF_CHANGED_ORIGIN) != 0)
    close_list (self);
  update (self);
}

static void
nf_collection_bar_bind (NfCollectionBar *self, NfWorkspace *workspace)
{
  nf_observe (workspace->document, "changed", document_changed_cb, self);
  update (self);
}

static void
nf_collection_bar_finalize (GObject *object)
{
  g_clear_object (&NF_COLLECTION_BAR (object)->ratings);
  G_OBJECT_CLASS (nf_collection_bar_parent_class)->finalize (object);
}

static void
nf_collection_bar_set_up_class (GtkWidgetClass *klass)
{

  G_OBJECT_CLASS (klass)->finalize = nf_collection_bar_finalize;
  gtk_widget_class_bind_template_child (klass, NfCollectionBar, list_button);
  gtk_widget_class_bind_template_child (klass, NfCollectionBar, position);
  gtk_widget_class_bind_template_child (klass, NfCollectionBar, number_entry);
  gtk_widget_class_bind_template_child (klass, NfCollectionBar, list);
  gtk_widget_class_bind_template_child (klass, NfCollectionBar, remark);
  gtk_widget_class_bind_template_child (klass, NfCollectionBar, loading);
  gtk_widget_class_bind_template_child (klass, NfCollectionBar, progress);
  gtk_widget_class_bind_template_callback (klass, setup_row_cb);
  gtk_widget_class_bind_template_callback (klass, bind_row_cb);
  gtk_widget_class_bind_template_callback (klass, list_shown_cb);
  gtk_widget_class_bind_template_callback (klass, list_closed_cb);
  gtk_widget_class_bind_template_callback (klass, picked_cb);
  gtk_widget_class_bind_template_callback (klass, number_entered_cb);
  gtk_widget_class_bind_template_callback (klass, cancel_clicked_cb);
}
