/* The search on show as Python, with the line of its step lit. */
#include "app/widgets/scroller.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "strategy/code.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfCodePage, nf_code_page, NF, CODE_PAGE, NfView)

struct _NfCodePage
{
  NfView parent_instance;
  GtkListBox *list;
  NfStrategy strategy;
  GArray *lines; /* of NfCodeLine, one for each row */
};

NF_DEFINE_VIEW (NfCodePage, nf_code_page, "code-page.ui")

static void
list_lines (NfCodePage *self, NfStrategy strategy)
{
  nf_list_box_truncate (self->list, 0);
  g_clear_pointer (&self->lines, g_array_unref);
  self->strategy = strategy;
  self->lines = nf_recipe_list_code (strategy);
  for (guint i = 0; i < self->lines->len; i++)
    {
      const char *text = g_array_index (self->lines, NfCodeLine, i).text;
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
      GtkWidget *row =
          g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", FALSE, NULL);

      gtk_widget_set_focusable (row, *text != '\0');
      nf_accessible_set_name (row, text);
      nf_widget_keep_left_to_right (label);
      gtk_list_box_append (self->list, row);
    }
}

static gboolean
is_lit (NfCodePage *self, NfLineRole role)
{
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfFrame *frame = nf_playback_get_frame (playback);

  if (playback->at_outcome)
    return role == NF_LINE_SOLVED && nf_playback_get_summary (playback)->result == NF_RESULT_SOLVED;
  if (frame->step == NULL)
    return FALSE;
  if (frame->step->kind != NF_STEP_DEDUCTION)
    return role == (frame->step->kind == NF_STEP_GUESS ? NF_LINE_GUESS : NF_LINE_BACKTRACK);
  return role
         == (frame->index <= nf_run_count_opening_steps (playback->run) ? NF_LINE_FIRST_SINGLE
                                                                        : NF_LINE_SINGLE);
}

static void
update (NfCodePage *self)
{
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfStrategy strategy = playback->strategy;

  if (playback->run == NULL || strategy == NF_STRATEGY_LOGIC)
    return;
  if (self->lines == NULL || strategy != self->strategy)
    list_lines (self, strategy);
  for (int i = 0; i < (int) self->lines->len; i++)
    {
      GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, i));
      const gboolean lit = is_lit (self, g_array_index (self->lines, NfCodeLine, i).role);

      nf_widget_set_css_class (row, "lit", lit);
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, lit, -1);
      if (lit)
        nf_widget_scroll_into_view (row, 0, 2);
    }
}

static void
copy_clicked_cb (NfCodePage *self)
{
  g_autofree char *program = nf_recipe_write_program (self->strategy);

  nf_view_copy_text (self, program, _ ("Program copied"));
}

static void
nf_code_page_bind (NfCodePage *self, NfWorkspace *workspace)
{
  nf_observe (workspace->playback, "frame-changed", update, self);
  update (self);
}

static void
nf_code_page_finalize (GObject *object)
{
  g_clear_pointer (&NF_CODE_PAGE (object)->lines, g_array_unref);
  G_OBJECT_CLASS (nf_code_page_parent_class)->finalize (object);
}

static void
nf_code_page_set_up_class (GtkWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_code_page_finalize;
  gtk_widget_class_bind_template_child (klass, NfCodePage, list);
  gtk_widget_class_bind_template_callback (klass, copy_clicked_cb);
  gtk_widget_class_bind_template_callback (klass, nf_scroller_pass_keys);
}
