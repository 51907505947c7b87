#include "app/compare/survey-view.h"

#include "app/compare/comparison-table.h"
#include "app/compare/export-bar.h"
#include "app/compare/survey-list.h"
#include "app/model/job.h"
#include "app/search/scroller.h"
#include "app/widgets.h"
#include "explain/numbers.h"

#include <glib/gi18n.h>

enum
{
  POLL_MS = 200
};

struct _NfSurveyView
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
  NfSurveyList *list;
  GtkLabel *note;
  NfExportBar *export_bar;

  NfCollection *collection; /* (nullable) that @survey is of */
  NfSurvey *survey;
  GCancellable *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE (NfSurveyView, nf_survey_view, NF_TYPE_VIEW)

typedef struct
{
  NfCollection *collection;
  NfSurvey *survey;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  nf_collection_unref (request->collection);
  nf_survey_unref (request->survey);
  g_free (request);
}

static gboolean
get_puzzle (guint index, NfPuzzle *puzzle, gpointer collection)
{
  g_auto (NfEntry) entry = { 0 };

  nf_collection_get_entry (collection, index, &entry);
  *puzzle = entry.puzzle;
  return entry.problem == NULL;
}

static GError *
survey_in_thread (gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  nf_survey_execute (request->survey, get_puzzle, request->collection, cancellable);
  return NULL;
}

static NfSource *
get_source (NfSurveyView *self)
{
  return nf_document_get_collection_source (nf_view_get_workspace (self)->document);
}

static char *
make_note (const NfSurveyStatus *status)
{
  g_autofree char *limit = nf_format_count (NF_DEFAULT_MAX_STEPS);
  g_autofree char *unreadable = nf_format_count (status->unreadable);
  g_autofree char *listed = nf_format_count (NF_SURVEY_MAX_ROWS);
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
  if (status->n_puzzles > NF_SURVEY_MAX_ROWS)
    {
      g_string_append_c (note, '\n');
      g_string_append_printf (
          note, _ ("The first %s puzzles are listed; the totals count them all."), listed);
    }
  return g_string_free (note, FALSE);
}

static void
show_progress (NfSurveyView *self, const NfSurveyStatus *status)
{
  const guint readable = status->n_puzzles - status->unreadable;
  g_autofree char *compared = nf_format_count (status->compared);
  g_autofree char *total = nf_format_count (readable);
  g_autofree char *count =
      g_strdup_printf (ngettext ("Compared %s of %s puzzle", "Compared %s of %s puzzles", readable),
                       compared, total);

  gtk_label_set_text (self->count, count);
  gtk_progress_bar_set_fraction (self->progress,
                                 readable > 0 ? (double) status->compared / readable : 1);
  gtk_button_set_label (self->toggle_button,
                        self->job != NULL ? _ ("Cancel") : _ ("Compare Again"));
  nf_accessible_name_controls (GTK_WIDGET (self->toggle_button));
}

