#include "app/export/worksheet-dialog.h"

#include "app/dialogs.h"
#include "app/export/page-setup.h"
#include "app/export/printer.h"
#include "app/model/base/job.h"
#include "app/model/products/worksheets.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "generate/generate.h"
#include "words/names.h"

#include <glib/gi18n.h>

/* The choices of puzzles that follow the levels. */
enum
{
  CHOICE_TECHNIQUE = NF_LEVEL_EXTREME + 1,
  CHOICE_SEARCHES,
  CHOICE_COLLECTION,
};

enum
{
  WIDTH = 440,
  HEIGHT = 640,
  PROGRESS_MS = 100
};

/* In the order of their rows' items. */
static const guint per_page_choices[] = { 1, 2, 4, 6 };
static const char *const paper_names[] = { GTK_PAPER_NAME_A4, GTK_PAPER_NAME_LETTER };

typedef struct
{
  NfWorksheetSource source;
  const char *action; /* that asked for it */
  int done;           /* atomic */
  GArray *puzzles;
} Gathering;

struct _NfWorksheetDialog
{
  AdwWindow parent_instance;
  AdwComboRow *kind_row;
  AdwComboRow *technique_row;
  GtkWidget *first_row;
  GtkSpinButton *first;
  GtkSpinButton *count;
  AdwComboRow *per_page_row;
  AdwComboRow *paper_row;
  GtkEditable *title_row;
  GtkSwitch *name_line;
  GtkSwitch *answers;
  GtkLabel *summary;
  GtkStack *footer;
  GtkProgressBar *progress;

  GSettings *settings;
  NfExporter *exporter;
  NfCollection *collection; /* (nullable) */
  guint64 seed;

  GCancellable *job;
  Gathering *gathering; /* the job's */
  guint progress_id;
};

G_DEFINE_FINAL_TYPE (NfWorksheetDialog, nf_worksheet_dialog, ADW_TYPE_WINDOW)

static NfTechnique
technique_at (guint position)
{
  NF_FOR_EACH_TECHNIQUE (technique, nf_rating_techniques ())
    if (position-- == 0)
      return technique;
  return NF_TECHNIQUE_NONE;
}

static NfWorksheetSource
get_source (NfWorksheetDialog *self)
{
  const guint choice = adw_combo_row_get_selected (self->kind_row);
  NfWorksheetSource source = { .count = gtk_spin_button_get_value_as_int (self->count),
                               .seed = self->seed,
                               .are_searches = choice == CHOICE_SEARCHES };

  if (choice == CHOICE_COLLECTION)
    {
      source.collection = self->collection;
      source.first = gtk_spin_button_get_value_as_int (self->first) - 1;
      source.count =
          MIN (source.count, nf_collection_get_status (self->collection).records - source.first);
    }
  else if (choice == CHOICE_TECHNIQUE)
    source.spec = nf_puzzle_spec_for_technique (
        technique_at (adw_combo_row_get_selected (self->technique_row)));
  else
    source.spec = nf_puzzle_spec_for_level (source.are_searches ? NF_LEVEL_EASY : choice);
  return source;
}

static NfWorksheetLayout
get_layout (NfWorksheetDialog *self)
{
  return (NfWorksheetLayout){
    .per_page = per_page_choices[adw_combo_row_get_selected (self->per_page_row)],
    .title = gtk_editable_get_text (self->title_row),
    .has_name_line = gtk_switch_get_active (self->name_line),
    .has_answers = gtk_switch_get_active (self->answers),
  };
}

static void
update (NfWorksheetDialog *self)
{
  if (self->settings == NULL)
    return;

  const guint choice = adw_combo_row_get_selected (self->kind_row);
  const NfWorksheetLayout layout = get_layout (self);
  const NfWorksheetSource source = get_source (self);
  const int pages = nf_worksheets_count_pages (&source, &layout);
  g_autofree char *text = g_strdup_printf (ngettext ("%d page", "%d pages", pages), pages);

  gtk_widget_set_visible (GTK_WIDGET (self->technique_row), choice == CHOICE_TECHNIQUE);
  gtk_widget_set_visible (self->first_row, choice == CHOICE_COLLECTION);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "worksheets.save-collection",
                                 choice != CHOICE_COLLECTION);
  gtk_label_set_text (self->summary, text);
}

