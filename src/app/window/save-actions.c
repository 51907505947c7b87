#include "app/window/action-groups.h"

#include "app/actions.h"
#include "app/choosers.h"
#include "app/dialogs.h"
#include "app/model/workspace/compose.h"
#include "app/recent.h"
#include "formats/read-back.h"

#include <glib/gi18n.h>

static void answered_cb (gpointer board, const char *id);

static void
ask_about_conflict (NfBoard *board)
{
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” was changed by another program after it was opened. Overwriting it loses those changes."),
      nf_document_get_origin (nf_view_get_document (board))->name);
  const NfQuestion question = {
    .heading = _("File Changed on Disk"),
    .body = body,
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "overwrite", .label = _("_Overwrite"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
      { .id = "save-as", .label = _("Save _As…") },
    },
  };

  nf_dialog_ask (board, &question, answered_cb, board);
}

static gboolean
shows_solution (const NfWorkspace *workspace)
{
  NfScene scene;

  nf_workspace_compose_scene (workspace, &scene);
  return workspace->mode != NF_MODE_PLAY && nf_cells_count (scene.clues) < NF_CELLS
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

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer board)
{
  NfDocument *document = NF_DOCUMENT (source);
  const NfWorkspace *workspace = nf_view_get_workspace (board);
  G_GNUC_UNUSED g_autoptr (GObject) held = G_OBJECT (gtk_widget_get_root (board));
  g_autoptr (GError) error = NULL;

  if (nf_document_save_finish (document, result, &error))
    {
      nf_recent_add (workspace->settings, nf_document_get_origin (document)->file);
      nf_messages_set_notice (workspace->messages, NULL);
      report_saved (workspace);
      nf_document_go_on (document, NF_LOSS_NONE);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_conflict (board);
  else
    {
      nf_document_stay (document);
      nf_dialog_show_error (board, _ ("Could Not Save"), error->message);
    }
}

/* The save holds the window. */
static void
write_to (NfBoard *board, GFile *file, NfSaveMode mode)
{
  if (!nf_document_is_saving (nf_view_get_document (board)))
    {
      g_object_ref (gtk_widget_get_root (GTK_WIDGET (board)));
      nf_document_save_async (nf_view_get_document (board), file, mode, saved_cb, board);
    }
}

static void
file_chosen_cb (gpointer board, GFile *file)
{
  if (file != NULL)
    write_to (board, file, NF_SAVE_REPLACING);
  else
    nf_document_stay (nf_view_get_document (board));
}

static void
choose_file (NfBoard *board)
{
  NfDocument *document = nf_view_get_document (board);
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
  nf_choose_file_to_save (gtk_widget_get_root (GTK_WIDGET (board)), _ ("Save Puzzle"),
                          nf_document_get_origin (document)->file, name, file_chosen_cb, board);
}

/* Only pencil marks can read back differently, and those are never saved in place. */
static void
save_as (NfBoard *board)
{
  const NfPuzzle *puzzle = nf_document_get_puzzle (nf_view_get_document (board));
  const NfPosition position = nf_game_position (&(NfGame){ .puzzle = *puzzle });
  g_autofree char *loss = puzzle->has_marks ? nf_pencil_marks_loss (&position) : NULL;
  const NfQuestion question = {
    .heading = _("This Will Not Open the Same"),
    .body = loss,
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "save-anyway", .label = _("_Save Anyway") },
    },
  };

  nf_document_hold (nf_view_get_document (board));
  if (loss != NULL)
    nf_dialog_ask (board, &question, answered_cb, board);
  else
    choose_file (board);
}

static void
save (NfBoard *board)
{
  NfDocument *document = nf_view_get_document (board);

  if (nf_document_can_overwrite (document))
    write_to (board, nf_document_get_origin (document)->file, NF_SAVE_IF_UNCHANGED);
  else
    save_as (board);
}

/* For any of the questions here. */
static void
answered_cb (gpointer board, const char *id)
{
  NfDocument *document = nf_view_get_document (board);

  if (g_str_equal (id, "save"))
    save (board);
  else if (g_str_equal (id, "save-as"))
    save_as (board);
  else if (g_str_equal (id, "save-anyway"))
    choose_file (board);
  else if (g_str_equal (id, "overwrite"))
    write_to (board, nf_document_get_origin (document)->file, NF_SAVE_REPLACING);
  else if (g_str_equal (id, "discard-clues"))
    nf_document_go_on (document, NF_LOSS_CLUES);
  else if (g_str_equal (id, "discard-game"))
    nf_document_go_on (document, NF_LOSS_GAME);
  else
    nf_document_stay (document);
  if (g_str_equal (id, "export"))
    gtk_widget_activate_action (board, "win.export", "s", "game");
}

static void
ask_cb (NfBoard *board, NfLoss loss)
{
  const NfQuestion unsaved_clues = {
    .heading = _("Save Changes?"),
    .body = _("The clues on the board have not been saved. If you discard them, they are lost."),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "discard-clues", .label = _("_Discard"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
      { .id = "save", .label = _("_Save"), .appearance = ADW_RESPONSE_SUGGESTED },
    },
  };
  const NfQuestion unkept_game = {
    .heading = _("Discard Your Game?"),
    .body = _("It could not be kept on disk, so it is lost unless you have exported it."),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "discard-game", .label = _("_Discard"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
      { .id = "export", .label = _("_Export…"), .appearance = ADW_RESPONSE_SUGGESTED },
    },
  };

  nf_dialog_ask (board, loss == NF_LOSS_CLUES ? &unsaved_clues : &unkept_game, answered_cb, board);
}

void
nf_save_actions_add (GActionMap *map, NfBoard *board)
{
  NfDocument *document = nf_view_get_document (board);

  nf_observe (document, "ask", ask_cb, board);
  nf_action_add_call (map, "save", G_CALLBACK (save), board);
  nf_action_add_call (map, "save-as", G_CALLBACK (save_as), board);
  nf_action_enable_unless (map, "save", document, "saving");
  nf_action_enable_unless (map, "save-as", document, "saving");
}
