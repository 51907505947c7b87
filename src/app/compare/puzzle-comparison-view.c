/* The strategies compared on the puzzle in the window. They run only while the view is shown. */
#include "app/compare/comparison-table.h"
#include "app/compare/export-bar.h"
#include "app/compare/lineup-menu.h"
#include "app/model/base/job.h"
#include "app/widgets/scroller.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "compare/puzzle-comparison.h"

#include <glib/gi18n.h>

enum
{
  POLL_MS = 80,
  /* So that typing a puzzle does not start a comparison at every key. */
  SETTLE_MS = 250
};

G_DECLARE_FINAL_TYPE (NfPuzzleComparisonView, nf_puzzle_comparison_view, NF, PUZZLE_COMPARISON_VIEW,
                      NfView)

struct _NfPuzzleComparisonView
{
  NfView parent_instance;
  GtkStack *states;
  AdwStatusPage *status;
  GtkLabel *finding;
  GtkWidget *again_button;
  NfComparisonTable *table;
  NfExportBar *export_bar;

  NfPuzzleComparison *comparison; /* (nullable) of the present puzzle */
  GCancellable *job;
  guint timer; /* starts the comparison, and then polls it */
};

NF_DEFINE_VIEW (NfPuzzleComparisonView, nf_puzzle_comparison_view, "puzzle-comparison-view.ui")

static gboolean
has_stopped_run (const NfComparison *comparison)
{
  for (int row = 0; row < comparison->lineup.count; row++)
    if (comparison->of[row].result == NF_RESULT_STOPPED)
      return TRUE;
  return FALSE;
}

static void
show_figures (NfPuzzleComparisonView *self)
{
  const NfComparison table = self->comparison != NULL
                                 ? nf_puzzle_comparison_get_comparison (self->comparison)
                                 : (NfComparison){ .lineup = nf_settings_get_lineup (
                                                       nf_view_get_workspace (self)->settings) };
  const gboolean is_running = nf_comparison_is_running (&table);
  g_autofree char *finding =
      is_running ? g_strdup (_ ("Comparing the strategies…")) : nf_comparison_finding (&table);

  gtk_label_set_text (self->finding, finding);
  nf_widget_set_css_class (self->finding, "dim-label", is_running);
  gtk_widget_set_visible (self->again_button, !is_running && has_stopped_run (&table));
  nf_comparison_table_show (self->table, &table, NULL, NULL);
}

static void
drop_comparison (NfPuzzleComparisonView *self)
{
  nf_job_cancel (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->comparison, nf_puzzle_comparison_unref);
}

static gpointer
compare_in_thread (gpointer comparison, GCancellable *cancellable, GError **error)
{
  nf_puzzle_comparison_execute (comparison, cancellable);
  return comparison;
}

static void
compared_cb (gpointer owner, gpointer comparison, const GError *error)
{
  NfPuzzleComparisonView *self = owner;

  g_clear_handle_id (&self->timer, g_source_remove);
  show_figures (self);
  nf_accessible_announce (self->table, gtk_label_get_text (self->finding));
}

static gboolean
poll_cb (gpointer self)
{
  show_figures (self);
  return G_SOURCE_CONTINUE;
}

static void
start_comparison (NfPuzzleComparisonView *self)
{
  static const NfJob job = { compare_in_thread, compared_cb,
                             (GDestroyNotify) nf_puzzle_comparison_unref, NULL };
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfLineup lineup = nf_settings_get_lineup (workspace->settings);

  drop_comparison (self);
  self->comparison =
      nf_puzzle_comparison_new (nf_document_get_puzzle (workspace->document), &lineup);
  self->timer = g_timeout_add (POLL_MS, poll_cb, self);
  nf_job_start (&job, self, nf_puzzle_comparison_ref (self->comparison), &self->job);
  show_figures (self);
}

/* Starting takes the timer over. */
static gboolean
settled_cb (gpointer self)
{
  start_comparison (self);
  return G_SOURCE_REMOVE;
}

/* Shows the table, or else why there is nothing to compare. */
static gboolean
check_puzzle (NfPuzzleComparisonView *self)
{
  NfDocument *document = nf_view_get_document (self);
  const gboolean is_empty = nf_document_is_empty (document);
  const gboolean clashes =
      !nf_cells_is_empty (nf_grid_clashing_cells (&nf_document_get_puzzle (document)->clues));

  adw_status_page_set_description (
      self->status, clashes ? _ ("Some clues repeat, so no strategy can start.")
                            : _ ("Type or open a puzzle, and the strategies will run on it."));
  nf_stack_show_only (self->states, is_empty || clashes ? "status" : "table");
  return !is_empty && !clashes;
}

static void
document_changed_cb (NfPuzzleComparisonView *self, NfChanges changes)
{
  if ((changes & NF_CHANGED_PUZZLE) == 0)
    return;
  drop_comparison (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && check_puzzle (self))
    {
      self->timer = g_timeout_add (SETTLE_MS, settled_cb, self);
      show_figures (self);
    }
}

static void
map_cb (NfPuzzleComparisonView *self)
{
  if (check_puzzle (self) && self->comparison == NULL)
    start_comparison (self);
}

static void
lineup_changed_cb (NfPuzzleComparisonView *self)
{
  drop_comparison (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    map_cb (self);
}

/* A comparison has no step limit, so one that nobody sees could keep every core busy for years. */
static void
unmap_cb (NfPuzzleComparisonView *self)
{
  if (self->timer != 0)
    drop_comparison (self);
}

static void
stop_row (GtkWidget *widget, const char *action, GVariant *row)
{
  NfPuzzleComparison *comparison = NF_PUZZLE_COMPARISON_VIEW (widget)->comparison;

  if (comparison != NULL)
    nf_puzzle_comparison_stop (comparison, g_variant_get_int32 (row));
}

static void
nf_puzzle_comparison_view_bind (NfPuzzleComparisonView *self, NfWorkspace *workspace)
{
  nf_export_bar_set_source (self->export_bar, self->table, NULL);
  nf_observe (workspace->document, "changed", document_changed_cb, self);
  nf_observe (workspace->settings, "changed::" NF_LINEUP_KEY, lineup_changed_cb, self);
  nf_observe (self, "map", map_cb, self);
  nf_observe (self, "unmap", unmap_cb, self);
}

static void
nf_puzzle_comparison_view_dispose (GObject *object)
{
  drop_comparison (NF_PUZZLE_COMPARISON_VIEW (object));
  G_OBJECT_CLASS (nf_puzzle_comparison_view_parent_class)->dispose (object);
}

static void
nf_puzzle_comparison_view_set_up_class (GtkWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_puzzle_comparison_view_dispose;
  gtk_widget_class_bind_template_child (klass, NfPuzzleComparisonView, states);
  gtk_widget_class_bind_template_child (klass, NfPuzzleComparisonView, status);
  gtk_widget_class_bind_template_child (klass, NfPuzzleComparisonView, finding);
  gtk_widget_class_bind_template_child (klass, NfPuzzleComparisonView, again_button);
  gtk_widget_class_bind_template_child (klass, NfPuzzleComparisonView, table);
  gtk_widget_class_bind_template_child (klass, NfPuzzleComparisonView, export_bar);
  gtk_widget_class_bind_template_callback (klass, start_comparison);
  gtk_widget_class_install_action (klass, "comparison.stop", "i", stop_row);
  gtk_widget_class_bind_template_callback (klass, nf_scroller_pass_keys);
}