/* Also remembers the layout and the paper, on which printing and PDF files then draw. */
static NfBooklet *
lay_out (NfWorksheetDialog *self, const GArray *puzzles)
{
  const NfWorksheetLayout layout = get_layout (self);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *paper =
      gtk_paper_size_new (paper_names[adw_combo_row_get_selected (self->paper_row)]);

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_paper_size_free (paper);
  nf_page_setup_store (self->settings, setup);
  g_settings_set_uint (self->settings, "worksheet-per-page", layout.per_page);
  return nf_worksheets_lay_out (puzzles, &layout);
}

static void
use_set (NfWorksheetDialog *self, const char *action, const GArray *puzzles)
{
  g_autoptr (GBytes) lines = nf_worksheets_to_collection (puzzles);

  if (g_str_equal (action, "worksheets.print"))
    nf_exporter_print_booklet (self->exporter, lay_out (self, puzzles));
  else if (g_str_equal (action, "worksheets.save-pdf"))
    /* Translators: a file's name. */
    nf_exporter_export_booklet (self->exporter, _ ("worksheets.pdf"), lay_out (self, puzzles));
  else
    /* Translators: a file's name. */
    nf_exporter_export_bytes (self->exporter, _ ("Save as Collection"), _ ("puzzles.sdm"), lines);
}

static void
gathering_free (gpointer data)
{
  Gathering *gathering = data;

  g_clear_pointer (&gathering->source.collection, nf_collection_unref);
  g_clear_pointer (&gathering->puzzles, g_array_unref);
  g_free (gathering);
}

static gpointer
gather_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Gathering *gathering = data;

  gathering->puzzles =
      nf_worksheets_gather (&gathering->source, &gathering->done, cancellable, error);
  return data;
}

static void
stop (NfWorksheetDialog *self)
{
  g_clear_handle_id (&self->progress_id, g_source_remove);
  nf_job_cancel (&self->job);
  nf_stack_show_only (self->footer, "buttons");
}

static void
gathered_cb (gpointer owner, gpointer data, const GError *error)
{
  NfWorksheetDialog *self = owner;
  const Gathering *gathering = data;

  stop (self);
  if (error != NULL)
    {
      nf_dialog_show_error (self, _ ("Could Not Make the Worksheets"), error->message);
      return;
    }

  const guint lost = gathering->source.count - gathering->puzzles->len;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u puzzle cannot be read, and is left out",
                                 "%u puzzles cannot be read, and are left out", lost),
                       lost);

  if (lost > 0)
    gtk_label_set_text (self->summary, text);
  use_set (self, gathering->action, gathering->puzzles);
}

static gboolean
show_progress (gpointer data)
{
  NfWorksheetDialog *self = data;

  gtk_progress_bar_set_fraction (self->progress, (double) g_atomic_int_get (&self->gathering->done)
                                                     / self->gathering->source.count);
  nf_stack_show_only (self->footer, "progress");
  return G_SOURCE_CONTINUE;
}

static void
gather_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const NfJob job = { gather_in_thread, gathered_cb, gathering_free, NULL };
  NfWorksheetDialog *self = NF_WORKSHEET_DIALOG (widget);
  Gathering *gathering = g_new0 (Gathering, 1);

  gtk_spin_button_update (self->first);
  gtk_spin_button_update (self->count);
  gathering->source = get_source (self);
  if (gathering->source.collection != NULL)
    nf_collection_ref (gathering->source.collection);
  gathering->action = g_intern_string (action);
  stop (self);
  self->gathering = gathering;
  self->progress_id = g_timeout_add (PROGRESS_MS, show_progress, self);
  nf_job_start (&job, self, gathering, &self->job);
}

