#include "app/window/opener.h"

#include "app/actions.h"
#include "app/choosers.h"
#include "app/dialogs.h"
#include "app/examples.h"
#include "app/model/base/signals.h"
#include "app/picture/corner-dialog.h"
#include "app/recent.h"

#include <glib/gi18n.h>

#define LOADER_KEY "nf-loader"

G_DEFINE_FINAL_TYPE (NfOpener, nf_opener, G_TYPE_OBJECT)

gboolean
nf_opener_is_loading (NfOpener *self)
{
  return self->loading != NULL || self->making != NULL;
}

void
nf_opener_cancel (NfOpener *self)
{
  g_clear_object (&self->loading);
  nf_job_cancel (&self->making);
  g_clear_object (&self->waiting);
}

void
nf_opener_open (NfOpener *self, NfOrigin *origin)
{
  nf_opener_cancel (self);
  nf_document_open (self->workspace->document, origin);
}

static void
document_changed_cb (NfOpener *self, NfChanges changes)
{
  if ((changes & NF_CHANGED_ORIGIN) == 0)
    return;

  const NfOrigin *origin = nf_document_get_origin (self->workspace->document);

  /* Turning to the next grid of a book leaves the panel as it is, unless there is a doubt. */
  if (origin->reading != NULL
      && (origin->index == 0 || !nf_cells_is_empty (origin->reading->doubtful)))
    nf_workspace_reveal_panel (self->workspace);
  g_action_group_activate_action (G_ACTION_GROUP (self->window), "focus-board", NULL);
}

static void
reread_cb (NfOpener *self, NfPictureReading *reading, GObject *dialog)
{
  const NfOrigin *origin = nf_document_get_origin (self->workspace->document);
  NfLoader *loader = g_object_get_data (dialog, LOADER_KEY);

  nf_opener_open (self, nf_origin_new_for_picture (
                            loader, origin->loader == loader ? origin->index : 0, reading));
}

static void
ask_for_corners (NfOpener *self, NfLoader *loader, const NfPicturePoint *corners)
{
  GtkWindow *dialog = nf_corner_dialog_new (self->window, nf_loader_get_picture (loader), corners);

  g_object_set_data_full (G_OBJECT (dialog), LOADER_KEY, g_object_ref (loader), g_object_unref);
  nf_observe (dialog, "read", reread_cb, self);
  gtk_window_present (dialog);
}

static void
no_grid_answered_cb (gpointer data, const char *id)
{
  NfOpener *self = data;
  g_autoptr (NfLoader) loader = g_steal_pointer (&self->gridless);

  if (loader != NULL && g_str_equal (id, "corners"))
    ask_for_corners (self, loader, NULL);
}

static void
place_corners (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfOpener *self = data;
  const NfOrigin *origin = nf_document_get_origin (self->workspace->document);

  ask_for_corners (self, origin->loader, origin->reading->corners);
}

static void
offer_corners (NfOpener *self, NfLoader *loader)
{
  const NfQuestion question = {
    .heading = _("No Sudoku Found"),
    .body = _("There seems to be no 9×9 grid in this picture. If there is one, show where it is."),
    .answers = {
      { .id = "close", .label = _("_Close") },
      { .id = "corners", .label = _("_Place Corners…") },
    },
  };

  g_set_object (&self->gridless, loader);
  nf_dialog_ask (self->window, &question, no_grid_answered_cb, self);
}

static void
ready_cb (NfOpener *self, NfLoader *loader)
{
  g_autoptr (NfLoader) kept = g_object_ref (loader);

  nf_opener_cancel (self);
  if (nf_collection_get_status (kept->collection).records == 0)
    {
      offer_corners (self, kept);
      return;
    }
  if (kept->file != NULL && nf_loader_get_picture (kept) == NULL)
    nf_recent_add (self->workspace->settings, kept->file);
  nf_opener_open (self, nf_origin_new_for_record (kept, nf_loader_get_first_index (kept)));
}

