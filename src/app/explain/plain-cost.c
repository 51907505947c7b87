/* What plain backtracking takes on the puzzle, counted while this is in sight. */
#include "app/model/base/job.h"
#include "app/widgets/view.h"
#include "run/stream.h"
#include "words/tree-text.h"

#include <glib/gi18n.h>

/* A second or two: nobody has asked for this count. */
#define MAX_STEPS 200000000

typedef struct
{
  NfPuzzle puzzle;
  NfSummary summary;
} PlainCount;

G_DECLARE_FINAL_TYPE (NfPlainCost, nf_plain_cost, NF, PLAIN_COST, NfView)

struct _NfPlainCost
{
  NfView parent_instance;
  GtkLabel *label;
  GCancellable *job;
  gboolean is_known;
};

NF_DEFINE_VIEW (NfPlainCost, nf_plain_cost, "plain-cost.ui")

static gpointer
count_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  static const NfStreamOptions plain = { .strategy = NF_STRATEGY_BACKTRACKING,
                                         .max_steps = MAX_STEPS };
  PlainCount *count = data;

  count->summary = nf_stream_steps (&count->puzzle, &plain, NULL, NULL, NULL, cancellable);
  return data;
}

static void
counted_cb (gpointer owner, gpointer data, const GError *error)
{
  NfPlainCost *self = owner;
  const NfSummary *summary = &((const PlainCount *) data)->summary;
  g_autofree char *cost = summary->result == NF_RESULT_STOPPED
                              ? nf_describe_backtracks (summary->counts.backtracks)
                              : nf_describe_cost (summary->counts);
  /* Translators: such as “18 guesses, 6 backtracks”. */
  g_autofree char *text = g_strdup_printf (summary->result == NF_RESULT_STOPPED
                                               ? _ ("Plain backtracking takes more than %s.")
                                               : _ ("Plain backtracking takes %s."),
                                           cost);

  self->is_known = TRUE;
  gtk_label_set_text (self->label, text);
}

static void
count (NfPlainCost *self)
{
  static const NfJob job = { count_in_thread, counted_cb, g_free, NULL };
  const PlainCount request = { .puzzle = *nf_document_get_puzzle (nf_view_get_document (self)) };

  if (self->is_known || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_label_set_text (self->label, _ ("Counting what plain backtracking takes…"));
  nf_job_start (&job, self, g_memdup2 (&request, sizeof request), &self->job);
}

static void
stop (NfPlainCost *self)
{
  nf_job_cancel (&self->job);
}

static void
document_changed_cb (NfPlainCost *self, NfChanges changes)
{
  if ((changes & NF_CHANGED_PUZZLE) == 0)
    return;
  self->is_known = FALSE;
  count (self);
}

static void
nf_plain_cost_bind (NfPlainCost *self, NfWorkspace *workspace)
{
  nf_observe (workspace->document, "changed", document_changed_cb, self);
  nf_observe (self, "map", count, self);
  nf_observe (self, "unmap", stop, self);
}

static void
nf_plain_cost_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfPlainCost, label);
}
