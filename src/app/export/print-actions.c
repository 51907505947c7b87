#include "app/export/print-actions.h"

#include "app/dialogs.h"
#include "app/export/print-options.h"
#include "app/export/worksheet-dialog.h"

#include <glib/gi18n.h>

struct _NfPrintActions
{
  GObject parent_instance;
  GtkWindow *window;
  NfWorkspace *workspace;
  NfExporter *exporter;
  NfPrinter *printer;
  GtkWindow *worksheets; /* (nullable) weak */
};

G_DEFINE_FINAL_TYPE (NfPrintActions, nf_print_actions, G_TYPE_OBJECT)

static void
answered_cb (gpointer owner, const char *id, GtkWidget *extra)
{
  NfPrintActions *self = owner;
  NfPrintOptions *options = NF_PRINT_OPTIONS (extra);
  const NfProduct *product = nf_print_options_get_product (options);

  if (g_str_equal (id, "cancel") || !nf_exporter_can_make (self->exporter, product))
    return;
  if (g_str_equal (id, "print"))
    nf_printer_print (self->printer, product, nf_print_options_make_excerpt (options));
  else
    nf_exporter_export (self->exporter, product, nf_print_options_make_excerpt (options));
}

static void
print_activated (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfPrintActions *self = data;
  const NfQuestion question = {
    .heading = _("What to Print?"),
    .extra = nf_print_options_new (self->workspace),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "pdf", .label = _("_Save as PDF…") },
      { .id = "print", .label = _("_Print…"), .appearance = ADW_RESPONSE_SUGGESTED },
    },
    .default_answer = "print",
  };

  nf_dialog_ask (self->window, &question, answered_cb, self);
}

static void
close_worksheets (NfPrintActions *self)
{
  if (self->worksheets != NULL)
    gtk_window_destroy (self->worksheets);
  g_clear_weak_pointer (&self->worksheets);
}

static void
worksheets_activated (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfPrintActions *self = data;

  close_worksheets (self);
  g_set_weak_pointer (&self->worksheets, nf_worksheet_dialog_new (self->window, self->workspace,
                                                                  self->printer, self->exporter));
  gtk_window_present (self->worksheets);
}

NfPrintActions *
nf_print_actions_new (GtkWindow *window, NfWorkspace *workspace, NfActivityBar *activity_bar,
                      NfExporter *exporter)
{
  static const GActionEntry entries[] = {
    { .name = "print", .activate = print_activated },
    { .name = "worksheets", .activate = worksheets_activated },
  };
  NfPrintActions *self = g_object_new (NF_TYPE_PRINT_ACTIONS, NULL);

  self->window = window;
  self->workspace = workspace;
  self->exporter = exporter;
  self->printer = nf_printer_new (window, workspace, activity_bar);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}

static void
nf_print_actions_dispose (GObject *object)
{
  NfPrintActions *self = NF_PRINT_ACTIONS (object);

  close_worksheets (self);
  g_clear_object (&self->printer);
  G_OBJECT_CLASS (nf_print_actions_parent_class)->dispose (object);
}

static void
nf_print_actions_class_init (NfPrintActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_print_actions_dispose;
}

static void
nf_print_actions_init (NfPrintActions *self)
{
}