static void
failed_cb (NfOpener *self, const GError *error, NfLoader *loader)
{
  GFile *file = loader->file;
  g_autofree char *heading = NULL;

  if (loader != self->loading)
    heading = g_strdup_printf (_ ("Could Not Read All of “%s”"), loader->name);
  else if (!loader->is_paste)
    heading = g_strdup_printf (_ ("Could Not Open “%s”"), loader->name);
  else
    heading = g_strdup (_ ("Could Not Paste a Puzzle"));

  nf_dialog_show_error (self->window, heading, error->message);
  if (file != NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    nf_recent_remove (self->workspace->settings, file);
  if (loader == self->loading)
    nf_opener_cancel (self);
}

static void
begin_waiting (NfOpener *self, const char *text)
{
  nf_opener_cancel (self);
  if (text == NULL)
    return;
  self->waiting = g_cancellable_new ();
  nf_observe (self->waiting, "cancelled", nf_opener_cancel, self);
  nf_activity_bar_begin (self->bar, self->waiting, text);
}

void
nf_opener_await (NfOpener *self, GCancellable *making, const char *text)
{
  begin_waiting (self, text);
  self->making = g_object_ref (making);
}

void
nf_opener_make (NfOpener *self, const NfJob *job, gpointer data, const char *text)
{
  begin_waiting (self, text);
  nf_job_start (job, self, data, &self->making);
}

void
nf_opener_load (NfOpener *self, NfLoader *loader)
{
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”…"), loader->name);

  begin_waiting (self, text);
  self->loading = loader;
  nf_observe (loader, "ready", ready_cb, self);
  nf_observe (loader, "failed", failed_cb, self);
}

static void
file_chosen_cb (gpointer self, GListModel *files)
{
  g_autoptr (GFile) file = g_list_model_get_item (files, 0);

  nf_opener_load (self, nf_loader_new_for_file (file));
}

static void
open_chooser (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfOpener *self = data;

  nf_choose_puzzles (self->window, _ ("Open Puzzle"), FALSE,
                     nf_document_get_origin (self->workspace->document)->file, file_chosen_cb,
                     self);
}

static void
files_chosen_cb (gpointer data, GListModel *files)
{
  NfOpener *self = data;

  nf_workspace_set_mode (self->workspace, NF_MODE_COMPARE);
  nf_opener_load (self, nf_loader_new_for_files (files));
}

static void
compare_files (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfOpener *self = data;

  nf_choose_puzzles (self->window, _ ("Compare Files"), TRUE,
                     nf_document_get_origin (self->workspace->document)->file, files_chosen_cb,
                     self);
}

static void
open_uri (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  nf_opener_load (self, nf_loader_new_for_file (file));
}

static void
empty_grid (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  nf_opener_open (self, nf_origin_new (&(NfPuzzle){ 0 }, NULL));
}

static void
open_example (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const guint index = g_variant_get_uint32 (parameter);

  if (index >= NF_EXAMPLES)
    return;

  const NfPuzzle puzzle = nf_example_puzzle (index);
  NfOrigin *origin = nf_origin_new (&puzzle, _ (nf_examples[index].name));

  origin->strategy = nf_examples[index].strategy;
  origin->stays_in_compare = TRUE;
  nf_opener_open (self, origin);
}

/* A player stays in Play, since Clues would name the next puzzle's hardest step. */
static void
go_to_record (NfOpener *self, guint index)
{
  NfDocument *document = self->workspace->document;
  NfLoader *loader = nf_origin_get_collection (nf_document_get_origin (document));

  if (loader == NULL || index >= nf_collection_get_status (loader->collection).records)
    return;

  NfOrigin *origin = nf_origin_new_for_record (loader, index);

  origin->opens_in_play |= nf_document_is_playing (document);
  origin->stays_in_compare = TRUE;
  nf_document_open (document, origin);
}

static void
open_record (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go_to_record (self, g_variant_get_uint32 (parameter));
}

static void
previous_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfOpener *self = data;

  go_to_record (self, nf_document_get_latest_origin (self->workspace->document)->index - 1);
}

static void
next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfOpener *self = data;

  go_to_record (self, nf_document_get_latest_origin (self->workspace->document)->index + 1);
}

static gpointer
load_game_in_thread (gpointer id, GCancellable *cancellable, GError **error)
{
  return nf_kept_game_load (id);
}

static void
game_loaded_cb (gpointer owner, gpointer game, const GError *error)
{
  NfOpener *self = owner;

  nf_opener_cancel (self);
  if (game != NULL)
    nf_opener_open (self, nf_origin_new_for_kept_game (game));
  else
    nf_messages_show_toast (self->workspace->messages, _ ("That game is no longer kept"));
}

static void
continue_game (GSimpleAction *action, GVariant *id, gpointer data)
{
  static const NfJob job = { load_game_in_thread, game_loaded_cb, g_free,
                             (GDestroyNotify) nf_kept_game_free };
  NfOpener *self = data;

  g_action_group_activate_action (G_ACTION_GROUP (self->window), "focus-board", NULL);
  nf_opener_make (self, &job, g_variant_dup_string (id, NULL), NULL);
}

NfOpener *
nf_opener_new (GtkWindow *window, NfWorkspace *workspace, NfActivityBar *bar)
{
  static const GActionEntry entries[] = {
    { .name = "compare-files", .activate = compare_files },
    { .name = "continue-game", .activate = continue_game, .parameter_type = "s" },
    { .name = "new", .activate = empty_grid },
    { .name = "next-puzzle", .activate = next_puzzle },
    { .name = "open", .activate = open_chooser },
    { .name = "open-example", .activate = open_example, .parameter_type = "u" },
    { .name = "open-record", .activate = open_record, .parameter_type = "u" },
    { .name = "open-uri", .activate = open_uri, .parameter_type = "s" },
    { .name = "place-corners", .activate = place_corners },
    { .name = "previous-puzzle", .activate = previous_puzzle },
  };
  NfOpener *self = g_object_new (NF_TYPE_OPENER, NULL);

  self->window = window;
  self->workspace = workspace;
  self->bar = bar;
  nf_observe (workspace->document, "changed", document_changed_cb, self);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  nf_action_enable_if (G_ACTION_MAP (window), "next-puzzle", workspace->document, "has-next");
  nf_action_enable_if (G_ACTION_MAP (window), "previous-puzzle", workspace->document,
                       "has-previous");
  nf_action_enable_if (G_ACTION_MAP (window), "place-corners", workspace->document, "has-picture");
  return self;
}

static void
nf_opener_dispose (GObject *object)
{
  nf_opener_cancel (NF_OPENER (object));
  g_clear_object (&NF_OPENER (object)->gridless);
  G_OBJECT_CLASS (nf_opener_parent_class)->dispose (object);
}

static void
nf_opener_class_init (NfOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_opener_dispose;
}

static void
nf_opener_init (NfOpener *self)
{
}
