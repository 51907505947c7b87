#include "app/board/record-row.h"

#include "app/model/base/signals.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _NfRecordRow
{
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *difficulty;
  GtkLabel *details;

  NfRecordRatings *ratings;
  guint index;
  gboolean is_readable;
  gboolean is_wanted;
};

G_DEFINE_FINAL_TYPE (NfRecordRow, nf_record_row, GTK_TYPE_BOX)

static void
set_wanted (NfRecordRow *self, gboolean is_wanted)
{
  if (is_wanted && !self->is_wanted)
    nf_record_ratings_want (self->ratings, self->index);
  else if (!is_wanted && self->is_wanted)
    nf_record_ratings_drop (self->ratings, self->index);
  self->is_wanted = is_wanted;
}

/* A list keeps some two hundred rows ready, but maps only those in view. */
static void
follow_mapping (NfRecordRow *self)
{
  set_wanted (self, self->is_readable && gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
show_difficulty (NfRecordRow *self)
{
  g_autofree char *difficulty = self->is_readable
                                    ? nf_record_ratings_describe (self->ratings, self->index)
                                    : g_strdup (_ ("Unreadable"));
  g_autofree char *name = g_strjoin (" · ", gtk_label_get_text (self->title),
                                     gtk_label_get_text (self->details), difficulty, NULL);

  gtk_label_set_text (self->difficulty, difficulty != NULL ? difficulty : "…");
  nf_widget_set_css_class (self->difficulty, "dim-label", difficulty == NULL);
  nf_widget_set_css_class (self->difficulty, "error", !self->is_readable);
  nf_accessible_set_name (gtk_widget_get_parent (GTK_WIDGET (self)), name);
}

static void
rated_cb (NfRecordRow *self, guint index)
{
  if (self->is_readable && index == self->index
      && gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    show_difficulty (self);
}

static char *
describe_entry (const NfEntry *entry)
{
  const int clues = nf_cells_count (nf_grid_filled_cells (&entry->game.puzzle.clues));
  g_autofree char *line = nf_format_count (entry->line);

  if (entry->problem != NULL)
    /* Translators: a record’s line in the file, and why it cannot be read. */
    return g_strdup_printf (_ ("line %s: %s"), line, entry->problem);
  return g_strdup_printf (ngettext ("line %s · %d clue", "line %s · %d clues", clues), line, clues);
}

void
nf_record_row_show (NfRecordRow *self, guint index, gboolean is_open)
{
  g_auto (NfEntry) entry = { 0 };

  nf_collection_get_entry (nf_record_ratings_get_collection (self->ratings), index, &entry);

  g_autofree char *number = nf_format_count (index + 1);
  g_autofree char *title = g_strdup_printf (_ ("Puzzle %s"), number);
  g_autofree char *details = describe_entry (&entry);

  set_wanted (self, FALSE);
  self->index = index;
  self->is_readable = entry.problem == NULL;
  gtk_label_set_text (self->title, title);
  nf_widget_set_css_class (self->title, "heading", is_open);
  gtk_label_set_text (self->details, details);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), entry.problem);
  show_difficulty (self);
  follow_mapping (self);
}

NfRecordRow *
nf_record_row_new (NfRecordRatings *ratings)
{
  NfRecordRow *self =
      g_object_new (NF_TYPE_RECORD_ROW, "spacing", 12, "margin-top", 4, "margin-bottom", 4, NULL);

  self->ratings = g_object_ref (ratings);
  nf_observe (ratings, "rated", rated_cb, self);
  return self;
}

static void
nf_record_row_finalize (GObject *object)
{
  g_object_unref (NF_RECORD_ROW (object)->ratings);
  G_OBJECT_CLASS (nf_record_row_parent_class)->finalize (object);
}

static void
nf_record_row_class_init (NfRecordRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_record_row_finalize;
}

static GtkLabel *
add_label (gpointer box, PangoEllipsizeMode ellipsize)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", ellipsize, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (label), "numeric");
  gtk_box_append (box, GTK_WIDGET (label));
  return label;
}

static void
nf_record_row_init (NfRecordRow *self)
{
  GtkWidget *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (self), words);
  self->title = add_label (words, PANGO_ELLIPSIZE_END);
  self->details = add_label (words, PANGO_ELLIPSIZE_END);
  self->difficulty = add_label (self, PANGO_ELLIPSIZE_NONE);
  nf_widget_set_css_class (self->details, "caption", TRUE);
  nf_widget_set_css_class (self->details, "dim-label", TRUE);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_mapping), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (follow_mapping), NULL);
}