static void
show_survey (NfSurveyView *self)
{
  static const char *const list_titles[NF_METRICS] = {
    [NF_METRIC_DEDUCTIONS] = N_ ("Deductions for Each Puzzle"),
    [NF_METRIC_GUESSES] = N_ ("Guesses for Each Puzzle"),
    [NF_METRIC_BACKTRACKS] = N_ ("Backtracks for Each Puzzle"),
    [NF_METRIC_TIME] = N_ ("Time for Each Puzzle"),
  };

  if (self->survey == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const NfSurveyStatus status = nf_survey_get_status (self->survey);
  const NfMetric metric = nf_comparison_table_get_metric (self->table);
  g_autofree char *finding = self->job != NULL ? g_strdup (_ ("Comparing the strategies…"))
                                               : nf_comparison_finding (&status.totals);
  g_autofree char *note = make_note (&status);

  show_progress (self, &status);
  gtk_widget_set_visible (self->results, status.compared > 0);
  gtk_label_set_text (self->finding, finding);
  nf_widget_set_css_class (self->finding, "dim-label", self->job != NULL);
  nf_comparison_table_show (self->table, &status.totals, status.stopped);
  gtk_label_set_text (self->list_title, _ (list_titles[metric]));
  nf_survey_list_update (self->list, metric);
  gtk_label_set_text (self->note, note);
}

static gboolean
poll_cb (gpointer self)
{
  show_survey (self);
  return G_SOURCE_CONTINUE;
}

static void
halt (NfSurveyView *self)
{
  nf_job_cancel (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
drop_survey (NfSurveyView *self)
{
  halt (self);
  g_clear_pointer (&self->survey, nf_survey_unref);
  g_clear_pointer (&self->collection, nf_collection_unref);
}

static void
surveyed_cb (gpointer owner, gpointer data, const GError *error)
{
  halt (owner);
  show_survey (owner);
}

static void
start_survey (NfSurveyView *self)
{
  static const NfJob job = { .work = survey_in_thread, .done = surveyed_cb, .free = request_free };
  Request *request = g_new (Request, 1);

  drop_survey (self);
  self->collection = nf_collection_ref (nf_source_get_collection (get_source (self)));
  self->survey =
      nf_survey_new (nf_collection_get_status (self->collection).records, NF_DEFAULT_MAX_STEPS);
  self->timer = g_timeout_add (POLL_MS, poll_cb, self);
  *request = (Request){ nf_collection_ref (self->collection), nf_survey_ref (self->survey) };
  nf_job_start (&job, self, request, &self->job);

  nf_survey_list_set_survey (self->list, self->survey, get_source (self));
  nf_export_bar_set_survey (self->export_bar, self->survey);
  nf_stack_show_only (self->states, "survey");
  show_survey (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->toggle_button));
}

static void
toggle_clicked_cb (NfSurveyView *self)
{
  if (self->job != NULL)
    surveyed_cb (self, NULL, NULL);
  else
    start_survey (self);
}

static void
show_invitation (NfSurveyView *self, NfSource *source)
{
  const guint records = nf_collection_get_status (nf_source_get_collection (source)).records;
  g_autofree char *count = nf_format_count (records);
  g_autofree char *invitation =
      g_strdup_printf (ngettext ("Run all five strategies on %s puzzle.",
                                 "Run all five strategies on each of the %s puzzles.", records),
                       count);

  adw_status_page_set_description (self->status, nf_source_is_loading (source)
                                                     ? _ ("The collection is still loading.")
                                                     : invitation);
  gtk_widget_set_sensitive (self->start_button, !nf_source_is_loading (source));
  nf_stack_show_only (self->states, "status");
}

/* Moving to another puzzle of the same collection leaves the survey alone. */
static void
document_changed_cb (NfSurveyView *self)
{
  NfSource *source = get_source (self);

  if (self->survey != NULL
      && (source == NULL || nf_source_get_collection (source) != self->collection))
    {
      drop_survey (self);
      nf_survey_list_set_survey (self->list, NULL, NULL);
      nf_export_bar_set_survey (self->export_bar, NULL);
    }
  if (self->survey == NULL && source != NULL)
    show_invitation (self, source);
}

static void
nf_survey_view_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->document, "changed", document_changed_cb, view);
  nf_observe (view, "map", show_survey, view);
  document_changed_cb (NF_SURVEY_VIEW (view));
}

static void
nf_survey_view_dispose (GObject *object)
{
  drop_survey (NF_SURVEY_VIEW (object));
  G_OBJECT_CLASS (nf_survey_view_parent_class)->dispose (object);
}

static void
nf_survey_view_class_init (NfSurveyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_survey_view_dispose;
  NF_VIEW_CLASS (klass)->bind = nf_survey_view_bind;
  g_type_ensure (NF_TYPE_COMPARISON_TABLE);
  g_type_ensure (NF_TYPE_EXPORT_BAR);
  g_type_ensure (NF_TYPE_SURVEY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("survey-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, states);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, status);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, start_button);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, count);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, progress);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, toggle_button);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, results);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, finding);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, table);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, list_title);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, list);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, note);
  gtk_widget_class_bind_template_child (widget_class, NfSurveyView, export_bar);
  gtk_widget_class_bind_template_callback (widget_class, start_survey);
  gtk_widget_class_bind_template_callback (widget_class, toggle_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_survey);
  gtk_widget_class_bind_template_callback (widget_class, nf_scroller_pass_keys);
}

static void
nf_survey_view_init (NfSurveyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
