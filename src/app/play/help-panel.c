/* Play's panel: the hint or the check, with the way to its next stage. Closed without either. */
#include "app/model/aids/hint.h"
#include "app/picture/texture.h"
#include "app/play/aid-widgets.h"
#include "app/step/step-card.h"
#include "app/widgets/view.h"
#include "words/step-text.h"

G_DECLARE_FINAL_TYPE (NfHelpPanel, nf_help_panel, NF, HELP_PANEL, NfView)

struct _NfHelpPanel
{
  NfView parent_instance;
  NfAidWidgets page;
  GtkLabel *title;
  GtkWidget *previous;
  GtkImage *picture;
  GtkWidget *proof;
  GtkWidget *card;
  GtkWidget *go_back;
  GtkWidget *apply;
  GtkWidget *asides;
  GtkWidget *explain;
  GtkWidget *preferences;
  GtkWidget *edit;
};

NF_DEFINE_VIEW (NfHelpPanel, nf_help_panel, "help-panel.ui")

static void
show_offers (NfHelpPanel *self, NfOffers offers)
{
  gtk_widget_set_visible (self->previous, (offers & NF_OFFER_PREVIOUS) != 0);
  gtk_widget_set_visible (self->go_back, (offers & NF_OFFER_GO_BACK) != 0);
  gtk_widget_set_visible (self->apply, (offers & NF_OFFER_APPLY) != 0);
  gtk_widget_set_visible (self->asides, (offers & NF_OFFER_ASIDES) != 0);
  gtk_widget_set_visible (self->explain, (offers & NF_OFFER_EXPLAIN) != 0);
  gtk_widget_set_visible (self->preferences, (offers & NF_OFFER_TECHNIQUES) != 0);
  gtk_widget_set_visible (self->edit, (offers & NF_OFFER_CLUES) != 0);
}

static void
update (gpointer panel)
{
  NfHelpPanel *self = panel;
  NfAid *aid = nf_view_get_workspace (self)->aid;
  g_auto (NfAidPage) page = { 0 };

  if (aid == NULL)
    return;
  nf_aid_describe (aid, &page);

  const gboolean narrow = nf_view_get_workspace (self)->room->narrow;
  /* The card has the step's own words. */
  const gboolean has_card = page.step != NULL && !page.hides_technique;
  g_autoptr (GdkTexture) texture =
      page.picture != NULL ? nf_picture_to_texture (page.picture) : NULL;

  /* In a sheet the card has no head of its own. */
  gtk_label_set_text (self->title, has_card && narrow ? nf_step_title (page.step) : page.title);
  gtk_image_set_pixel_size (self->picture, narrow ? 48 : 96);
  gtk_image_set_from_paintable (self->picture, GDK_PAINTABLE (texture));
  gtk_widget_set_visible (GTK_WIDGET (self->picture), texture != NULL);
  gtk_widget_set_visible (self->page.words, !has_card);
  gtk_widget_set_visible (self->proof, page.step != NULL && page.hides_technique);
  gtk_widget_set_visible (self->card, has_card);

  nf_aid_widgets_show (&self->page, &page);

  show_offers (self, page.offers);
  /* It stays at the foot through all stages, far from the button that gives away only a little. */
  gtk_widget_set_vexpand (self->explain, !has_card);
}

static void
previous_clicked_cb (NfHelpPanel *self)
{
  nf_hint_show_previous_step (NF_HINT (nf_view_get_workspace (self)->aid));
}

static void
nf_help_panel_bind (NfHelpPanel *self, NfWorkspace *workspace)
{
  nf_step_card_follow (NF_STEP_CARD (self->card), workspace->shown_step);
  nf_step_card_show_claim (NF_STEP_CARD (self->card));
  nf_step_card_follow_room (NF_STEP_CARD (self->card), workspace->room);
  nf_aid_widgets_follow (&self->page, NF_VIEW (self), update);
}

static void
nf_help_panel_set_up_class (GtkWidgetClass *klass)
{
  nf_aid_widgets_bind_template (klass, G_STRUCT_OFFSET (NfHelpPanel, page));
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, title);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, previous);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, picture);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, proof);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, card);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, go_back);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, apply);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, asides);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, explain);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, preferences);
  gtk_widget_class_bind_template_child (klass, NfHelpPanel, edit);
  gtk_widget_class_bind_template_callback (klass, previous_clicked_cb);
}
