#include "app/compare/collection-comparison-view.h"

#include "app/compare/collection-comparison-list.h"
#include "app/compare/comparison-table.h"
#include "app/compare/export-bar.h"
#include "app/compare/lineup-menu.h"
#include "app/model/base/job.h"
#include "app/widgets/scroller.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum
{
  POLL_MS = 200
};

struct _NfCollectionComparisonView
{
  NfView parent_instance;
  GtkStack *states;
  AdwStatusPage *status;
  GtkWidget *start_button;
  GtkLabel *count;
  GtkProgressBar *progress;
  GtkButton *toggle_button;
  GtkWidget *results;
  GtkLabel *finding;
  NfComparisonTable *table;
  GtkLabel *list_title;
  NfCollectionComparisonList *list;
  GtkLabel *note;
  NfExportBar *export_bar;

  NfCollection *collection; /* (nullable) that @comparison is of */
  NfCollectionComparison *comparison;
  GCancellable *job;
  guint timer;
  GCancellable *spread_job;
  NfSpreads spreads;
};

NF_DEFINE_VIEW (NfCollectionComparisonView, nf_collection_comparison_view,
                "collection-comparison-view.ui")

typedef struct
{
  NfCollection *collection;
  NfCollectionComparison *comparison;
  NfSpreads spreads;
} ComparisonRequest;

static void
request_free (gpointer data)
{
  ComparisonRequest *request = data;

  nf_collection_unref (request->collection);
  nf_collection_comparison_unref (request->comparison);
  g_free (request);
}

static gboolean
get_puzzle (guint index, NfPuzzle *puzzle, gpointer collection)
{
  g_auto (NfEntry) entry = { 0 };

  nf_collection_get_entry (collection, index, &entry);
  *puzzle = entry.game.puzzle;
  return entry.problem == NULL;
}

static gpointer
compare_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  const ComparisonRequest *request = data;

  nf_collection_comparison_execute (request->comparison, get_puzzle, request->collection,
                                    cancellable);
  return data;
}

static NfLoader *
get_loader (NfCollectionComparisonView *self)
{
  return nf_origin_get_collection (nf_document_get_origin (nf_view_get_document (self)));
}

static char *
make_note (const NfCollectionComparisonStatus *status)
{
  g_autofree char *limit = nf_format_count (NF_DEFAULT_MAX_STEPS);
  g_autofree char *unreadable = nf_format_count (status->unreadable);
  g_autofree char *listed = nf_format_count (NF_COLLECTION_COMPARISON_MAX_ROWS);
  GString *note = g_string_new (NULL);

  g_string_printf (note, _ ("A run is stopped after %s steps."), limit);
  if (status->unreadable > 0)
    {
      g_string_append_c (note, '\n');
      g_string_append_printf (note,
                              ngettext ("%s record cannot be read, and is left out.",
                                        "%s records cannot be read, and are left out.",
                                        status->unreadable),
                              unreadable);
    }
  if (status->n_puzzles > NF_COLLECTION_COMPARISON_MAX_ROWS)
    {
      g_string_append_c (note, '\n');
      g_string_append_printf (
          note, _ ("The first %s puzzles are listed; the totals count them all."), listed);
    }
  return g_string_free (note, FALSE);
}

static void
show_progress (NfCollectionComparisonView *self, const NfCollectionComparisonStatus *status)
{
  const guint readable = status->n_puzzles - status->unreadable;
  g_autofree char *compared = nf_format_count (status->compared);
  g_autofree char *total = nf_format_count (readable);
  const gboolean was_cancelled = self->job == NULL && status->totals.is_partial;
  g_autofree char *count =
      was_cancelled
          ? g_strdup_printf (ngettext ("Partial: cancelled after %s of %s puzzle",
                                       "Partial: cancelled after %s of %s puzzles", readable),
                             compared, total)
          : g_strdup_printf (
              ngettext ("Compared %s of %s puzzle", "Compared %s of %s puzzles", readable),
              compared, total);

  gtk_label_set_text (self->count, count);
  nf_widget_set_css_class (self->count, "warning", was_cancelled);
  gtk_progress_bar_set_fraction (self->progress,
                                 readable > 0 ? (double) status->compared / readable : 1);
  gtk_button_set_label (self->toggle_button,
                        self->job != NULL ? _ ("Cancel") : _ ("Compare Again"));
  nf_accessible_name_controls (GTK_WIDGET (self->toggle_button));
}

