/* The review's page in Play's panel: its summary and moments, the strip, and what is on show. */
#include "app/model/aids/reviewer.h"
#include "app/play/aid-widgets.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/names.h"
#include "words/review-text.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfReviewPanel, nf_review_panel, NF, REVIEW_PANEL, NfView)

struct _NfReviewPanel
{
  NfView parent_instance;
  NfAidWidgets page;
  GtkBox *box;
  GtkWidget *head;
  GtkLabel *heading;
  GtkWidget *overview;
  GtkLabel *summary;
  GtkListBox *moments;
  GtkWidget *timeline;
  GtkWidget *signs;
  GtkLabel *title;
  GtkWidget *buttons;
  GtkWidget *try_again;
  GtkWidget *lesson;
  GtkLabel *lesson_label;
  GtkWidget *proof;
};

NF_DEFINE_VIEW (NfReviewPanel, nf_review_panel, "review-panel.ui")

static void
show_overview (NfReviewPanel *self, NfReviewer *reviewer)
{
  const NfReview *review = reviewer->review;
  const gboolean is_judging = nf_reviewer_is_judging (reviewer);
  g_autofree char *summary = is_judging ? nf_review_summary (review) : NULL;
  const guint count = is_judging ? review->n_moments : 0;

  gtk_widget_set_visible (self->overview, is_judging);
  gtk_widget_set_visible (self->signs, is_judging);
  gtk_widget_set_visible (self->timeline, review != NULL && review->moves->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->moments), count > 0);
  nf_label_show_text (self->summary, summary);
  gtk_list_box_unselect_all (self->moments);
  for (guint i = 0; i < NF_MAX_MOMENTS; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->moments, (int) i);
      g_autofree char *title = i < count ? nf_moment_title (review, &review->moments[i]) : NULL;

      gtk_widget_set_visible (GTK_WIDGET (row), title != NULL);
      if (title == NULL)
        continue;
      gtk_label_set_text (GTK_LABEL (gtk_list_box_row_get_child (row)), title);
      nf_accessible_set_name (row, title);
      if (reviewer->moment == &review->moments[i])
        gtk_list_box_select_row (self->moments, row);
    }
}

static void
show_lesson (NfReviewPanel *self, NfTechnique technique)
{
  gtk_widget_set_visible (self->lesson, technique != NF_TECHNIQUE_NONE);
  if (technique == NF_TECHNIQUE_NONE)
    return;

  /* Translators: a technique */
  g_autofree char *label = g_strdup_printf (_ ("Lesson: %s"), nf_technique_name (technique));

  gtk_label_set_text (self->lesson_label, label);
  nf_accessible_set_name (self->lesson, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->lesson), "s",
                                    nf_technique_info (technique)->id);
}

static void
update (gpointer panel)
{
  NfReviewPanel *self = panel;
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  NfAid *aid = workspace->aid;
  const gboolean narrow = workspace->room->narrow;
  g_auto (NfAidPage) page = { 0 };

  if (!NF_IS_REVIEWER (aid))
    return;
  nf_aid_describe (aid, &page);

  /* A sheet has room for the strip and the words alone, so its head names what is on show. */
  gtk_box_reorder_child_after (self->box, self->overview, narrow ? self->buttons : self->head);
  gtk_box_reorder_child_after (self->box, self->signs, narrow ? self->overview : self->timeline);
  gtk_label_set_text (self->heading, narrow ? page.title : _ ("Review"));
  nf_label_show_text (self->title, narrow ? NULL : page.title);

  nf_aid_widgets_show (&self->page, &page);
  gtk_widget_set_visible (self->try_again, nf_reviewer_can_try_again (NF_REVIEWER (aid)));
  gtk_widget_set_visible (self->proof, page.step != NULL && !nf_step_is_single (page.step));
  show_lesson (self, nf_reviewer_get_lesson (NF_REVIEWER (aid)));
  show_overview (self, NF_REVIEWER (aid));
}

static void
moment_activated_cb (NfReviewPanel *self, GtkListBoxRow *row)
{
  nf_reviewer_show_moment (NF_REVIEWER (nf_view_get_workspace (self)->aid),
                           gtk_list_box_row_get_index (row));
}

static void
nf_review_panel_bind (NfReviewPanel *self, NfWorkspace *workspace)
{
  for (int i = 0; i < NF_MAX_MOMENTS; i++)
    gtk_list_box_append (self->moments, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                      PANGO_ELLIPSIZE_END, NULL));
  nf_aid_widgets_follow (&self->page, NF_VIEW (self), update);
}

static void
nf_review_panel_set_up_class (GtkWidgetClass *klass)
{
  nf_aid_widgets_bind_template (klass, G_STRUCT_OFFSET (NfReviewPanel, page));
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, box);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, head);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, heading);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, overview);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, summary);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, moments);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, timeline);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, signs);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, title);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, buttons);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, try_again);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, lesson);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, lesson_label);
  gtk_widget_class_bind_template_child (klass, NfReviewPanel, proof);
  gtk_widget_class_bind_template_callback (klass, moment_activated_cb);
}
