#include "app/play/all-games.h"

#include "app/model/base/job.h"
#include "app/play/game-row.h"
#include "app/widgets/list-frame.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "logic/logic.h"
#include "words/names.h"
#include "words/numbers.h"

enum
{
  WIDTH = 460,
  LEVELS = NF_LEVEL_EXTREME + 1,
  NO_LEVEL = -1,
  /* Rating thousands takes seconds, so the latest get their levels first. */
  FIRST_BATCH = 50,
  /* A list makes its first two hundred rows at once, which would hold the window for 0.3 s. */
  ROWS_PER_FRAME = 6,
  COSTLY_ROWS = 216
};

struct _NfAllGames
{
  AdwWindow parent_instance;
  GtkStack *pages;
  GtkWidget *records;
  GtkFlowBox *best_times;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *ids; /* of those on show */

  GPtrArray *games;   /* (nullable) of NfKeptGame, as they were listed. Workers share it */
  GHashTable *places; /* from an id to its index there, unless it has been removed */
  guint n_added;      /* to @ids */
  GArray *levels;     /* of int, for the games that have been rated so far */
  GHashTable *items;  /* the GtkListItems that show a game */
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (NfAllGames, nf_all_games, ADW_TYPE_WINDOW)

static int
get_level (NfAllGames *self, guint index)
{
  return index < self->levels->len ? g_array_index (self->levels, int, index) : NO_LEVEL;
}

static guint
get_index (NfAllGames *self, GtkListItem *item)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (
      self->places, gtk_string_object_get_string (gtk_list_item_get_item (item))));
}

static void
bind_cb (NfAllGames *self, GtkListItem *item)
{
  const guint index = get_index (self, item);
  const int level = get_level (self, index);

  g_hash_table_add (self->items, item);
  nf_game_row_show (NF_GAME_ROW (gtk_list_item_get_child (item)), self->games->pdata[index],
                    level != NO_LEVEL ? nf_level_name (level) : NULL, TRUE);
}

static void
unbind_cb (NfAllGames *self, GtkListItem *item)
{
  g_hash_table_remove (self->items, item);
}

static void
setup_cb (NfAllGames *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (NF_TYPE_GAME_ROW, NULL));
}

static void
show_best_times (NfAllGames *self)
{
  const NfKeptGame *best[LEVELS] = { 0 };

  for (guint i = 0; i < self->games->len; i++)
    {
      const int level = get_level (self, i);
      const NfKeptGame *game = self->games->pdata[i];

      if (level != NO_LEVEL && game->help == NF_HELP_NONE
          && (best[level] == NULL || game->seconds < best[level]->seconds)
          && g_hash_table_contains (self->places, game->id)
          && nf_game_is_finished (&game->state.game))
        best[level] = game;
    }
  for (int level = 0; level < LEVELS; level++)
    {
      GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->best_times, level);
      g_autofree char *time =
          best[level] != NULL ? nf_format_clock (best[level]->seconds) : g_strdup ("–");
      g_autofree char *text = g_strjoin ("\n", nf_level_name (level), time, NULL);

      gtk_label_set_text (GTK_LABEL (gtk_flow_box_child_get_child (child)), text);
    }
  nf_stack_show_only (self->pages, g_hash_table_size (self->places) > 0 ? "games" : "empty");
}

typedef struct
{
  GPtrArray *games; /* (nullable) until they are listed */
  guint first;      /* to be rated */
  GArray *levels;
} Batch;

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_clear_pointer (&batch->games, g_ptr_array_unref);
  g_array_unref (batch->levels);
  g_free (batch);
}

static gpointer
read_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Batch *batch = data;

  if (batch->games == NULL)
    batch->games = nf_kept_games_list (cancellable);

  const guint end = MIN (MAX (2 * batch->first, FIRST_BATCH), batch->games->len);

  for (guint i = batch->first; i < end && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const NfKeptGame *game = batch->games->pdata[i];
      NfLevel level;
      const int value =
          nf_logic_find_level (&game->state.game.puzzle, &level) ? (int) level : NO_LEVEL;

      g_array_append_val (batch->levels, value);
    }
  return data;
}

static void read_more (NfAllGames *self);

