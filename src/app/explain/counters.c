#include "app/explain/counters.h"

#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum
{
  WIDEST = 660
};

typedef enum
{
  DEDUCTIONS,
  GUESSES,
  BACKTRACKS,
  COUNTERS
} CounterKind;

typedef struct
{
  GtkWidget *box;
  GtkLabel *value;
} Counter;

struct _NfCounters
{
  NfView parent_instance;
  GtkBox *row;
  Counter counters[COUNTERS];
};

G_DEFINE_FINAL_TYPE (NfCounters, nf_counters, NF_TYPE_VIEW)

static const char *const counter_names[COUNTERS] = { N_ ("Deductions"), N_ ("Guesses"),
                                                     N_ ("Backtracks") };

static void
show_count (NfCounters *self, CounterKind kind, guint64 count, guint64 total)
{
  const Counter *counter = &self->counters[kind];
  g_autofree char *count_text = nf_format_count (count);
  g_autofree char *total_text = nf_format_count (total);
  /* Translators: such as "Guesses: 12 of 3,731". */
  g_autofree char *name =
      g_strdup_printf (_ ("%s: %s of %s"), _ (counter_names[kind]), count_text, total_text);

  gtk_label_set_text (counter->value, count_text);
  gtk_widget_set_tooltip_text (counter->box, name);
  nf_accessible_set_name (counter->box, name);
}

static void
update (NfCounters *self)
{
  static const NfCounts none;
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfSummary *summary = nf_playback_get_summary (workspace->playback);
  const NfCounts *totals = summary != NULL ? &summary->counts : &none;
  const NfCounts *counts = summary == NULL || nf_playback_is_following (workspace->playback)
                               ? totals
                               : &nf_playback_get_frame (workspace->playback)->counts;
  const guint64 largest = MAX (totals->deductions, totals->guesses);

  show_count (self, DEDUCTIONS, counts->deductions, totals->deductions);
  show_count (self, GUESSES, counts->guesses, totals->guesses);
  show_count (self, BACKTRACKS, counts->backtracks, totals->backtracks);
  nf_widget_set_css_class (self->row, "billions", largest >= 1000000000);
}

static GtkLabel *
add_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                    (const char *[]){ "numeric", css_class, NULL }, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
nf_counters_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->playback, "progressed", update, view);
  nf_observe (workspace, "scene-changed", update, view);
  update (NF_COUNTERS (view));
}

static void
nf_counters_class_init (NfCountersClass *klass)
{
  NF_VIEW_CLASS (klass)->bind = nf_counters_bind;
}

static void
nf_counters_init (NfCounters *self)
{
  self->row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 10, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "counters");
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (ADW_TYPE_CLAMP, "child", self->row, "maximum-size", WIDEST,
                                   "tightening-threshold", WIDEST, NULL));
  for (CounterKind kind = 0; kind < COUNTERS; kind++)
    {
      Counter *counter = &self->counters[kind];

      counter->box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
      counter->value = add_label (counter->box, "", "count");
      add_label (counter->box, _ (counter_names[kind]), "counted");
      gtk_box_append (self->row, counter->box);
    }
}
