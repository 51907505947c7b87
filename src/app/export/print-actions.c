/* “What to Print?” offers the puzzle, its solution, or steps of the walkthrough, whose length in
 * pages it shows. */
#include "app/export/print-actions.h"

#include "app/dialogs.h"
#include "app/export/page-setup.h"
#include "app/export/printer.h"
#include "app/export/worksheet-dialog.h"
#include "app/model/base/job.h"
#include "app/model/products/walkthrough.h"
#include "app/widgets/view.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfPrintOptions, nf_print_options, NF, PRINT_OPTIONS, NfView)

struct _NfPrintOptions
{
  NfView parent_instance;
  GtkCheckButton *solution;
  GtkCheckButton *walkthrough;
  GtkWidget *range;
  GtkSpinButton *first;
  GtkSpinButton *last;
  GtkLabel *length;

  NfExporter *exporter;
  NfRun *run; /* once the walkthrough has been measured */
  GCancellable *job;
};

NF_DEFINE_VIEW (NfPrintOptions, nf_print_options, "print-options.ui")

typedef struct
{
  NfExcerpt *excerpt;
  int pages;
} PageCount;

static void
page_count_free (gpointer data)
{
  PageCount *count = data;

  nf_excerpt_free (count->excerpt);
  g_free (count);
}

static const NfProduct *
get_product (NfPrintOptions *self)
{
  if (gtk_check_button_get_active (self->walkthrough))
    return nf_product_from_id ("walkthrough-pdf");
  return nf_product_from_id (gtk_check_button_get_active (self->solution) ? "solution-pdf"
                                                                          : "puzzle-pdf");
}

static NfExcerpt *
make_excerpt (NfPrintOptions *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  NfExcerpt *excerpt = nf_excerpt_new (workspace);

  nf_page_setup_get_size (workspace->settings, &excerpt->paper_width, &excerpt->paper_height);
  if (self->run != NULL)
    {
      g_clear_pointer (&excerpt->run, nf_run_unref);
      excerpt->run = nf_run_ref (self->run);
      excerpt->first_step = gtk_spin_button_get_value_as_int (self->first);
      excerpt->last_step = gtk_spin_button_get_value_as_int (self->last);
    }
  return excerpt;
}

static gpointer
count_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  PageCount *count = data;
  NfExcerpt *excerpt = count->excerpt;
  g_autoptr (NfBooklet) booklet = NULL;

  if (excerpt->run == NULL)
    excerpt->run = nf_excerpt_find_run (excerpt, NF_WALKTHROUGH_TEXT_STEPS, cancellable);
  booklet =
      nf_product_make_booklet (nf_product_from_id ("walkthrough-pdf"), excerpt, cancellable, NULL);
  if (!g_cancellable_is_cancelled (cancellable))
    count->pages = nf_booklet_paginate (booklet, excerpt->paper_width - 2 * NF_PAGE_MARGIN,
                                        excerpt->paper_height - 2 * NF_PAGE_MARGIN);
  return data;
}

static void
offer_range (NfPrintOptions *self, NfRun *run)
{
  const double steps = (double) MIN (nf_run_get_summary (run).steps, G_MAXINT);

  gtk_spin_button_set_range (self->first, 1, MAX (steps, 1));
  gtk_spin_button_set_range (self->last, 1, MAX (steps, 1));
  gtk_spin_button_set_value (self->last, MIN (steps, NF_WALKTHROUGH_PAPER_STEPS));
  gtk_widget_set_sensitive (self->range, steps > 1);
  self->run = nf_run_ref (run);
}

static void
counted_cb (gpointer owner, gpointer data, const GError *error)
{
  NfPrintOptions *self = owner;
  const PageCount *count = data;
  const NfSummary summary = nf_run_get_summary (count->excerpt->run);
  g_autofree char *steps = nf_format_count (summary.steps);
  g_autofree char *pages =
      g_strdup_printf (ngettext ("%d page", "%d pages", count->pages), count->pages);
  g_autofree char *text =
      g_strdup_printf (summary.result == NF_RESULT_STOPPED
                           /* Translators: such as “9 pages”, and a number of steps. */
                           ? _ ("%s. The run has more than %s steps.")
                           : ngettext ("%s. The run has %s step.", "%s. The run has %s steps.",
                                       nf_plural_for (summary.steps)),
                       pages, steps);

  if (self->run == NULL)
    offer_range (self, count->excerpt->run);
  gtk_label_set_text (self->length, text);
}

