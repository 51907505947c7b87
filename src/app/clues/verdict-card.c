/* What is wrong with the clues and how to repair it, or else how hard they are. */
#include "app/model/workspace/help.h"
#include "app/model/workspace/verdict-words.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/verdict-text.h"

#include <glib/gi18n.h>

enum
{
  MAX_FIXES_IN_MENU = 30
};

G_DECLARE_FINAL_TYPE (NfVerdictCard, nf_verdict_card, NF, VERDICT_CARD, NfView)

struct _NfVerdictCard
{
  NfView parent_instance;
  GtkWidget *advice;
  GtkWidget *next;
  GtkWidget *own_digits;
  GtkImage *icon;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkWidget *technique_button;
  GtkWidget *later_digits;
  GtkWidget *later_button;
  GtkLabel *later_text;
  GtkWidget *fixes;
  GtkWidget *fix_button;
  GtkLabel *fix_label;
  GtkWidget *more_fixes;
  GMenu *fix_menu;
  GtkWidget *flipper;
  GtkLabel *flip_label;
};

NF_DEFINE_VIEW (NfVerdictCard, nf_verdict_card, "verdict-card.ui")

static void
show_verdict (NfVerdictCard *self, const NfVerdict *verdict)
{
  static const struct
  {
    const char *icon;
    const char *style;
  } looks[] = {
    [NF_VERDICT_UNIQUE] = { "object-select-symbolic", "success" },
    [NF_VERDICT_MULTIPLE] = { "nf-several-symbolic", "dim-label" },
    [NF_VERDICT_NONE] = { "dialog-warning-symbolic", "error" },
    [NF_VERDICT_CLASH] = { "dialog-warning-symbolic", "error" },
  };
  g_autofree char *headline = nf_verdict_headline (verdict);

  gtk_image_set_from_icon_name (self->icon, looks[verdict->kind].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ looks[verdict->kind].style, NULL });
  gtk_label_set_text (self->headline, headline);
}

/* It changes with the game too. */
static void
update_detail (NfVerdictCard *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfVerdict *verdict = workspace->assessment->verdict;

  if (verdict == NULL || workspace->mode != NF_MODE_EDIT)
    return;

  g_autofree char *detail = nf_workspace_get_verdict_detail (workspace);

  nf_label_show_text (self->detail, detail);
  gtk_widget_set_visible (self->technique_button,
                          verdict->kind == NF_VERDICT_UNIQUE
                              && nf_workspace_keeps_back (workspace, NF_SPOILER_TECHNIQUE));
}

static void
show_technique_cb (NfVerdictCard *self)
{
  nf_workspace_give_away (nf_view_get_workspace (self), NF_SPOILER_TECHNIQUE);
}

static void
show_fixes (NfVerdictCard *self, const NfVerdict *verdict, const NfPuzzle *puzzle)
{
  g_menu_remove_all (self->fix_menu);
  for (guint i = 0; i < MIN (verdict->fixes->len, MAX_FIXES_IN_MENU); i++)
    {
      g_autofree char *question =
          nf_fix_question (&g_array_index (verdict->fixes, NfFix, i), puzzle);
      g_autofree char *action = g_strdup_printf ("win.apply-fix(%u)", i);

      if (i == 0)
        {
          gtk_label_set_text (self->fix_label, question);
          nf_accessible_set_name (self->fix_button, question);
        }
      else
        g_menu_append (self->fix_menu, question, action);
    }
  gtk_widget_set_visible (self->more_fixes, verdict->fixes->len > 1);
}

/* Offers to make entries of those that spoilt the puzzle, before or after the fixes: whichever is
 * likelier. */
static void
show_later_digits (NfVerdictCard *self, const NfLaterDigits *later)
{
  const gboolean printed = later->count == 0 || later->in_order;
  g_autofree char *text = g_strdup_printf (
      ngettext (
          "The puzzle had one solution before the last digit that you typed. If that is your own, the clues can stay as they were.",
          "The puzzle had one solution before the last %d digits that you typed. If those are your own, the clues can stay as they were.",
          later->count),
      later->count);

  gtk_label_set_text (self->later_text, text);
  gtk_widget_set_visible (self->later_digits, later->count > 0);
  nf_widget_set_css_class (self->later_button, "suggested-action", !printed);
  nf_widget_set_css_class (self->fix_button, "suggested-action", printed);
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (self->fixes)),
                               printed ? self->later_digits : self->fixes,
                               printed ? self->fixes : self->later_digits);
}

static void
show_flipper (NfVerdictCard *self, const NfVerdict *verdict, int sample)
{
  /* Translators: which of several solutions is on show. */
  g_autofree char *text = sample == NF_NO_SAMPLE
                              ? g_strdup (_ ("Show Solutions"))
                              : g_strdup_printf (_ ("%d of %u"), sample + 1, verdict->samples->len);

  gtk_label_set_text (self->flip_label, text);
}

static void
update (NfVerdictCard *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfVerdict *verdict = workspace->assessment->verdict;

  /* Until the new verdict is whole the last one stays, so that nothing flickers at each key. */
  if (verdict == NULL || verdict != nf_assessment_get_latest_verdict (workspace->assessment))
    return;

  gtk_widget_set_visible (self->fixes, verdict->fixes->len > 0);
  gtk_widget_set_visible (self->advice, verdict->kind == NF_VERDICT_MULTIPLE);
  gtk_widget_set_visible (self->flipper,
                          verdict->kind == NF_VERDICT_MULTIPLE && verdict->diagnosed);
  gtk_widget_set_visible (self->next, verdict->samples->len > 0);
  gtk_widget_set_visible (self->own_digits, verdict->kind == NF_VERDICT_UNIQUE);
  show_later_digits (self, &workspace->assessment->later);
  show_verdict (self, verdict);
  show_fixes (self, verdict, nf_document_get_puzzle (workspace->document));
  show_flipper (self, verdict, workspace->assessment->sample);
}

static void
nf_verdict_card_bind (NfVerdictCard *self, NfWorkspace *workspace)
{
  nf_observe (workspace->assessment, "changed", update, self);
  nf_observe (workspace, "scene-changed", update_detail, self);
  update (self);
  update_detail (self);
}

static void
nf_verdict_card_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, advice);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, next);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, own_digits);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, icon);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, headline);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, detail);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, fixes);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, later_digits);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, later_button);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, later_text);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, fix_button);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, fix_label);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, more_fixes);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, fix_menu);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, flipper);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, flip_label);
  gtk_widget_class_bind_template_child (klass, NfVerdictCard, technique_button);
  gtk_widget_class_bind_template_callback (klass, show_technique_cb);
}
