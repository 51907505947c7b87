#include "app/play/continue-list.h"

#include "app/model/base/job.h"
#include "app/play/game-row.h"
#include "app/widgets/widgets.h"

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

  g_free (self->doomed_id);
  self->doomed_id = g_variant_dup_string (id, NULL);
  nf_ask_about_removal (widget, removal_answered_cb);
}

static GtkWidget *
make_row (NfContinueList *self, const NfKeptGame *kept)
{
  NfGameRow *content = g_object_new (NF_TYPE_GAME_ROW, NULL);
  GtkActionable *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);

  nf_game_row_show (content, kept, NULL,
                    g_settings_get_boolean (nf_view_get_workspace (self)->settings, "show-clock"));
  gtk_actionable_set_action_target (row, "s", kept->id);
  gtk_actionable_set_action_name (row, "win.continue-game");
  return GTK_WIDGET (row);
}

static void
listed_cb (gpointer owner, gpointer data, const GError *error)
{
  NfContinueList *self = owner;
  const GPtrArray *games = ((GameListing *) data)->games;
  guint shown = 0;

  nf_list_box_truncate (self->rows, 0);
  for (guint i = 0; i < games->len; i++)
    {
      const NfKeptGame *game = games->pdata[i];

      if (shown < FIRST_ROWS && !nf_game_is_finished (&game->state.game))
        gtk_list_box_insert (self->rows, make_row (self, game), (int) shown++);
    }
  if (shown < games->len)
    gtk_list_box_append (self->rows,
                         g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("All Games…"),
                                       "activatable", TRUE, "action-name", "win.all-games", NULL));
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
