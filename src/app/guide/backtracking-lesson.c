#include "app/guide/pages.h"

#include "app/examples.h"
#include "app/guide/illustration.h"
#include "app/guide/prose.h"
#include "app/widgets/tree-canvas.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "render/figure.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfLiveSearch, nf_live_search, NF, LIVE_SEARCH, AdwBin)

struct _NfLiveSearch
{
  AdwBin parent_instance;
  AdwBin *board;
  NfTreeCanvas *canvas;
  GtkAdjustment *steps;
  GtkLabel *sentence;

  NfRun *run;
  NfFrame frame;
};

G_DEFINE_FINAL_TYPE (NfLiveSearch, nf_live_search, ADW_TYPE_BIN)

static void
draw_board_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const NfLiveSearch *self = user_data;
  g_autoptr (NfFigure) figure = nf_figure_new (self->frame.step, &self->frame.before, NF_NO_LINK);
  g_auto (NfCanvas) canvas = { 0 };
  NfScene scene;

  nf_scene_init_frame (&scene, nf_run_get_puzzle (self->run), &self->frame);
  nf_illustration_init_canvas (&canvas, area, cr, width, height);
  nf_draw_board (&canvas, &scene, figure);
}

static void
show_step (NfLiveSearch *self, guint64 until)
{
  const guint64 step = (guint64) gtk_adjustment_get_value (self->steps);

  nf_frame_clear (&self->frame);
  nf_run_read_frame (self->run, step, &self->frame, NULL);

  g_autofree char *reason = nf_step_reason (self->frame.step, &self->frame.before);

  gtk_label_set_text (self->sentence, reason);
  gtk_widget_queue_draw (adw_bin_get_child (self->board));
  nf_tree_model_show (nf_tree_canvas_get_model (self->canvas), self->run, step, MAX (step, until),
                      NF_NO_STRATEGY);
}

static void
stepped_cb (NfLiveSearch *self)
{
  show_step (self, 0);
}

static void
step_chosen_cb (NfLiveSearch *self, guint64 step)
{
  gtk_adjustment_set_value (self->steps, (double) step);
  show_step (self, G_MAXUINT64);
}

static void
nf_live_search_finalize (GObject *object)
{
  nf_frame_clear (&NF_LIVE_SEARCH (object)->frame);
  nf_run_unref (NF_LIVE_SEARCH (object)->run);
  G_OBJECT_CLASS (nf_live_search_parent_class)->finalize (object);
}

static void
nf_live_search_class_init (NfLiveSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nf_live_search_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("live-search.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfLiveSearch, board);
  gtk_widget_class_bind_template_child (widget_class, NfLiveSearch, canvas);
  gtk_widget_class_bind_template_child (widget_class, NfLiveSearch, steps);
  gtk_widget_class_bind_template_child (widget_class, NfLiveSearch, sentence);
  gtk_widget_class_bind_template_callback (widget_class, stepped_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_chosen_cb);
}

/* The search takes microseconds, so it needs no thread. */
static void
nf_live_search_init (NfLiveSearch *self)
{
  const NfPuzzle puzzle = nf_example_puzzle (NF_EXAMPLE_WHITEBOARD);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->run = nf_run_new (&puzzle, NF_STRATEGY_BACKTRACKING);
  nf_run_execute (self->run, 0, NULL);
  adw_bin_set_child (self->board,
                     nf_drawing_area_new (_ ("The board of the search"), draw_board_cb, self));
  gtk_adjustment_set_upper (self->steps, (double) nf_run_get_summary (self->run).steps);
  show_step (self, G_MAXUINT64);
}

void
nf_guide_write_backtracking (GtkBox *page)
{
  nf_prose_add_lead (
      page,
      _ ("A computer needs no insight to solve a Sudoku. It can try a digit, carry on, and take it back when it gets stuck."));
  nf_prose_add_paragraph (
      page,
      _ ("That is backtracking. Guesses pile up one on another until some cell has no digit left: a dead end. The search then takes back its latest guess, and tries that cell’s next digit. If there is none, it takes back the guess before. In the end it has tried everything, so it cannot miss a solution."));

  nf_prose_add_heading (page, _ ("The Tree of a Search"));
  nf_prose_add_paragraph (
      page,
      _ ("Each choice between digits is a fork. The guesses that stand run straight down, and a triangle is a branch that failed. Step through this search, click a guess to go to it, or a triangle to open it."));
  gtk_box_append (page, g_object_new (nf_live_search_get_type (), NULL));
  nf_prose_add_paragraph (
      page,
      _ ("An early mistake can cost millions of steps before it comes to light. A little reasoning between guesses finds it sooner, and that is how the strategies differ. Choose one in Explain, and watch its counts."));
  nf_prose_add_heading (page, _ ("The Strategies"));

  GtkListBox *list = nf_prose_add_list (page);

  for (guint i = 0; i < NF_NAMED_STRATEGIES; i++)
    nf_prose_define (list, nf_strategy_name (nf_named_strategy (i)),
                     nf_strategy_description (nf_named_strategy (i)), NULL);
}
