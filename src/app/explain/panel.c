#include "app/explain/panel.h"

#include "app/model/base/properties.h"
#include "app/model/workspace/caption.h"
#include "app/step/step-card.h"
#include "app/widgets/choice-button.h"
#include "app/widgets/divider.h"

#include <glib/gi18n.h>

/* What the explanation shares the panel with. */
typedef enum
{
  ROOM_FOR_SHORT_REASONS,
  ROOM_FOR_LOGIC,
  ROOM_FOR_SEARCH,
  ROOM_FOR_LARGE_TREE,
  ROOM_FOR_ALTERNATIVES,
  ROOMS
} Room;

struct _NfExplainPanel
{
  NfView parent_instance;
  NfChoiceButton *strategy;
  NfChoiceButton *order;
  NfDivider *divider;
  NfStepCard *step_card;
  GtkWidget *run_card;
  GtkWidget *copy_button;
  NfRunPages *pages;
  double shares[ROOMS]; /* of the explanation */
};

NF_DEFINE_VIEW (NfExplainPanel, nf_explain_panel, "explain-panel.ui")

static const struct
{
  const char *name;
  const char *description;
} orders[] = {
  [NF_PATH_SHORTEST] = { N_ ("Shortest"),
                         N_ ("Looks for few hard steps. Steps that lead nowhere are left out, even "
                             "easy ones.") },
  [NF_PATH_EASIEST_FIRST] = { N_ ("Easiest First"),
                              N_ ("Takes the easiest deduction each time, and leaves none out.") },
};

static gboolean
is_logic (NfExplainPanel *self)
{
  return nf_view_get_workspace (self)->playback->strategy == NF_STRATEGY_LOGIC;
}

/* An easy puzzle has no chain to make room for. */
static Room
get_room_for_logic (NfExplainPanel *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfRating *rating = nf_assessment_get_rating (workspace->assessment);

  return rating != NULL && nf_level_for_difficulty (rating->difficulty) <= NF_LEVEL_MEDIUM
             ? ROOM_FOR_SHORT_REASONS
             : ROOM_FOR_LOGIC;
}

static void
share_room (NfExplainPanel *self)
{
  const NfRunPage page = nf_run_pages_get_page (self->pages);
  Room room =
      page == NF_RUN_PAGE_STEPS && is_logic (self) ? get_room_for_logic (self) : ROOM_FOR_SEARCH;

  if (page == NF_RUN_PAGE_ALTERNATIVES)
    room = ROOM_FOR_ALTERNATIVES;
  if (nf_view_get_workspace (self)->room->panel_enlarged)
    room = ROOM_FOR_LARGE_TREE;
  nf_divider_use_share (self->divider, &self->shares[room]);
}

static void
add_strategy (NfExplainPanel *self, NfStrategy strategy)
{
  nf_choice_button_add (self->strategy, nf_strategy_name (strategy),
                        nf_strategy_description (strategy));
}

/* Returns its place in the list. A recipe without a name is listed last, while it is in use. */
static guint
offer_strategy (NfExplainPanel *self, NfStrategy strategy)
{
  nf_choice_button_truncate (self->strategy, NF_NAMED_STRATEGIES);
  for (guint i = 0; i < NF_NAMED_STRATEGIES; i++)
    if (nf_named_strategy (i) == strategy)
      return i;
  add_strategy (self, strategy);
  return NF_NAMED_STRATEGIES;
}

static void
strategy_chosen_cb (NfWorkspace *workspace, guint index)
{
  if (index < NF_NAMED_STRATEGIES)
    nf_workspace_choose_strategy (workspace, nf_named_strategy (index));
}

static void
update_choices (NfExplainPanel *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfStrategy strategy = workspace->playback->strategy;
  const NfPathOrder order = workspace->playback->options.order;
  g_autofree char *strategy_name =
      g_strdup_printf (_ ("Strategy: %s"), nf_strategy_name (strategy));
  /* Translators: “Shortest” or “Easiest First”. */
  g_autofree char *order_name = g_strdup_printf (_ ("Path: %s"), _ (orders[order].name));

  nf_choice_button_show (self->strategy, offer_strategy (self, strategy), strategy_name);
  nf_choice_button_show (self->order, order, order_name);
  gtk_widget_set_visible (GTK_WIDGET (self->order), is_logic (self));
  share_room (self);
}

static void
update_cards (NfExplainPanel *self)
{
  const gboolean tells_of_run = nf_workspace_tells_of_run (nf_view_get_workspace (self));

  gtk_widget_set_visible (GTK_WIDGET (self->step_card), !tells_of_run);
  gtk_widget_set_visible (self->run_card, tells_of_run);
}

static void
order_chosen_cb (NfExplainPanel *self, guint order)
{
  g_settings_set_boolean (nf_view_get_workspace (self)->settings, "easiest-first",
                          order == NF_PATH_EASIEST_FIRST);
}

void
nf_explain_panel_show_page (NfExplainPanel *self, NfRunPage page)
{
  nf_run_pages_choose (self->pages, page);
}

static void
nf_explain_panel_bind (NfExplainPanel *self, NfWorkspace *workspace)
{
  nf_step_card_add_button (self->step_card, self->copy_button);
  for (guint i = 0; i < NF_NAMED_STRATEGIES; i++)
    add_strategy (self, nf_named_strategy (i));
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    nf_choice_button_add (self->order, _ (orders[i].name), _ (orders[i].description));
  self->shares[ROOM_FOR_SHORT_REASONS] = 0.42;
  self->shares[ROOM_FOR_LOGIC] = 0.76;
  self->shares[ROOM_FOR_SEARCH] = 0.28;
  self->shares[ROOM_FOR_LARGE_TREE] = 0.17;
  self->shares[ROOM_FOR_ALTERNATIVES] = 0.42;
  nf_step_card_follow (self->step_card, workspace->shown_step);
  nf_bind_inverse (workspace, "veiled", gtk_widget_get_parent (GTK_WIDGET (self->pages)),
                   "visible");
  nf_observe (self->strategy, "chosen", strategy_chosen_cb, workspace);
  nf_observe (self->order, "chosen", order_chosen_cb, self);
  nf_observe (self->pages, "page-changed", share_room, self);
  nf_observe (workspace->room, "notify::panel-enlarged", share_room, self);
  nf_observe (workspace->assessment, "changed", share_room, self);
  nf_observe (workspace->playback, "run-changed", update_choices, self);
  nf_observe (workspace->playback, "state-changed", update_cards, self);
  nf_observe (workspace->shown_step, "changed", update_cards, self);
  update_choices (self);
  update_cards (self);
}

static void
nf_explain_panel_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfExplainPanel, strategy);
  gtk_widget_class_bind_template_child (klass, NfExplainPanel, order);
  gtk_widget_class_bind_template_child (klass, NfExplainPanel, divider);
  gtk_widget_class_bind_template_child (klass, NfExplainPanel, step_card);
  gtk_widget_class_bind_template_child (klass, NfExplainPanel, run_card);
  gtk_widget_class_bind_template_child (klass, NfExplainPanel, copy_button);
  gtk_widget_class_bind_template_child (klass, NfExplainPanel, pages);
}
