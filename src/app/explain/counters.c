#include "app/explain/panel.h"
#include "app/model/base/properties.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _NfCounters
{
  NfView parent_instance;
  GtkBox *row;
  GtkLabel *deductions;
  GtkLabel *guesses;
  GtkLabel *backtracks;
};

NF_DEFINE_VIEW (NfCounters, nf_counters, "counters.ui")

static void
show_count (GtkLabel *label, const char *counted, guint64 count, guint64 total)
{
  GtkWidget *group = gtk_widget_get_parent (GTK_WIDGET (label));
  g_autofree char *count_text = nf_format_count (count);
  g_autofree char *total_text = nf_format_count (total);
  /* Translators: such as "Guesses: 12 of 3,731". */
  g_autofree char *name = g_strdup_printf (_ ("%s: %s of %s"), counted, count_text, total_text);

  gtk_label_set_text (label, count_text);
  gtk_widget_set_tooltip_text (group, name);
  nf_accessible_set_name (group, name);
}

static void
update (NfCounters *self)
{
  static const NfCounts none;
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfSummary *summary = nf_playback_get_summary (workspace->playback);
  const NfCounts *totals = summary != NULL ? &summary->counts : &none;
  const NfCounts *counts = summary == NULL || workspace->playback->following
                               ? totals
                               : &nf_playback_get_frame (workspace->playback)->counts;
  const guint64 largest = MAX (totals->deductions, totals->guesses);

  show_count (self->deductions, _ ("Deductions"), counts->deductions, totals->deductions);
  show_count (self->guesses, _ ("Guesses"), counts->guesses, totals->guesses);
  show_count (self->backtracks, _ ("Backtracks"), counts->backtracks, totals->backtracks);
  nf_widget_set_css_class (self->row, "billions", largest >= 1000000000);
}

static void
nf_counters_bind (NfCounters *self, NfWorkspace *workspace)
{
  nf_bind_inverse (workspace, "veiled", self, "visible");
  nf_observe (workspace->playback, "progressed", update, self);
  nf_observe (workspace, "scene-changed", update, self);
  update (self);
}

static void
nf_counters_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfCounters, row);
  gtk_widget_class_bind_template_child (klass, NfCounters, deductions);
  gtk_widget_class_bind_template_child (klass, NfCounters, guesses);
  gtk_widget_class_bind_template_child (klass, NfCounters, backtracks);
}