static gboolean
add_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  NfAllGames *self = NF_ALL_GAMES (widget);
  const guint left = self->games->len - self->n_added;
  const guint count = self->n_added < COSTLY_ROWS ? MIN (left, ROWS_PER_FRAME) : left;
  const char **ids = g_new0 (const char *, count + 1);

  for (guint i = 0; i < count; i++)
    ids[i] = ((NfKeptGame *) self->games->pdata[self->n_added++])->id;
  gtk_string_list_splice (self->ids, g_list_model_get_n_items (G_LIST_MODEL (self->ids)), 0, ids);
  g_free (ids);
  if (self->n_added == count)
    nf_list_view_focus_selected (self->list);
  return count < left;
}

static void
take_games (NfAllGames *self, GPtrArray *games)
{
  self->games = g_ptr_array_ref (games);
  for (guint i = 0; i < games->len; i++)
    g_hash_table_insert (self->places, ((NfKeptGame *) games->pdata[i])->id, GUINT_TO_POINTER (i));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), add_rows, NULL, NULL);
}

static void
read_cb (gpointer owner, gpointer data, const GError *error)
{
  NfAllGames *self = owner;
  const Batch *batch = data;
  g_autoptr (GList) items = g_hash_table_get_keys (self->items);

  g_array_append_vals (self->levels, batch->levels->data, batch->levels->len);
  for (const GList *item = items; item != NULL; item = item->next)
    if (get_index (self, item->data) >= batch->first
        && get_index (self, item->data) < self->levels->len)
      bind_cb (self, item->data);
  if (self->games == NULL)
    take_games (self, batch->games);
  show_best_times (self);
  /* Until all are rated, a better time may still turn up. */
  gtk_widget_set_sensitive (self->records, self->levels->len == self->games->len);
  if (self->levels->len < self->games->len)
    read_more (self);
}

static void
read_more (NfAllGames *self)
{
  static const NfJob job = { read_in_thread, read_cb, batch_free, NULL };
  const Batch batch = { self->games != NULL ? g_ptr_array_ref (self->games) : NULL,
                        self->levels->len, g_array_new (FALSE, FALSE, sizeof (int)) };

  nf_job_start (&job, self, g_memdup2 (&batch, sizeof batch), &self->job);
}

static void
activate_cb (NfAllGames *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                              "win.continue-game", "s",
                              gtk_string_list_get_string (self->ids, position));
  gtk_window_close (GTK_WINDOW (self));
}

static void
drop_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NfAllGames *self = NF_ALL_GAMES (widget);
  const char *id = g_variant_get_string (parameter, NULL);

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->ids)); i-- > 0;)
    if (g_str_equal (gtk_string_list_get_string (self->ids, i), id))
      gtk_string_list_remove (self->ids, i);
  g_hash_table_remove (self->places, id);
  show_best_times (self);
}

static gboolean
remove_selected (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkStringObject *id = gtk_single_selection_get_selected_item (NF_ALL_GAMES (widget)->selection);

  return id != NULL
         && gtk_widget_activate_action (widget, "games.remove", "s",
                                        gtk_string_object_get_string (id));
}

GtkWindow *
nf_all_games_new (GtkWindow *parent)
{
  return g_object_new (NF_TYPE_ALL_GAMES, "transient-for", parent, "default-width",
                       MIN (WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))), NULL);
}

static void
nf_all_games_finalize (GObject *object)
{
  NfAllGames *self = NF_ALL_GAMES (object);

  g_hash_table_unref (self->items);
  g_hash_table_unref (self->places);
  g_array_unref (self->levels);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  G_OBJECT_CLASS (nf_all_games_parent_class)->finalize (object);
}

static void
nf_all_games_class_init (NfAllGamesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nf_all_games_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("all-games.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfAllGames, pages);
  gtk_widget_class_bind_template_child (widget_class, NfAllGames, records);
  gtk_widget_class_bind_template_child (widget_class, NfAllGames, best_times);
  gtk_widget_class_bind_template_child (widget_class, NfAllGames, list);
  gtk_widget_class_bind_template_child (widget_class, NfAllGames, selection);
  gtk_widget_class_bind_template_child (widget_class, NfAllGames, ids);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_install_action (widget_class, "games.remove", "s", nf_ask_to_remove_game);
  gtk_widget_class_install_action (widget_class, "games.removed", "s", drop_game);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, remove_selected, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
nf_all_games_init (NfAllGames *self)
{
  self->places = g_hash_table_new (g_str_hash, g_str_equal);
  self->items = g_hash_table_new (NULL, NULL);
  self->levels = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int level = 0; level < LEVELS; level++)
    gtk_flow_box_insert (self->best_times,
                         g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, NULL), -1);
  nf_stack_show_only (self->pages, "loading");
  read_more (self);
}
