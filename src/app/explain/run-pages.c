#include "app/explain/run-pages.h"

#include "app/widgets/widgets.h"

struct _NfRunPages
{
  NfView parent_instance;
  GtkWidget *head;
  GtkToggleButton *steps_tab;
  GtkToggleButton *backtracking_tab;
  GtkToggleButton *code_tab;
  GtkWidget *step_buttons;
  GtkWidget *heat_button;
  GtkWidget *steps;
  GtkWidget *backtracking;
  GtkWidget *code;
  GtkWidget *alternatives;

  NfRunPage page;
  NfRunPage chosen;
  gboolean has_chosen; /* the user has; until then the page follows the strategy */
  gboolean is_logic;
};

NF_DEFINE_VIEW (NfRunPages, nf_run_pages, "run-pages.ui")

static guint page_changed_signal;

static void
update (NfRunPages *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfSummary *summary = nf_playback_get_summary (workspace->playback);
  const gboolean is_logic = workspace->playback->strategy == NF_STRATEGY_LOGIC;
  const gboolean has_guesses = summary != NULL && summary->counts.guesses > 0;
  const NfRunPage before = self->page;

  if (is_logic && (!self->is_logic || self->chosen == NF_RUN_PAGE_CODE))
    self->chosen = NF_RUN_PAGE_STEPS;
  else if (!is_logic && !self->has_chosen)
    self->chosen = NF_RUN_PAGE_BACKTRACKING;
  self->is_logic = is_logic;
  self->page =
      nf_alternatives_is_open (workspace->alternatives) ? NF_RUN_PAGE_ALTERNATIVES : self->chosen;

  gtk_widget_set_visible (self->head, self->page != NF_RUN_PAGE_ALTERNATIVES);
  gtk_widget_set_visible (GTK_WIDGET (self->backtracking_tab),
                          !is_logic || has_guesses || self->chosen == NF_RUN_PAGE_BACKTRACKING);
  nf_widget_set_css_class (self->steps_tab, "alone",
                           !gtk_widget_get_visible (GTK_WIDGET (self->backtracking_tab)));
  gtk_widget_set_visible (GTK_WIDGET (self->code_tab), !is_logic);
  gtk_toggle_button_set_active (self->chosen == NF_RUN_PAGE_STEPS  ? self->steps_tab
                                : self->chosen == NF_RUN_PAGE_CODE ? self->code_tab
                                                                   : self->backtracking_tab,
                                TRUE);
  gtk_widget_set_visible (self->step_buttons, self->page == NF_RUN_PAGE_STEPS);
  gtk_widget_set_visible (self->heat_button, self->page == NF_RUN_PAGE_BACKTRACKING);
  gtk_widget_set_visible (self->steps, self->page == NF_RUN_PAGE_STEPS);
  gtk_widget_set_visible (self->backtracking, self->page == NF_RUN_PAGE_BACKTRACKING);
  gtk_widget_set_visible (self->code, self->page == NF_RUN_PAGE_CODE);
  gtk_widget_set_visible (self->alternatives, self->page == NF_RUN_PAGE_ALTERNATIVES);
  if (self->page != before)
    g_signal_emit (self, page_changed_signal, 0);
}

NfRunPage
nf_run_pages_get_page (NfRunPages *self)
{
  return self->page;
}

void
nf_run_pages_choose (NfRunPages *self, NfRunPage page)
{
  g_return_if_fail (page != NF_RUN_PAGE_ALTERNATIVES);
  self->chosen = page;
  self->has_chosen = TRUE;
  nf_alternatives_close (nf_view_get_workspace (self)->alternatives);
  update (self);
}

static void
tab_clicked_cb (NfRunPages *self, GtkToggleButton *tab)
{
  nf_run_pages_choose (self, tab == self->steps_tab  ? NF_RUN_PAGE_STEPS
                             : tab == self->code_tab ? NF_RUN_PAGE_CODE
                                                     : NF_RUN_PAGE_BACKTRACKING);
}

static void
nf_run_pages_bind (NfRunPages *self, NfWorkspace *workspace)
{
  nf_observe (workspace->playback, "progressed", update, self);
  nf_observe (workspace->alternatives, "changed", update, self);
  update (self);
}

static void
nf_run_pages_set_up_class (GtkWidgetClass *klass)
{
  page_changed_signal = nf_signal_new (klass, "page-changed");
  gtk_widget_class_bind_template_child (klass, NfRunPages, head);
  gtk_widget_class_bind_template_child (klass, NfRunPages, steps_tab);
  gtk_widget_class_bind_template_child (klass, NfRunPages, backtracking_tab);
  gtk_widget_class_bind_template_child (klass, NfRunPages, step_buttons);
  gtk_widget_class_bind_template_child (klass, NfRunPages, heat_button);
  gtk_widget_class_bind_template_child (klass, NfRunPages, steps);
  gtk_widget_class_bind_template_child (klass, NfRunPages, backtracking);
  gtk_widget_class_bind_template_child (klass, NfRunPages, code_tab);
  gtk_widget_class_bind_template_child (klass, NfRunPages, code);
  gtk_widget_class_bind_template_child (klass, NfRunPages, alternatives);
  gtk_widget_class_bind_template_callback (klass, tab_clicked_cb);
}
