#include "app/export/print-actions.h"

#include "app/dialogs.h"
#include "app/export/print-options.h"
#include "app/export/printer.h"
#include "app/export/worksheet-dialog.h"

#include <glib/gi18n.h>

static void
answered_cb (gpointer owner, const char *id, GtkWidget *extra)
{
  NfExporter *self = owner;
  NfPrintOptions *options = NF_PRINT_OPTIONS (extra);
  const NfProduct *product = nf_print_options_get_product (options);

  if (g_str_equal (id, "cancel") || !nf_exporter_can_make (self, product))
    return;
  if (g_str_equal (id, "print"))
    nf_exporter_print (self, product, nf_print_options_make_excerpt (options));
  else
    nf_exporter_export (self, product, nf_print_options_make_excerpt (options));
}

static void
print_activated (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfExporter *self = data;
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
