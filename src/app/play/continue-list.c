/* The unfinished games, to continue or to remove. It hides its contents while there are none. */
#include "app/model/base/job.h"
#include "app/play/game-row.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

enum
{
  FIRST_ROWS = 3
};

G_DECLARE_FINAL_TYPE (NfContinueList, nf_continue_list, NF, CONTINUE_LIST, NfView)

struct _NfContinueList
{
  NfView parent_instance;
  GtkListBox *rows;
  GCancellable *job;
  guint n_games; /* that the rows were made from */
  gint64 latest; /* when the first of those was played */
};

NF_DEFINE_VIEW (NfContinueList, nf_continue_list, "continue-list.ui")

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
  g_autoptr (GPtrArray) games = data;
  const gint64 latest = games->len > 0 ? ((NfKeptGame *) games->pdata[0])->played : 0;
  guint shown = 0;

  /* New rows would lose the focus, or the very click that has made the window active. */
  if (games->len == self->n_games && latest == self->latest)
    return;

  self->n_games = games->len;
  self->latest = latest;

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
}

static gpointer
list_in_thread (gpointer nothing, GCancellable *cancellable, GError **error)
{
  return nf_kept_games_list (cancellable);
}

static void
refresh (NfContinueList *self)
{
  static const NfJob job = { list_in_thread, listed_cb, NULL, (GDestroyNotify) g_ptr_array_unref };

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    nf_job_start (&job, self, NULL, &self->job);
}

/* The clocks may have gone on without a move, so the rows are made anew in any case. */
static void
map_cb (NfContinueList *self)
{
  self->latest = -1;
  refresh (self);
}

/* Another window may have played meanwhile. */
static void
realize_cb (NfContinueList *self)
{
  nf_observe (gtk_widget_get_root (GTK_WIDGET (self)), "notify::is-active", refresh, self);
}

static void
game_removed (GtkWidget *widget, const char *action, GVariant *id)
{
  refresh (NF_CONTINUE_LIST (widget));
}

static void
nf_continue_list_bind (NfContinueList *self, NfWorkspace *workspace)
{
  refresh (self);
}

static void
nf_continue_list_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfContinueList, rows);
  gtk_widget_class_bind_template_callback (klass, map_cb);
  gtk_widget_class_bind_template_callback (klass, realize_cb);
  gtk_widget_class_install_action (klass, "games.remove", "s", nf_ask_to_remove_game);
  gtk_widget_class_install_action (klass, "games.removed", "s", game_removed);
}
