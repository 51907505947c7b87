#include "app/play/later-digits-card.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _NfLaterDigitsCard
{
  NfView parent_instance;
  GtkWidget *button;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (NfLaterDigitsCard, nf_later_digits_card, NF_TYPE_VIEW)

static void
update (NfLaterDigitsCard *self)
{
  NfAssessment *assessment = nf_view_get_workspace (self)->assessment;
  const NfVerdict *verdict = nf_assessment_get_verdict (assessment);
  const int count = nf_assessment_get_later_digits (assessment)->count;

  /* It stays as it is until the new verdict is whole, so that it does not flicker at each key. */
  if (verdict == NULL || verdict != nf_assessment_get_latest_verdict (assessment))
    return;

  g_autofree char *text = g_strdup_printf (
      ngettext (
          "The puzzle had one solution before the last digit that you typed. If that is your own, the clues can stay as they were.",
          "The puzzle had one solution before the last %d digits that you typed. If those are your own, the clues can stay as they were.",
          count),
      count);

  gtk_label_set_text (self->text, text);
  nf_widget_set_css_class (self->button, "suggested-action",
                           !nf_assessment_get_later_digits (assessment)->in_order);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

static void
nf_later_digits_card_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->assessment, "changed", update, view);
  update (NF_LATER_DIGITS_CARD (view));
}

static void
nf_later_digits_card_class_init (NfLaterDigitsCardClass *klass)
{
  NF_VIEW_CLASS (klass)->bind = nf_later_digits_card_bind;
}

static void
nf_later_digits_card_init (NfLaterDigitsCard *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  self->button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Check as My Own Digits"),
                               "action-name", "win.make-entries", "halign", GTK_ALIGN_START, NULL);
  self->text = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                             "xalign", 0.0, NULL);
  gtk_box_append (GTK_BOX (box), self->button);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->text));
  adw_bin_set_child (ADW_BIN (self), box);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
