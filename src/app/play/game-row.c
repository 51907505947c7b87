#include "app/play/game-row.h"

#include "app/dialogs.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"
#include "words/review-text.h"

#include <glib/gi18n.h>

struct _NfGameRow
{
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (NfGameRow, nf_game_row, GTK_TYPE_BOX)

#define DOOMED_KEY "nf-doomed-game"

static void
remove_in_thread (GTask *task, gpointer source_object, gpointer id, GCancellable *cancellable)
{
  GError *error = NULL;

  if (nf_kept_game_remove (id, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
removed_cb (GObject *source_object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) list = data;
  const char *id = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  const gboolean removed = g_task_propagate_boolean (G_TASK (result), &error);

  if (!gtk_widget_get_realized (list))
    return;
  if (removed)
    gtk_widget_activate_action (list, "games.removed", "s", id);
  else
    nf_dialog_show_error (gtk_widget_get_root (list), _ ("Could Not Remove the Game"),
                          error->message);
}

/* Not an NfJob, since a second removal must not drop the result of the first. */
static void
removal_answered_cb (gpointer list, const char *answer)
{
  if (!g_str_equal (answer, "remove"))
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, removed_cb, g_object_ref (list));

  g_task_set_task_data (task, g_strdup (g_object_get_data (list, DOOMED_KEY)), g_free);
  g_task_run_in_thread (task, remove_in_thread);
}

void
nf_ask_to_remove_game (GtkWidget *list, const char *action, GVariant *id)
{
  const NfQuestion question = {
    .heading = _("Remove This Game?"),
    .body = _("Your digits and notes are lost. A file that the puzzle came from stays as it is."),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = "remove", .label = _("_Remove"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
    },
  };

  g_object_set_data_full (G_OBJECT (list), DOOMED_KEY, g_variant_dup_string (id, NULL), g_free);
  nf_dialog_ask (gtk_widget_get_root (list), &question, removal_answered_cb, list);
}

/* (transfer full) (nullable) */
static char *
format_date (gint64 microseconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (microseconds / G_USEC_PER_SEC);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (date == NULL)
    return NULL;
  if (g_date_time_get_year (date) != g_date_time_get_year (now))
    /* Translators: when a game was last played, as for strftime(): "25 Dec 2026". */
    /* xgettext:no-c-format */
    return g_date_time_format (date, _ ("%-d %b %Y"));
  /* Translators: when a game was last played, as for strftime(): "25 Dec". */
  /* xgettext:no-c-format */
  return g_date_time_format (date, _ ("%-d %b"));
}

static char *
describe (const NfKeptGame *game, const char *level, gboolean timed)
{
  const NfGrid grid = nf_game_grid (&game->state.game);
  const int left = NF_CELLS - nf_cells_count (nf_grid_filled_cells (&grid));
  const gboolean is_finished = nf_game_is_finished (&game->state.game);
  g_autofree char *date = format_date (game->played);
  g_autofree char *clock = nf_format_clock (game->seconds - game->state.clock_start);
  g_autofree char *cells =
      is_finished ? g_strdup (_ ("Finished"))
                  : g_strdup_printf (ngettext ("%d cell left", "%d cells left", left), left);
  const char *const parts[] = { level, cells, timed ? clock : NULL,
                                is_finished ? nf_help_name (game->help) : NULL, date };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", parts[i]);
  return g_string_free (text, FALSE);
}

void
nf_game_row_show (NfGameRow *self, const NfKeptGame *game, const char *level, gboolean timed)
{
  const char *title = *game->title != '\0' ? game->title : _ ("Sudoku");
  g_autofree char *details = describe (game, level, timed);
  g_autofree char *name = g_strjoin (" · ", title, details, NULL);
  g_autofree char *removal = g_strdup_printf (_ ("Remove “%s”"), title);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->details, details);
  gtk_widget_set_tooltip_text (self->remove, removal);
  nf_accessible_set_name (self->remove, removal);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->remove), "s", game->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->remove), "games.remove");
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    nf_accessible_set_name (gtk_widget_get_parent (GTK_WIDGET (self)), name);
}

static void
nf_game_row_class_init (NfGameRowClass *klass)
{
}

static void
nf_game_row_init (NfGameRow *self)
{
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->title =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->details =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "css-classes", (const char *[]){ "caption", "aside", "numeric", NULL }, NULL);
  self->remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame",
                               FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "game-row");
  gtk_box_append (words, GTK_WIDGET (self->title));
  gtk_box_append (words, GTK_WIDGET (self->details));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (words));
  gtk_box_append (GTK_BOX (self), self->remove);
}
