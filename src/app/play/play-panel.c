#include "app/model/aids/doubt.h"
#include "app/model/aids/practice.h"
#include "app/model/aids/reviewer.h"
#include "app/play/play-views.h"

struct _NfPlayPanel
{
  NfView parent_instance;
  GtkWidget *help;
  GtkWidget *exercise;
  GtkWidget *review;
  GtkWidget *no_puzzle;
  GtkWidget *tips;
  guint tick_id;
  gboolean laid_out; /* since the page changed */
};

NF_DEFINE_VIEW (NfPlayPanel, nf_play_panel, "play-panel.ui")

/* Where the board cannot stand in the middle, tips fill the room that is kept for an aid. */
static void
update (NfPlayPanel *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  NfAid *aid = workspace->aid;
  const gboolean empty = aid == NULL && nf_document_is_empty (workspace->document);
  const gboolean has_gap = !workspace->room->narrow && !workspace->room->wide_margins;

  gtk_widget_set_visible (self->help,
                          aid != NULL && !NF_IS_PRACTICE (aid) && !NF_IS_REVIEWER (aid));
  gtk_widget_set_visible (self->review, NF_IS_REVIEWER (aid));
  gtk_widget_set_visible (self->exercise, NF_IS_PRACTICE (aid));
  gtk_widget_set_visible (self->no_puzzle, empty);
  gtk_widget_set_visible (self->tips, aid == NULL && !empty);
  gtk_widget_set_visible (GTK_WIDGET (self), aid != NULL || empty || has_gap);
}

/* (nullable): the last that the page says, as opposed to its buttons and details. */
static GtkWidget *
find_words (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_LOG)
    return widget;
  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_prev_sibling (child))
    found = find_words (child);
  return found;
}

/* A tick comes before its frame's layout, so it is the second that can measure. */
static gboolean
raise_if_cut_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  NfPlayPanel *self = NF_PLAY_PANEL (widget);
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  GtkWidget *words = find_words (widget);
  graphene_rect_t bounds;

  if (!self->laid_out)
    {
      self->laid_out = TRUE;
      gtk_adjustment_set_value (
          gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)), 0);
      return G_SOURCE_CONTINUE;
    }
  self->tick_id = 0;
  if (words != NULL && gtk_widget_compute_bounds (words, scroller, &bounds)
      && bounds.origin.y + bounds.size.height > (float) gtk_widget_get_height (scroller))
    g_object_set (nf_view_get_workspace (self)->room, "sheet-raised", TRUE, NULL);
  return G_SOURCE_REMOVE;
}

static void
stop_measuring (NfPlayPanel *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
  self->laid_out = FALSE;
}

/* The sheet rises for words that it would cut off, but not over the pad that an answer needs. */
static void
aid_changed_cb (NfPlayPanel *self)
{
  NfWorkspace *workspace = nf_view_get_workspace (self);
  gboolean needs_pad;

  update (self);
  stop_measuring (self);
  if (workspace->mode != NF_MODE_PLAY || !workspace->room->narrow)
    return;
  g_object_get (workspace, "exercise-open", &needs_pad, NULL);
  if (workspace->aid == NULL)
    g_object_set (workspace->room, "sheet-raised", FALSE, NULL);
  else if (!needs_pad && !NF_IS_DOUBT (workspace->aid))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), raise_if_cut_cb, NULL, NULL);
}

/* Whoever makes a move wants the pad for the next. */
static void
document_changed_cb (NfPlayPanel *self, NfChanges changes)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  update (self);
  if (changes == 0 || workspace->mode != NF_MODE_PLAY)
    return;
  stop_measuring (self);
  g_object_set (workspace->room, "sheet-raised", FALSE, NULL);
}

static void
nf_play_panel_bind (NfPlayPanel *self, NfWorkspace *workspace)
{
  nf_observe (workspace, "aid-changed", aid_changed_cb, self);
  nf_observe (workspace->document, "changed", document_changed_cb, self);
  nf_observe (workspace->room, "notify::narrow", aid_changed_cb, self);
  nf_observe (workspace->room, "notify::wide-margins", update, self);
  update (self);
}

static void
nf_play_panel_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfPlayPanel, help);
  gtk_widget_class_bind_template_child (klass, NfPlayPanel, exercise);
  gtk_widget_class_bind_template_child (klass, NfPlayPanel, review);
  gtk_widget_class_bind_template_child (klass, NfPlayPanel, no_puzzle);
  gtk_widget_class_bind_template_child (klass, NfPlayPanel, tips);
}
