#include "app/window/window-private.h"

#include "app/examples.h"
#include "app/export/print-actions.h"
#include "app/model/workspace/caption.h"
#include "app/model/workspace/verdict-words.h"
#include "app/recent.h"
#include "app/widgets/widgets.h"
#include "app/window/action-groups.h"
#include "app/window/keys.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (NfWindow, nf_window, ADW_TYPE_APPLICATION_WINDOW)

static void
dismiss_notice_cb (NfWindow *self)
{
  nf_messages_set_notice (self->workspace->messages, NULL);
}

static void
update_title (NfWindow *self)
{
  NfDocument *document = self->workspace->document;
  const char *name = nf_document_get_origin (document)->name;
  g_autofree char *title = g_strconcat (nf_document_is_modified (document) ? "• " : "",
                                        name != NULL ? name : _ ("Untitled Puzzle"), NULL);
  /* Translators: the window's title; the puzzle's name comes first. */
  g_autofree char *window_title = g_strdup_printf (_ ("%s – Ninefold"), title);

  gtk_window_set_title (GTK_WINDOW (self), window_title);
  nf_accessible_set_name (self, window_title);
}

/* (nullable): a count of clues after every key would drown the cells' own names. */
static char *
describe_clues (const NfWorkspace *workspace)
{
  if (nf_assessment_is_premature (workspace->assessment))
    return NULL;

  g_autofree char *headline = nf_workspace_get_verdict_headline (workspace);
  g_autofree char *detail = nf_workspace_get_verdict_detail (workspace);

  return g_strjoin ("\n", headline, workspace->mode == NF_MODE_EDIT ? detail : NULL, NULL);
}

/* Without this, a screen reader on the board would hear of no verdict and no step. */
static void
announce (NfWindow *self)
{
  const NfWorkspace *workspace = self->workspace;

  if (nf_playback_is_hurried (workspace->playback))
    return;

  g_autofree char *text = nf_workspace_get_caption (workspace);
  if (text == NULL)
    text = describe_clues (workspace);
  if (g_strcmp0 (text, self->announced) == 0)
    return;
  if (text != NULL)
    nf_board_announce (self->board, text);
  g_free (self->announced);
  self->announced = g_steal_pointer (&text);
}

static void
fill_recent_menu (NfWindow *self)
{
  nf_recent_fill_menu (self->recent_menu, self->workspace->settings);
}

/* The other modes have a next step of their own, and in Play this one would spoil the game. */
static void
update_solve_button (NfWindow *self)
{
  const gboolean is_next = self->workspace->mode == NF_MODE_EDIT;

  gtk_widget_set_visible (self->solve_button, self->workspace->mode != NF_MODE_PLAY);
  nf_widget_set_css_class (self->solve_button, "suggested-action", is_next);
  nf_widget_set_css_class (self->solve_button, "flat", !is_next);
}

static void
fill_example_menu (GMenu *menu)
{
  for (guint i = 0; i < NF_EXAMPLES; i++)
    {
      g_autofree char *action = g_strdup_printf ("win.open-example(uint32 %u)", i);

      g_menu_append (menu, _ (nf_examples[i].name), action);
    }
}

static void
toast_cb (NfWindow *self, const NfToast *toast)
{
  nf_board_announce (self->board, toast->text);
}

static void
update_notice (NfWindow *self)
{
  const char *notice = self->workspace->messages->notice;

  gtk_label_set_text (self->notice_label, notice);
  gtk_widget_set_visible (self->notice, notice != NULL);
  if (notice != NULL)
    nf_board_announce (self->board, notice);
}

static void
follow_workspace (NfWindow *self)
{
  NfWorkspace *workspace = self->workspace;

  nf_observe (workspace->document, "changed", update_title, self);
  nf_observe (workspace->document, "closed", gtk_window_close, self);
  nf_observe (workspace->messages, "notify::notice", update_notice, self);
  nf_observe (workspace->assessment, "changed", announce, self);
  nf_observe (workspace->shown_step, "figure-changed", announce, self);
  nf_observe (workspace->playback, "state-changed", announce, self);
  nf_observe (workspace->playback, "state-changed", nf_window_update_clock, self);
  nf_observe (workspace->messages, "toast", toast_cb, self);
  nf_observe (workspace->settings, "changed::recent-files", fill_recent_menu, self);
  nf_observe (workspace, "notify::mode", update_solve_button, self);
  update_solve_button (self);
  update_title (self);
  update_notice (self);
  fill_recent_menu (self);
}

