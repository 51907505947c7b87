#include "app/search/guess-stack.h"

#include "app/search/guess-row.h"

struct _NfGuessStack
{
  NfView parent_instance;
  GtkListBox *list;

  /* A row keeps to its depth, so that a step changes one row and not all. Made when first needed.
   */
  NfGuessRow *rows[NF_CELLS];
  int n_rows;
};

G_DEFINE_FINAL_TYPE (NfGuessStack, nf_guess_stack, NF_TYPE_VIEW)

static NfPlayer *
get_player (NfGuessStack *self)
{
  return nf_view_get_workspace (self)->player;
}

static void
update (NfGuessStack *self)
{
  NfPlayer *player = get_player (self);
  const NfFrame *frame = nf_player_get_frame (player);
  const gboolean is_still = !nf_player_is_playing (player) && !nf_player_is_following (player);

  if (frame == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (; self->n_rows < frame->depth; self->n_rows++)
    {
      self->rows[self->n_rows] = nf_guess_row_new (self->n_rows + 1);
      gtk_list_box_prepend (self->list, GTK_WIDGET (self->rows[self->n_rows]));
    }

  for (int i = 0; i < self->n_rows; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->rows[i]), i < frame->depth);
      if (i >= frame->depth)
        continue;
      nf_guess_row_set_guess (self->rows[i], &frame->guesses[i]);
      if (is_still)
        nf_guess_row_describe (self->rows[i]);
    }
}

static void
row_activated_cb (NfGuessStack *self, NfGuessRow *row)
{
  nf_player_seek (get_player (self), nf_guess_row_get_guess (row)->step);
}

static void
nf_guess_stack_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->player, "frame-changed", update, view);
  nf_observe (workspace->player, "state-changed", update, view);
  nf_observe (view, "map", update, view);
}

static void
nf_guess_stack_class_init (NfGuessStackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_VIEW_CLASS (klass)->bind = nf_guess_stack_bind;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("guess-stack.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfGuessStack, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
nf_guess_stack_init (NfGuessStack *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
