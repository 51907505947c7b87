#include "app/window/saver.h"

#include "app/actions.h"
#include "app/choosers.h"
#include "app/dialogs.h"
#include "app/model/base/signals.h"
#include "app/model/workspace/compose.h"
#include "app/recent.h"
#include "formats/read-back.h"

#include <glib/gi18n.h>

struct _NfSaver
{
  GObject parent_instance;
  GtkWindow *window;
  NfWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (NfSaver, nf_saver, G_TYPE_OBJECT)

static void save_as (NfSaver *self);

static void
game_answered_cb (gpointer data, const char *id, GtkWidget *extra)
{
  NfSaver *self = data;

  if (g_str_equal (id, "discard"))
    nf_document_go_on (self->workspace->document, NF_LOSS_GAME);
  else
    nf_document_stay (self->workspace->document);
  if (g_str_equal (id, "export"))
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.export", "s", "game");
}

static void
ask_about_unkept_game (NfSaver *self)
{
  const NfQuestion question = {
    .heading = _("Discard Your Game?"),
    .body = _("It could not be kept on disk, so it is lost unless you have exported it."),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "discard", .label = _("_Discard"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
      { .id = "export", .label = _("_Export…"), .appearance = ADW_RESPONSE_SUGGESTED },
    },
    .default_answer = "export",
  };

  nf_dialog_ask (self->window, &question, game_answered_cb, self);
}

static void write_to (NfSaver *self, GFile *file, NfSaveMode mode);

static void
conflict_answered_cb (gpointer data, const char *id, GtkWidget *extra)
{
  NfSaver *self = data;

  if (g_str_equal (id, "overwrite"))
    write_to (self, nf_document_get_origin (self->workspace->document)->file, NF_SAVE_REPLACING);
  else if (g_str_equal (id, "save-as"))
    save_as (self);
  else
    nf_document_stay (self->workspace->document);
}

static void
ask_about_conflict (NfSaver *self)
{
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” was changed by another program after it was opened. Overwriting it loses those changes."),
      nf_document_get_origin (self->workspace->document)->name);
  const NfQuestion question = {
    .heading = _("File Changed on Disk"),
    .body = body,
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "overwrite", .label = _("_Overwrite"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
      { .id = "save-as", .label = _("Save _As…") },
    },
    .default_answer = "cancel",
  };

  nf_dialog_ask (self->window, &question, conflict_answered_cb, self);
}

static gboolean
shows_solution (const NfWorkspace *workspace)
{
  NfScene scene;

  nf_workspace_compose_scene (workspace, &scene);
  return nf_workspace_get_mode (workspace) != NF_MODE_PLAY
         && nf_cells_count (scene.clues) < NF_CELLS
         && nf_cells_count (nf_grid_filled_cells (&scene.position.grid)) == NF_CELLS;
}

static void
report_saved (const NfWorkspace *workspace)
{
  const gboolean solved = shows_solution (workspace);
  g_autofree char *text =
      g_strdup_printf (solved ? _ ("Saved only the clues to “%s”") : _ ("Saved “%s”"),
                       nf_document_get_origin (workspace->document)->name);

  if (solved)
    nf_messages_show_toast_with_button (workspace->messages, text, _ ("Save Solution…"),
                                        "win.export::solution");
  else
    nf_messages_show_toast (workspace->messages, text);
}