/* For a view that makes a file itself: the chooser's title, the end of the name, and the bytes. */
static void
export_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NfWindow *self = NF_WINDOW (widget);
  const char *title;
  const char *suffix;
  g_autoptr (GVariant) bytes = NULL;

  g_variant_get (parameter, "(&s&s@ay)", &title, &suffix, &bytes);

  g_autoptr (GBytes) contents = g_variant_get_data_as_bytes (bytes);
  g_autofree char *name =
      nf_origin_suggest_file_name (nf_document_get_origin (self->workspace->document), suffix);

  nf_exporter_export_bytes (self->exporter, title, name, contents);
}

NfWindow *
nf_window_new (GtkApplication *application, GSettings *settings)
{
  NfWindow *self = g_object_new (NF_TYPE_WINDOW, "application", application, NULL);
  GtkWindow *window = GTK_WINDOW (self);
  GActionMap *map = G_ACTION_MAP (self);

  self->workspace = nf_workspace_new (settings);
  nf_view_bind_all (self->bin, self->workspace);
  nf_accessible_name_controls (self->bin);

  self->opener = nf_opener_new (window, self->workspace, self->opening_bar);
  self->tutor = nf_tutor_new (window, self->workspace, self->opener);
  self->exporter = nf_exporter_new (window, self->workspace, self->activity_bar);
  nf_print_actions_add (map, self->exporter);
  follow_workspace (self);
  nf_window_guard_logout (self);

  nf_copy_actions_add (map, self->board);
  nf_edit_actions_add (map, self->board);
  nf_generate_actions_add (map, self->opener);
  nf_guide_actions_add (map, self->board);
  nf_mode_actions_add (map, self->board);
  nf_paste_actions_add (map, self->opener, self->bin);
  nf_save_actions_add (map, self->board);
  nf_window_add_own_actions (self);
  nf_keys_install (self->board, self->bin, nf_stage_get_panel_content (self->stage));
  nf_focus_keep_on_board (self->board);
  nf_window_init_layout (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  return self;
}

NfWorkspace *
nf_window_get_workspace (NfWindow *self)
{
  return self->workspace;
}

gboolean
nf_window_is_pristine (NfWindow *self)
{
  return !nf_opener_is_loading (self->opener) && nf_document_is_pristine (self->workspace->document)
         && self->workspace->mode == NF_MODE_EDIT;
}

void
nf_window_practise (NfWindow *self, GVariant *technique)
{
  nf_tutor_take_window (self->tutor);
  g_action_group_activate_action (G_ACTION_GROUP (self), "practise", technique);
}

void
nf_window_load (NfWindow *self, NfLoader *loader)
{
  nf_opener_load (self->opener, loader);
}

static gboolean
nf_window_close_request (GtkWindow *window)
{
  NfWindow *self = NF_WINDOW (window);

  /* Whichever has to wait or to ask brings us here again. */
  if (nf_activity_bar_delay_close (self->activity_bar)
      || !nf_document_close (self->workspace->document))
    return GDK_EVENT_STOP;

  nf_workspace_rest (self->workspace);
  nf_window_remember_size (self);
  return GTK_WINDOW_CLASS (nf_window_parent_class)->close_request (window);
}

/* GTK's export to D-Bus keeps the actions a moment longer than the window, and would tell the freed
 * window of any change in them. */
static void
remove_actions (NfWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (char **name = names; *name != NULL; name++)
    g_action_map_remove_action (G_ACTION_MAP (self), *name);
}

static void
nf_window_dispose (GObject *object)
{
  NfWindow *self = NF_WINDOW (object);

  remove_actions (self);
  g_clear_object (&self->exporter);
  g_clear_object (&self->tutor);
  g_clear_object (&self->opener);
  G_OBJECT_CLASS (nf_window_parent_class)->dispose (object);
}

static void
nf_window_finalize (GObject *object)
{
  NfWindow *self = NF_WINDOW (object);

  g_object_unref (self->workspace);
  g_free (self->announced);
  G_OBJECT_CLASS (nf_window_parent_class)->finalize (object);
}

static void
nf_window_class_init (NfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = nf_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = nf_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfWindow, bin);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, header);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, example_menu);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, top);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, corner);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, notice_label);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, opening_bar);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, activity_bar);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, bottom_bar);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, new_menu);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, solve_button);
  gtk_widget_class_bind_template_child (widget_class, NfWindow, open_menu);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_notice_cb);
  gtk_widget_class_install_action (widget_class, "file.export", "(ssay)", export_file);
}

static void
nf_window_init (NfWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a dialog blocks only the window that it belongs to. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_menu_button_set_lazy_menu (self->menu_button, self->main_menu);
  nf_split_button_set_lazy_menu (self->open_button, self->open_menu);
  nf_split_button_set_lazy_menu (self->new_button, self->new_menu);
  fill_example_menu (self->example_menu);
  self->board = nf_stage_get_views (self->stage, NF_MODE_EDIT)->board;
}
