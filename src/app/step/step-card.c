#include "app/step/step-card.h"

#include "app/step/legend.h"
#include "app/step/link-list.h"
#include "app/step/step-row.h"
#include "app/widgets/selectable-text.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "core/variant.h"
#include "words/eureka.h"
#include "words/names.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

struct _NfStepCard
{
  AdwBin parent_instance;
  GtkBox *head;
  GtkLabel *title;
  GtkLabel *badge;
  GtkWidget *link_buttons;
  GtkWidget *whole_button;
  GtkScrolledWindow *scroller;
  GtkWidget *words;
  GtkLabel *claim;
  GtkLabel *reason;
  GtkWidget *more;
  GtkLabel *notation;
  NfLegend *legend;
  NfLinkList *links;
  GtkLabel *primer;
  GtkButton *guide_link;
  GtkLabel *terms;
  NfShownStep *shown;
  gboolean in_guide;
};

G_DEFINE_FINAL_TYPE (NfStepCard, nf_step_card, ADW_TYPE_BIN)

/* A reader may come to any step first, so each explains all its terms. */
static void
show_terms (NfStepCard *self, const NfStep *step)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  const NfTermSet terms = nf_step_terms (step);

  for (NfTerm term = 0; term < NF_TERMS; term++)
    if ((terms >> term & 1) != 0)
      {
        g_autofree char *line =
            g_markup_printf_escaped ("<b>%s</b>  %s", nf_term_name (term), nf_term_meaning (term));

        g_string_append_printf (markup, "%s%s", markup->len > 0 ? "\n" : "", line);
      }
  gtk_label_set_markup (self->terms, markup->str);
  gtk_widget_set_visible (GTK_WIDGET (self->terms), terms != 0);
}

static void
show_guide_link (NfStepCard *self, const NfStep *step)
{
  const gboolean is_deduction = step->kind == NF_STEP_DEDUCTION;
  const NfVariant variant = nf_step_variant (step);
  g_autofree char *address =
      g_strjoin ("/", is_deduction ? nf_technique_info (step->technique)->id : "backtracking",
                 variant != NF_VARIANT_NONE ? nf_variant_info (variant)->id : NULL, NULL);
  /* Translators: a link, such as "Learn: X-Wing". */
  g_autofree char *label = g_strdup_printf (
      _ ("Learn: %s"), is_deduction ? nf_technique_name (step->technique) : _ ("Backtracking"));

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->guide_link)), label);
  nf_accessible_set_name (self->guide_link, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->guide_link), "s", address);
  gtk_widget_set_visible (GTK_WIDGET (self->guide_link),
                          !self->in_guide && step->kind != NF_STEP_CONTRADICTION);
}

static void
update (NfStepCard *self)
{
  const NfStep *step = self->shown->step;
  const NfPosition *before = &self->shown->position;

  if (step == NULL)
    return;

  g_autofree char *claim = nf_step_claim (step);
  g_autofree char *reason = nf_step_reason (step, before);
  g_autofree char *notation = nf_step_eureka (step, before);
  g_autofree char *name = g_strjoin ("\n", nf_step_title (step), reason, NULL);

  gtk_label_set_text (self->title, nf_step_title (step));
  nf_difficulty_badge_show (self->badge, step);
  gtk_label_set_text (self->claim, claim);
  gtk_label_set_text (self->reason, reason);
  nf_label_show_text (self->notation, notation);
  nf_label_show_text (self->primer, self->in_guide ? NULL : nf_step_primer (step));
  show_guide_link (self, step);
  show_terms (self, step);
  nf_accessible_set_name (self->words, name);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
previous_link_cb (NfStepCard *self)
{
  nf_shown_step_walk_links (self->shown, -1);
}

static void
next_link_cb (NfStepCard *self)
{
  nf_shown_step_walk_links (self->shown, 1);
}

static void
show_whole_cb (NfStepCard *self)
{
  nf_shown_step_set_link (self->shown, NF_NO_LINK);
}

void
nf_step_card_follow (NfStepCard *self, NfShownStep *shown)
{
  GtkWidget *view = gtk_widget_get_ancestor (GTK_WIDGET (self), NF_TYPE_VIEW);

  if (view != NULL)
    g_settings_bind (nf_view_get_workspace (view)->settings, "step-details", self->more, "active",
                     G_SETTINGS_BIND_DEFAULT);
  self->shown = g_object_ref (shown);
  nf_bind (shown, "has-links", self->link_buttons, "visible");
  nf_bind (shown, "link-lit", self->whole_button, "visible");
  nf_observe (shown, "changed", update, self);
  nf_link_list_follow (self->links, shown);
  nf_legend_follow (self->legend, shown);
  update (self);
}

void
nf_step_card_add_button (NfStepCard *self, GtkWidget *button)
{
  nf_bind_inverse (self->link_buttons, "visible", button, "hexpand");
  gtk_box_append (self->head, button);
}

static void
fit_to_room (NfStepCard *self, GParamSpec *property, NfRoom *room)
{
  const gboolean narrow = room->narrow;

  gtk_widget_set_visible (GTK_WIDGET (self->head), !narrow);
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  narrow ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
}

void
nf_step_card_show_claim (NfStepCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->claim), TRUE);
}

void
nf_step_card_follow_room (NfStepCard *self, NfRoom *room)
{
  nf_observe (room, "notify::narrow", fit_to_room, self);
  fit_to_room (self, NULL, room);
}

void
nf_step_card_set_in_guide (NfStepCard *self)
{
  self->in_guide = TRUE;
  g_object_set (self->more, "active", TRUE, "visible", FALSE, NULL);
}

int
nf_step_card_get_full_height (NfStepCard *self, int width)
{
  int head;
  int text;

  gtk_widget_measure (GTK_WIDGET (self->head), GTK_ORIENTATION_VERTICAL, width, &head, NULL, NULL,
                      NULL);
  gtk_widget_measure (gtk_scrolled_window_get_child (self->scroller), GTK_ORIENTATION_VERTICAL,
                      width, NULL, &text, NULL, NULL);
  return head + text;
}

static void
nf_step_card_finalize (GObject *object)
{
  g_clear_object (&NF_STEP_CARD (object)->shown);
  G_OBJECT_CLASS (nf_step_card_parent_class)->finalize (object);
}

static void
nf_step_card_class_init (NfStepCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nf_step_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("step-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, head);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, title);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, badge);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, link_buttons);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, whole_button);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, words);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, claim);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, reason);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, more);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, notation);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, legend);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, links);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, primer);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, guide_link);
  gtk_widget_class_bind_template_child (widget_class, NfStepCard, terms);
  gtk_widget_class_bind_template_callback (widget_class, previous_link_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_link_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_whole_cb);
}

static void
nf_step_card_init (NfStepCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkLabel *const texts[] = { self->title,    self->claim,  self->reason,
                              self->notation, self->primer, self->terms };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    nf_label_make_selectable (texts[i]);
  nf_widget_copy_selected_text (GTK_WIDGET (self));
  nf_widget_keep_left_to_right (GTK_WIDGET (self->notation));
}
