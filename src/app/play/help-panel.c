#include "app/play/help-panel.h"

#include "app/model/aids/hint.h"
#include "app/picture/texture.h"
#include "app/step/legend.h"
#include "app/step/link-list.h"
#include "app/step/step-card.h"
#include "app/widgets/widgets.h"
#include "words/step-text.h"

struct _NfHelpPanel
{
  NfView parent_instance;
  GtkLabel *title;
  GtkWidget *previous;
  GtkButton *next;
  GtkWidget *words;
  GtkLabel *text;
  GtkImage *picture;
  GtkLabel *detail;
  GtkWidget *proof;
  NfLinkList *links;
  NfLegend *legend;
  GtkWidget *card;
  GtkWidget *go_back;
  GtkWidget *apply;
  GtkWidget *asides;
  GtkWidget *explain;
  GtkWidget *preferences;
  GtkWidget *edit;
};

G_DEFINE_FINAL_TYPE (NfHelpPanel, nf_help_panel, NF_TYPE_VIEW)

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
update (NfHelpPanel *self)
{
  NfAid *aid = nf_workspace_get_aid (nf_view_get_workspace (self));
  g_auto (NfAidPage) page = { 0 };

  if (aid == NULL)
    return;
  nf_aid_describe (aid, &page);

  const gboolean narrow = nf_view_get_workspace (self)->room->narrow;
  /* The card has the step's own words. */
  const gboolean has_card = page.step != NULL && !page.hides_technique;
  g_autofree char *name = g_strjoin ("\n", page.title, page.text, page.detail, NULL);
  g_autoptr (GdkTexture) texture =
      page.picture != NULL ? nf_picture_to_texture (page.picture) : NULL;

  /* In a sheet the card has no head of its own. */
  gtk_label_set_text (self->title, has_card && narrow ? nf_step_title (page.step) : page.title);
  nf_label_show_text (self->text, page.text);
  nf_label_show_text (self->detail, page.detail);
  gtk_image_set_pixel_size (self->picture, narrow ? 48 : 96);
  gtk_image_set_from_paintable (self->picture, GDK_PAINTABLE (texture));
  gtk_widget_set_visible (GTK_WIDGET (self->picture), texture != NULL);
  nf_accessible_set_name (self->words, name);
  gtk_widget_set_visible (self->words, !has_card);
  gtk_widget_set_visible (self->proof, page.step != NULL && page.hides_technique);
  gtk_widget_set_visible (self->card, has_card);

  gtk_widget_set_visible (GTK_WIDGET (self->next), page.next != NULL);
  if (page.next != NULL)
    gtk_button_set_label (self->next, page.next);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next), page.next_action);
  nf_accessible_name_controls (GTK_WIDGET (self->next));

  show_offers (self, page.offers);
  /* It stays at the foot through all stages, far from the button that gives away only a little. */
  gtk_widget_set_vexpand (self->explain, !has_card);
}

static void
previous_clicked_cb (NfHelpPanel *self)
{
  nf_hint_show_previous_step (NF_HINT (nf_workspace_get_aid (nf_view_get_workspace (self))));
}

static void
nf_help_panel_bind (NfView *view, NfWorkspace *workspace)
{
  NfHelpPanel *self = NF_HELP_PANEL (view);

  nf_step_card_follow (NF_STEP_CARD (self->card), workspace->shown_step);
  nf_step_card_show_claim (NF_STEP_CARD (self->card));
  nf_step_card_follow_room (NF_STEP_CARD (self->card), workspace->room);
  nf_link_list_follow (self->links, workspace->shown_step);
  nf_observe (workspace->shown_step, "figure-changed", nf_legend_show, self->legend);
  nf_legend_show (self->legend, workspace->shown_step);
  nf_observe (workspace, "aid-changed", update, view);
  nf_observe (workspace->room, "notify::narrow", update, view);
  update (self);
}

static void
nf_help_panel_class_init (NfHelpPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_VIEW_CLASS (klass)->bind = nf_help_panel_bind;
  g_type_ensure (NF_TYPE_LEGEND);
  g_type_ensure (NF_TYPE_LINK_LIST);
  g_type_ensure (NF_TYPE_STEP_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("help-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, title);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, previous);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, next);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, words);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, text);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, proof);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, links);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, legend);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, card);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, go_back);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, apply);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, asides);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, explain);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, preferences);
  gtk_widget_class_bind_template_child (widget_class, NfHelpPanel, edit);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
}

static void
nf_help_panel_init (NfHelpPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