/* The save holds the window, and so the saver. */
static void
saved_cb (GObject *document, GAsyncResult *result, gpointer data)
{
  NfSaver *self = data;
  G_GNUC_UNUSED g_autoptr (GtkWindow) held = self->window;
  g_autoptr (GError) error = NULL;

  if (nf_document_save_finish (NF_DOCUMENT (document), result, &error))
    {
      nf_recent_add (self->workspace->settings,
                     nf_document_get_origin (NF_DOCUMENT (document))->file);
      nf_messages_dismiss_notice (self->workspace->messages);
      report_saved (self->workspace);
      nf_document_go_on (NF_DOCUMENT (document), NF_LOSS_NONE);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_conflict (self);
  else
    {
      nf_document_stay (self->workspace->document);
      nf_dialog_show_error (self->window, _ ("Could Not Save"), error->message);
    }
}

static void
write_to (NfSaver *self, GFile *file, NfSaveMode mode)
{
  if (!nf_document_is_saving (self->workspace->document))
    {
      g_object_ref (self->window);
      nf_document_save_async (self->workspace->document, file, mode, saved_cb, self);
    }
}

static void
file_chosen_cb (gpointer data, GFile *file)
{
  NfSaver *self = data;

  if (file != NULL)
    write_to (self, file, NF_SAVE_REPLACING);
  else
    nf_document_stay (self->workspace->document);
}

static void
choose_file (NfSaver *self)
{
  NfDocument *document = self->workspace->document;
  const char *extension = nf_document_get_puzzle (document)->has_marks ? ".txt" : ".csv";
  g_autofree char *name =
      nf_origin_suggest_file_name (nf_document_get_origin (document), extension);

  /* A file that holds more than the grid is not offered up to be replaced. */
  if (!nf_document_can_overwrite (document)
      && g_strcmp0 (name, nf_document_get_origin (document)->name) == 0)
    {
      /* Translators: the end of a file name, before its extension. */
      g_autofree char *suffix = g_strconcat (_ ("-copy"), extension, NULL);

      g_free (name);
      name = nf_origin_suggest_file_name (nf_document_get_origin (document), suffix);
    }
  nf_choose_file_to_save (self->window, _ ("Save Puzzle"), nf_document_get_origin (document)->file,
                          name, file_chosen_cb, self);
}

static void
loss_answered_cb (gpointer data, const char *id, GtkWidget *extra)
{
  NfSaver *self = data;

  if (g_str_equal (id, "save"))
    choose_file (self);
  else
    nf_document_stay (self->workspace->document);
}

/* Only pencil marks can read back differently, and those are never saved in place. */
static void
save_as (NfSaver *self)
{
  const NfPuzzle *puzzle = nf_document_get_puzzle (self->workspace->document);
  const NfPosition position = nf_game_position (&(NfGame){ .puzzle = *puzzle });
  g_autofree char *loss = puzzle->has_marks ? nf_pencil_marks_loss (&position) : NULL;
  const NfQuestion question = {
    .heading = _("This Will Not Open the Same"),
    .body = loss,
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "save", .label = _("_Save Anyway") },
    },
    .default_answer = "cancel",
  };

  nf_document_hold (self->workspace->document);
  if (loss != NULL)
    nf_dialog_ask (self->window, &question, loss_answered_cb, self);
  else
    choose_file (self);
}

static void
save (NfSaver *self)
{
  NfDocument *document = self->workspace->document;

  if (nf_document_can_overwrite (document))
    write_to (self, nf_document_get_origin (document)->file, NF_SAVE_IF_UNCHANGED);
  else
    save_as (self);
}

static void
unsaved_answered_cb (gpointer data, const char *id, GtkWidget *extra)
{
  NfSaver *self = data;

  if (g_str_equal (id, "save"))
    save (self);
  else if (g_str_equal (id, "discard"))
    nf_document_go_on (self->workspace->document, NF_LOSS_CLUES);
  else
    nf_document_stay (self->workspace->document);
}

static void
ask_about_unsaved_clues (NfSaver *self)
{
  const NfQuestion question = {
    .heading = _("Save Changes?"),
    .body = _("The clues on the board have not been saved. If you discard them, they are lost."),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "discard", .label = _("_Discard"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
      { .id = "save", .label = _("_Save"), .appearance = ADW_RESPONSE_SUGGESTED },
    },
    .default_answer = "save",
  };

  nf_dialog_ask (self->window, &question, unsaved_answered_cb, self);
}

static void
ask_cb (NfSaver *self, NfLoss loss)
{
  if (loss == NF_LOSS_CLUES)
    ask_about_unsaved_clues (self);
  else
    ask_about_unkept_game (self);
}

static void
save_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self);
}

static void
save_as_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_as (self);
}

NfSaver *
nf_saver_new (GtkWindow *window, NfWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { .name = "save", .activate = save_activated },
    { .name = "save-as", .activate = save_as_activated },
  };
  NfSaver *self = g_object_new (NF_TYPE_SAVER, NULL);

  self->window = window;
  self->workspace = workspace;
  nf_observe (workspace->document, "ask", ask_cb, self);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  nf_action_enable_unless (G_ACTION_MAP (window), "save", workspace->document, "saving");
  nf_action_enable_unless (G_ACTION_MAP (window), "save-as", workspace->document, "saving");
  return self;
}

static void
nf_saver_class_init (NfSaverClass *klass)
{
}

static void
nf_saver_init (NfSaver *self)
{
}