static void
count_pages (NfPrintOptions *self)
{
  static const NfJob job = { count_in_thread, counted_cb, page_count_free, NULL };

  if (!gtk_check_button_get_active (self->walkthrough))
    return;

  PageCount *count = g_new0 (PageCount, 1);

  count->excerpt = make_excerpt (self);
  gtk_label_set_text (self->length, _ ("Counting pages…"));
  nf_job_start (&job, self, count, &self->job);
}

/* The other end gives way, so that the range is neither empty nor longer than paper allows. */
static void
range_changed_cb (NfPrintOptions *self, GtkSpinButton *changed)
{
  const double first = gtk_spin_button_get_value (self->first);
  const double last = gtk_spin_button_get_value (self->last);
  const double reach = NF_WALKTHROUGH_PAPER_STEPS - 1;

  if (self->run == NULL)
    return;
  if (changed == self->first)
    gtk_spin_button_set_value (self->last, CLAMP (last, first, first + reach));
  else
    gtk_spin_button_set_value (self->first, CLAMP (first, last - reach, last));
  count_pages (self);
}

static void
nf_print_options_dispose (GObject *object)
{
  g_clear_pointer (&NF_PRINT_OPTIONS (object)->run, nf_run_unref);
  G_OBJECT_CLASS (nf_print_options_parent_class)->dispose (object);
}

static void
nf_print_options_set_up_class (GtkWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_print_options_dispose;
  gtk_widget_class_bind_template_child (klass, NfPrintOptions, solution);
  gtk_widget_class_bind_template_child (klass, NfPrintOptions, walkthrough);
  gtk_widget_class_bind_template_child (klass, NfPrintOptions, range);
  gtk_widget_class_bind_template_child (klass, NfPrintOptions, first);
  gtk_widget_class_bind_template_child (klass, NfPrintOptions, last);
  gtk_widget_class_bind_template_child (klass, NfPrintOptions, length);
  gtk_widget_class_bind_template_callback (klass, count_pages);
  gtk_widget_class_bind_template_callback (klass, range_changed_cb);
}

static void
nf_print_options_bind (NfPrintOptions *self, NfWorkspace *workspace)
{
}

static void
answered_cb (gpointer owner, const char *id)
{
  NfPrintOptions *options = owner;
  NfExporter *self = options->exporter;
  const NfProduct *product = get_product (options);

  if (g_str_equal (id, "cancel") || !nf_exporter_can_make (self, product))
    return;
  /* Enter may come straight after a number. */
  gtk_spin_button_update (options->first);
  gtk_spin_button_update (options->last);
  if (g_str_equal (id, "print"))
    nf_exporter_print (self, product, make_excerpt (options));
  else
    nf_exporter_export (self, product, make_excerpt (options));
}

static void
print_activated (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfExporter *self = data;
  NfPrintOptions *options = g_object_new (nf_print_options_get_type (), NULL);
  const NfQuestion question = {
    .heading = _("What to Print?"),
    .extra = GTK_WIDGET (options),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "pdf", .label = _("_Save as PDF…") },
      { .id = "print", .label = _("_Print…"), .appearance = ADW_RESPONSE_SUGGESTED },
    },
  };

  options->exporter = self;
  nf_view_bind_all (question.extra, self->workspace);
  nf_dialog_ask (self->window, &question, answered_cb, options);
}

static void
worksheets_activated (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfExporter *self = data;

  if (self->worksheets != NULL)
    gtk_window_destroy (self->worksheets);
  g_set_weak_pointer (&self->worksheets, nf_worksheet_dialog_new (self));
  gtk_window_present (self->worksheets);
}

void
nf_print_actions_add (GActionMap *map, NfExporter *exporter)
{
  static const GActionEntry entries[] = {
    { .name = "print", .activate = print_activated },
    { .name = "worksheets", .activate = worksheets_activated },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), exporter);
}