static void
offer_puzzles (NfWorksheetDialog *self, NfDocument *document)
{
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) techniques = gtk_string_list_new (NULL);
  NfLoader *loader = nf_origin_get_collection (nf_document_get_origin (document));

  for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_EXTREME; level++)
    gtk_string_list_append (kinds, nf_level_name (level));
  gtk_string_list_append (kinds, _ ("By Technique"));
  gtk_string_list_append (kinds, _ ("Searches to Trace"));
  NF_FOR_EACH_TECHNIQUE (technique, nf_rating_techniques ())
    gtk_string_list_append (techniques, nf_technique_name (technique));

  if (loader != NULL)
    {
      self->collection = nf_collection_ref (loader->collection);
      gtk_string_list_append (kinds, _ ("The Open Collection"));
      gtk_spin_button_set_range (self->first, 1,
                                 nf_collection_get_status (self->collection).records);
      gtk_spin_button_set_value (self->first, nf_document_get_origin (document)->index + 1);
    }
  adw_combo_row_set_model (self->technique_row, G_LIST_MODEL (techniques));
  adw_combo_row_set_model (self->kind_row, G_LIST_MODEL (kinds));
  adw_combo_row_set_selected (self->kind_row, loader != NULL ? CHOICE_COLLECTION : NF_LEVEL_EASY);
}

static void
restore_layout (NfWorksheetDialog *self, GSettings *settings)
{
  g_autoptr (GtkPageSetup) setup = nf_page_setup_load (settings);
  const char *paper = gtk_paper_size_get_name (gtk_page_setup_get_paper_size (setup));

  for (guint i = 0; i < G_N_ELEMENTS (per_page_choices); i++)
    if (per_page_choices[i] == g_settings_get_uint (settings, "worksheet-per-page"))
      adw_combo_row_set_selected (self->per_page_row, i);
  adw_combo_row_set_selected (self->paper_row, g_strcmp0 (paper, GTK_PAPER_NAME_LETTER) == 0);
  g_settings_bind (settings, "worksheet-name-line", self->name_line, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "worksheet-answers", self->answers, "active", G_SETTINGS_BIND_DEFAULT);
}

GtkWindow *
nf_worksheet_dialog_new (NfExporter *exporter)
{
  GtkWindow *parent = exporter->window;
  const NfWorkspace *workspace = exporter->workspace;
  NfWorksheetDialog *self = g_object_new (NF_TYPE_WORKSHEET_DIALOG, "transient-for", parent, NULL);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (gtk_widget_get_width (GTK_WIDGET (parent)), WIDTH), HEIGHT);
  self->exporter = exporter;
  self->seed = nf_random_seed ();
  gtk_spin_button_set_range (self->count, 1, NF_WORKSHEET_MAX_PUZZLES);
  offer_puzzles (self, workspace->document);
  restore_layout (self, workspace->settings);
  self->settings = g_object_ref (workspace->settings);
  update (self);
  stop (self);
  nf_accessible_name_controls (GTK_WIDGET (self));
  return GTK_WINDOW (self);
}

static void
nf_worksheet_dialog_dispose (GObject *object)
{
  NfWorksheetDialog *self = NF_WORKSHEET_DIALOG (object);

  g_clear_handle_id (&self->progress_id, g_source_remove);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->collection, nf_collection_unref);
  G_OBJECT_CLASS (nf_worksheet_dialog_parent_class)->dispose (object);
}

static void
nf_worksheet_dialog_class_init (NfWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_worksheet_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NF_UI_RESOURCE ("worksheet-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, kind_row);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, technique_row);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, first);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, count);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, per_page_row);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, paper_row);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, name_line);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, answers);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, NfWorksheetDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_install_action (widget_class, "worksheets.print", NULL, gather_activated);
  gtk_widget_class_install_action (widget_class, "worksheets.save-pdf", NULL, gather_activated);
  gtk_widget_class_install_action (widget_class, "worksheets.save-collection", NULL,
                                   gather_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
nf_worksheet_dialog_init (NfWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
