#include "app/play/continue-list.h"

#include "app/dialogs.h"
#include "app/model/base/job.h"
#include "app/widgets/widgets.h"
#include "storage/kept-game.h"

#include <glib/gi18n.h>

enum
{
  FIRST_ROWS = 3
};

struct _NfContinueList
{
  NfView parent_instance;
  GtkListBox *rows;
  GCancellable *job;
  gboolean shows_all;
  char *doomed_id; /* while its removal is asked about */
};

G_DEFINE_FINAL_TYPE (NfContinueList, nf_continue_list, NF_TYPE_VIEW)

typedef struct
{
  char *removed_id; /* (nullable) to remove first */
  GPtrArray *games;
} GameListing;

static void list_games (NfContinueList *self, const char *removed_id);

static void
refresh (NfContinueList *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    list_games (self, NULL);
}

static void
removal_answered_cb (gpointer data, const char *id, GtkWidget *extra)
{
  NfContinueList *self = data;

  if (g_str_equal (id, "remove"))
    list_games (self, self->doomed_id);
}

static void
ask_about_removal (GtkWidget *widget, const char *action, GVariant *id)
{
  NfContinueList *self = NF_CONTINUE_LIST (widget);
  const NfQuestion question = {
    .heading = _("Remove This Game?"),
    .body = _("Your digits and notes are lost. A file that the puzzle came from stays as it is."),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "remove", .label = _("_Remove"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
    },
    .default_answer = "cancel",
  };

  g_free (self->doomed_id);
  self->doomed_id = g_variant_dup_string (id, NULL);
  nf_dialog_ask (gtk_widget_get_root (widget), &question, removal_answered_cb, self);
}

static void
show_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NF_CONTINUE_LIST (widget)->shows_all = TRUE;
  refresh (NF_CONTINUE_LIST (widget));
}

static char *
describe (NfContinueList *self, const NfKeptGame *kept)
{
  const NfGrid grid = nf_game_grid (&kept->state.game);
  const int left = NF_CELLS - nf_cells_count (nf_grid_filled_cells (&grid));
  const gboolean timed =
      g_settings_get_boolean (nf_view_get_workspace (self)->settings, "show-clock");
  g_autoptr (GDateTime) played = g_date_time_new_from_unix_local (kept->played / G_USEC_PER_SEC);
  /* Translators: when a game was last played, as for strftime(): "25 Dec". */
  /* xgettext:no-c-format */
  g_autofree char *date = played != NULL ? g_date_time_format (played, _ ("%-d %b")) : NULL;
  g_autofree char *clock = nf_format_clock (kept->seconds - kept->state.clock_start);
  g_autofree char *cells =
      nf_game_is_finished (&kept->state.game)
          ? g_strdup (_ ("Finished"))
          : g_strdup_printf (ngettext ("%d cell left", "%d cells left", left), left);

  return timed ? g_strjoin (" · ", cells, clock, date, NULL) : g_strjoin (" · ", cells, date, NULL);
}

static void
set_action (gpointer widget, const char *action, const char *id)
{
  gtk_actionable_set_action_target (widget, "s", id);
  gtk_actionable_set_action_name (widget, action);
}

static GtkWidget *
make_row (NfContinueList *self, const NfKeptGame *kept)
{
  const char *title = kept->title != NULL && *kept->title != '\0' ? kept->title : _ ("Sudoku");
  g_autofree char *subtitle = describe (self, kept);
  g_autofree char *removal = g_strdup_printf (_ ("Remove “%s”"), title);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                 "activatable", TRUE, NULL);
  GtkWidget *remove =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", removal, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  set_action (row, "win.continue-game", kept->id);
  set_action (remove, "games.remove", kept->id);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), remove);
  return row;
}

static void
listed_cb (gpointer owner, gpointer data, const GError *error)
{
  NfContinueList *self = owner;
  const GPtrArray *games = ((GameListing *) data)->games;
  guint shown = 0;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->rows, 0)) != NULL;)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  for (guint i = 0; i < games->len; i++)
    {
      const NfKeptGame *game = games->pdata[i];

      if (self->shows_all || (shown < FIRST_ROWS && !nf_game_is_finished (&game->state.game)))
        gtk_list_box_insert (self->rows, make_row (self, game), (int) shown++);
    }
  if (shown < games->len)
    gtk_list_box_append (self->rows,
                         g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Show All Games"),
                                       "activatable", TRUE, "action-name", "games.show-all", NULL));
  nf_accessible_name_controls (GTK_WIDGET (self));
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), games->len > 0);
  if (error != NULL)
    nf_dialog_show_error (gtk_widget_get_root (GTK_WIDGET (self)), _ ("Could Not Remove the Game"),
                          error->message);
}

static GError *
list_in_thread (gpointer data, GCancellable *cancellable)
{
  GameListing *listing = data;
  GError *error = NULL;

  if (listing->removed_id != NULL)
    nf_kept_game_remove (listing->removed_id, &error);
  listing->games = nf_kept_games_list (cancellable);
  return error;
}

static void
listing_free (gpointer data)
{
  GameListing *listing = data;

  g_clear_pointer (&listing->games, g_ptr_array_unref);
  g_free (listing->removed_id);
  g_free (listing);
}

static void
list_games (NfContinueList *self, const char *removed_id)
{
  static const NfJob job = { .work = list_in_thread, .done = listed_cb, .free = listing_free };
  GameListing *listing = g_new0 (GameListing, 1);

  listing->removed_id = g_strdup (removed_id);
  nf_job_start (&job, self, listing, &self->job);
}

/* Another window may have played meanwhile. A removal under way is left to report its end. */
static void
attended_cb (NfContinueList *self)
{
  if (self->job == NULL)
    refresh (self);
}

static void
nf_continue_list_bind (NfView *view, NfWorkspace *workspace)
{
  g_signal_connect (view, "map", G_CALLBACK (refresh), NULL);
  nf_observe (workspace, "notify::attended", attended_cb, view);
  refresh (NF_CONTINUE_LIST (view));
}

static void
nf_continue_list_dispose (GObject *object)
{
  NfContinueList *self = NF_CONTINUE_LIST (object);

  nf_job_cancel (&self->job);
  g_clear_pointer (&self->doomed_id, g_free);
  G_OBJECT_CLASS (nf_continue_list_parent_class)->dispose (object);
}

static void
nf_continue_list_class_init (NfContinueListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_continue_list_dispose;
  NF_VIEW_CLASS (klass)->bind = nf_continue_list_bind;
  gtk_widget_class_install_action (widget_class, "games.remove", "s", ask_about_removal);
  gtk_widget_class_install_action (widget_class, "games.show-all", NULL, show_all);
}

static void
nf_continue_list_init (NfContinueList *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 8, "visible", FALSE, NULL);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("Continue"), "xalign", 0.0, NULL);

  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (box, "continue-list");
  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "boxed-list");
  nf_accessible_set_name (self->rows, _ ("Continue"));
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->rows));
  adw_bin_set_child (ADW_BIN (self), box);
}