static void
show_comparison (NfCollectionComparisonView *self)
{
  static const char *const list_titles[NF_METRICS] = {
    [NF_METRIC_DEDUCTIONS] = N_ ("Deductions for Each Puzzle"),
    [NF_METRIC_GUESSES] = N_ ("Guesses for Each Puzzle"),
    [NF_METRIC_BACKTRACKS] = N_ ("Backtracks for Each Puzzle"),
    [NF_METRIC_TIME] = N_ ("Time for Each Puzzle"),
  };

  if (self->comparison == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const NfCollectionComparisonStatus status =
      nf_collection_comparison_get_status (self->comparison);
  const NfMetric metric = nf_comparison_table_get_chart (self->table)->metric;
  g_autofree char *finding = self->job != NULL ? g_strdup (_ ("Comparing the strategies…"))
                                               : nf_comparison_finding (&status.totals);
  g_autofree char *note = make_note (&status);

  show_progress (self, &status);
  gtk_widget_set_visible (self->results, status.compared > 0);
  gtk_label_set_text (self->finding, finding);
  nf_widget_set_css_class (self->finding, "dim-label", self->job != NULL);
  nf_comparison_table_show (self->table, &status.totals, status.stopped,
                            self->job == NULL && self->spread_job == NULL ? &self->spreads : NULL);
  gtk_label_set_text (self->list_title, _ (list_titles[metric]));
  nf_collection_comparison_list_update (self->list, metric);
  gtk_label_set_text (self->note, note);
}

static gboolean
poll_cb (gpointer self)
{
  show_comparison (self);
  return G_SOURCE_CONTINUE;
}

static void
halt (NfCollectionComparisonView *self)
{
  nf_job_cancel (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
drop_comparison (NfCollectionComparisonView *self)
{
  halt (self);
  nf_job_cancel (&self->spread_job);
  g_clear_pointer (&self->comparison, nf_collection_comparison_unref);
  g_clear_pointer (&self->collection, nf_collection_unref);
}

static ComparisonRequest *
request_new (NfCollectionComparisonView *self)
{
  ComparisonRequest *request = g_new0 (ComparisonRequest, 1);

  request->collection = nf_collection_ref (self->collection);
  request->comparison = nf_collection_comparison_ref (self->comparison);
  return request;
}

static gpointer
find_spreads_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  ComparisonRequest *request = data;
  const int count = nf_collection_comparison_get_status (request->comparison).totals.lineup.count;

  for (int row = 0; row < count; row++)
    for (NfMetric metric = 0; metric < NF_METRICS; metric++)
      request->spreads.of[row][metric] =
          nf_collection_comparison_get_spread (request->comparison, row, metric);
  return data;
}

static void
spreads_found_cb (gpointer owner, gpointer data, const GError *error)
{
  NfCollectionComparisonView *self = owner;

  self->spreads = ((const ComparisonRequest *) data)->spreads;
  show_comparison (self);
}

static void
compared_cb (gpointer owner, gpointer data, const GError *error)
{
  static const NfJob job = { find_spreads_in_thread, spreads_found_cb, request_free, NULL };
  NfCollectionComparisonView *self = owner;

  halt (self);
  nf_job_start (&job, self, request_new (self), &self->spread_job);
  show_comparison (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    nf_accessible_announce (self, gtk_label_get_text (self->count));
}

static void
start_comparison (NfCollectionComparisonView *self)
{
  static const NfJob job = { compare_in_thread, compared_cb, request_free, NULL };
  const NfLineup lineup = nf_settings_get_lineup (nf_view_get_workspace (self)->settings);

  drop_comparison (self);
  self->collection = nf_collection_ref (get_loader (self)->collection);
  self->comparison = nf_collection_comparison_new (
      &lineup, nf_collection_get_status (self->collection).records, NF_DEFAULT_MAX_STEPS);
  self->timer = g_timeout_add (POLL_MS, poll_cb, self);
  nf_job_start (&job, self, request_new (self), &self->job);

  nf_collection_comparison_list_set_comparison (self->list, self->comparison, get_loader (self));
  nf_export_bar_set_source (self->export_bar, self->table, self->comparison);
  nf_stack_show_only (self->states, "comparison");
  show_comparison (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->toggle_button));
}

gboolean
nf_collection_comparison_view_cancel (NfCollectionComparisonView *self)
{
  if (self->job == NULL)
    return FALSE;
  compared_cb (self, NULL, NULL);
  return TRUE;
}

static void
toggle_clicked_cb (NfCollectionComparisonView *self)
{
  if (!nf_collection_comparison_view_cancel (self))
    start_comparison (self);
}

static void
show_invitation (NfCollectionComparisonView *self, NfLoader *loader)
{
  const guint records = nf_collection_get_status (loader->collection).records;
  g_autofree char *count = nf_format_count (records);
  g_autofree char *invitation =
      g_strdup_printf (ngettext ("Run the strategies on %s puzzle.",
                                 "Run the strategies on each of the %s puzzles.", records),
                       count);

  adw_status_page_set_description (self->status, nf_loader_is_loading (loader)
                                                     ? _ ("The collection is still loading.")
                                                     : invitation);
  gtk_widget_set_sensitive (self->start_button, !nf_loader_is_loading (loader));
  nf_stack_show_only (self->states, "status");
}

/* Moving to another puzzle of the same collection leaves the comparison alone. */
static void
document_changed_cb (NfCollectionComparisonView *self)
{
  NfLoader *loader = get_loader (self);

  if (self->comparison != NULL && (loader == NULL || loader->collection != self->collection))
    {
      drop_comparison (self);
      nf_collection_comparison_list_set_comparison (self->list, NULL, NULL);
      nf_export_bar_set_source (self->export_bar, self->table, NULL);
    }
  if (self->comparison != NULL || loader == NULL)
    return;
  show_invitation (self, loader);
  /* Those were opened for nothing else. */
  if (loader->is_of_several_files && !nf_loader_is_loading (loader))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "compare.show-collection", NULL);
      start_comparison (self);
    }
}

static void
nf_collection_comparison_view_bind (NfCollectionComparisonView *self, NfWorkspace *workspace)
{
  nf_observe (workspace->document, "changed", document_changed_cb, self);
  nf_observe (self, "map", show_comparison, self);
  document_changed_cb (self);
}

static void
nf_collection_comparison_view_dispose (GObject *object)
{
  drop_comparison (NF_COLLECTION_COMPARISON_VIEW (object));
  G_OBJECT_CLASS (nf_collection_comparison_view_parent_class)->dispose (object);
}

static void
nf_collection_comparison_view_set_up_class (GtkWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_collection_comparison_view_dispose;
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, states);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, status);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, start_button);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, count);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, progress);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, toggle_button);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, results);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, finding);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, table);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, list_title);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, list);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, note);
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonView, export_bar);
  gtk_widget_class_bind_template_callback (klass, start_comparison);
  gtk_widget_class_bind_template_callback (klass, toggle_clicked_cb);
  gtk_widget_class_bind_template_callback (klass, show_comparison);
  gtk_widget_class_bind_template_callback (klass, nf_scroller_pass_keys);
}
