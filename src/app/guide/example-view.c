#include "app/guide/example-view.h"

#include "app/guide/illustration.h"
#include "app/model/base/job.h"
#include "app/model/base/signals.h"
#include "app/model/document/exercise.h"
#include "app/step/step-card.h"
#include "app/widgets/widgets.h"
#include "core/proof.h"
#include "generate/clues.h"
#include "generate/generate.h"

#include <glib/gi18n.h>

enum
{
  GAP = 14,
  SIDE_BY_SIDE_WIDTH = 700,
  LARGEST_BOARD = 420,
  /* A long list of links scrolls, so that the board stays in sight while they are walked. */
  TALLEST_LINKS_BENEATH = 290,
};

struct _NfExampleView
{
  GtkWidget parent_instance;
  GtkWidget *board;
  GtkWidget *card;
  GtkWidget *spinner; /* goes with the buttons */
  NfShownStep *shown;
  NfPuzzle puzzle;
  const NfSpecimen *specimen; /* the last that was asked for */
  GCancellable *job;
  gboolean shows_all_marks;
};

G_DEFINE_FINAL_TYPE (NfExampleView, nf_example_view, GTK_TYPE_WIDGET)

typedef struct
{
  const NfSpecimen *specimen;
  NfWorkedExample example;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  nf_worked_example_clear (&search->example);
  g_free (search);
}

static gpointer
work_out_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Search *search = data;

  search->example = nf_specimen_work_out (search->specimen, cancellable);
  return data;
}

static gpointer
generate_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Search *search = data;
  g_autoptr (NfExercise) exercise =
      nf_exercise_make (search->specimen->technique, nf_random_seed (), cancellable);

  if (exercise != NULL)
    search->example = (NfWorkedExample){ exercise->puzzle, exercise->position,
                                         nf_step_ref (exercise->steps->pdata[0]) };
  return data;
}

static void
found_cb (gpointer owner, gpointer data, const GError *error)
{
  NfExampleView *self = owner;
  const NfWorkedExample *example = &((Search *) data)->example;

  gtk_widget_set_visible (self->spinner, FALSE);
  g_return_if_fail (example->step != NULL);
  self->puzzle = example->puzzle;
  nf_shown_step_set (self->shown, example->step, FALSE, &example->before);
}

static void
start (NfExampleView *self, const NfJob *job)
{
  Search *search = g_new0 (Search, 1);

  search->specimen = self->specimen;
  nf_job_start (job, self, search, &self->job);
  gtk_widget_set_visible (self->spinner, TRUE);
}

static void
show_specimen (NfExampleView *self, const NfSpecimen *specimen)
{
  static const NfJob job = { work_out_in_thread, found_cb, search_free, NULL };

  self->specimen = specimen;
  start (self, &job);
}

/* The technique's next specimen, going round. */
static const NfSpecimen *
find_next (const NfSpecimen *specimen)
{
  for (gsize i = 1; i < nf_n_specimens; i++)
    {
      const NfSpecimen *next = &nf_specimens[(specimen - nf_specimens + i) % nf_n_specimens];

      if (next->technique == specimen->technique)
        return next;
    }
  return specimen;
}

static void
figure_changed_cb (NfExampleView *self)
{
  gtk_widget_queue_draw (self->board);
  if (self->shown->link != NF_NO_LINK)
    nf_widget_scroll_into_view (GTK_WIDGET (self), 0, 0);
}

void
nf_example_view_show_variant (NfExampleView *self, NfVariant variant)
{
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
  nf_widget_scroll_into_view (GTK_WIDGET (self), 0, 0);
  show_specimen (self, nf_specimen_choose (self->specimen->technique, variant));
}

static gboolean
can_generate (const NfExampleView *self)
{
  return !nf_technique_is_rare (self->specimen->technique);
}

/* A new position where one can be generated, and otherwise the next specimen. */
static void
show_another (NfExampleView *self)
{
  static const NfJob job = { generate_in_thread, found_cb, search_free, NULL };

  if (can_generate (self))
    start (self, &job);
  else
    show_specimen (self, find_next (self->specimen));
}

NfExampleView *
nf_example_view_new (NfTechnique technique, NfVariant variant)
{
  NfExampleView *self = g_object_new (NF_TYPE_EXAMPLE_VIEW, NULL);

  show_specimen (self, nf_specimen_choose (technique, variant));
  return self;
}

/* A pattern of one digit is found among all its places. Any other is found by what its cells hold,
 * so those are shown whole: with a mark left out, a cell would seem to be part of something else.
 */
static void
keep_marks_that_matter (NfCandidateSet *marks, const NfStep *step, const NfPosition *before)
{
  const NfCandidateSet pattern = nf_step_pattern (step, before);
  const NfDigits digits = nf_candidates_digits (&pattern, NF_ALL_CELLS);
  NfCellSet cells =
      nf_cells_or (nf_step_pattern_cells (step, before), nf_candidates_cells (&step->eliminate));

  if (step->pattern.kind == NF_PATTERN_SUBSET)
    cells = nf_units_cells (step->pattern.subset.units);
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (nf_digits_count (digits) == 1)
      marks->in[cell] &= digits;
    else if (!nf_cells_has (cells, cell) && step->pattern.kind != NF_PATTERN_BUG)
      marks->in[cell] = 0;
}

static void
all_marks_toggled_cb (NfExampleView *self, GtkCheckButton *button)
{
  self->shows_all_marks = gtk_check_button_get_active (button);
  gtk_widget_queue_draw (self->board);
}

GtkWidget *
nf_example_view_make_buttons (NfExampleView *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 10, "css-classes",
                              (const char *[]){ "example-buttons", NULL }, NULL);
  GtkWidget *all_marks = gtk_check_button_new_with_mnemonic (_ ("All _Candidates"));

  nf_observe (all_marks, "toggled", all_marks_toggled_cb, self);
  gtk_box_append (box, all_marks);
  if (can_generate (self) || find_next (self->specimen) != self->specimen)
    {
      GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Another Example"));

      nf_observe (button, "clicked", show_another, self);
      gtk_box_append (box, button);
      gtk_box_append (box, self->spinner);
    }
  return GTK_WIDGET (box);
}

static void
draw_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const NfExampleView *self = data;
  const NfStep *step = self->shown->step;
  g_auto (NfCanvas) canvas = { 0 };
  NfScene scene;

  nf_scene_init (&scene, &self->puzzle);
  if (step != NULL)
    {
      const NfPosition *before = &self->shown->position;

      nf_scene_show_step (&scene, step, before);
      /* Singles are for those who keep no pencil marks yet. */
      scene.show_marks = self->shows_all_marks || !nf_step_is_single (step);
      if (!self->shows_all_marks)
        keep_marks_that_matter (&scene.position.candidates, step, before);
    }
  nf_illustration_init_canvas (&canvas, area, cr, width, height);
  nf_draw_board (&canvas, &scene, nf_shown_step_get_figure (self->shown));
}

typedef struct
{
  GtkAllocation board;
  GtkAllocation card;
} Places;

static Places
place_children (NfExampleView *self, int width)
{
  const gboolean beside = width >= SIDE_BY_SIDE_WIDTH;
  const int side = MIN (beside ? width * 11 / 20 : width, LARGEST_BOARD);

  if (beside)
    {
      NfGeometry geometry;

      nf_geometry_init (&geometry, (NfRect){ 0, 0, side, side }, 1);
      return (Places){ { 0, 0, side, side },
                       { side + GAP, (int) geometry.grid.y, width - side - GAP,
                         (int) geometry.grid.height } };
    }

  int height = nf_step_card_get_full_height (NF_STEP_CARD (self->card), width);

  if (nf_shown_step_count_links (self->shown) > 0)
    height = MIN (height, TALLEST_LINKS_BENEATH);
  return (Places){ { (width - side) / 2, 0, side, side }, { 0, side + GAP, width, height } };
}

static void
nf_example_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  NfExampleView *self = NF_EXAMPLE_VIEW (widget);

  gtk_widget_measure (self->card, GTK_ORIENTATION_HORIZONTAL, -1, minimum, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      const Places places =
          place_children (self, for_size < 0 ? SIDE_BY_SIDE_WIDTH : MAX (for_size, *minimum));

      *minimum = MAX (places.board.height, places.card.y + places.card.height);
    }
  *natural = *minimum;
}

static GtkSizeRequestMode
nf_example_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nf_example_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NfExampleView *self = NF_EXAMPLE_VIEW (widget);
  const Places places = place_children (self, width);

  gtk_widget_measure (self->board, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->board, &places.board, -1);
  gtk_widget_size_allocate (self->card, &places.card, -1);
}

static gboolean
walk_links (GtkWidget *widget, GVariant *by, gpointer data)
{
  nf_shown_step_walk_links (NF_EXAMPLE_VIEW (widget)->shown, GPOINTER_TO_INT (data));
  return GDK_EVENT_STOP;
}

/* The keys of Explain, wherever the focus is. */
static void
add_link_key (GtkWidget *widget, const char *trigger, int by)
{
  GtkShortcutAction *action = gtk_callback_action_new (walk_links, GINT_TO_POINTER (by), NULL);

  gtk_shortcut_controller_set_scope (nf_widget_add_key (widget, trigger, action),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
}

static void
nf_example_view_dispose (GObject *object)
{
  NfExampleView *self = NF_EXAMPLE_VIEW (object);

  g_clear_pointer (&self->board, gtk_widget_unparent);
  g_clear_pointer (&self->card, gtk_widget_unparent);
  g_clear_object (&self->spinner);
  g_clear_object (&self->shown);
  G_OBJECT_CLASS (nf_example_view_parent_class)->dispose (object);
}

static void
nf_example_view_class_init (NfExampleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_example_view_dispose;
  widget_class->get_request_mode = nf_example_view_get_request_mode;
  widget_class->measure = nf_example_view_measure;
  widget_class->size_allocate = nf_example_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nf_example_view_init (NfExampleView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->shown = g_object_new (NF_TYPE_SHOWN_STEP, NULL);
  self->spinner = g_object_ref_sink (g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  self->board = nf_drawing_area_new (_ ("The example’s board"), draw_board, self);
  self->card = g_object_new (NF_TYPE_STEP_CARD, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  nf_step_card_set_in_guide (NF_STEP_CARD (self->card));
  nf_step_card_follow (NF_STEP_CARD (self->card), self->shown);
  nf_observe (self->shown, "figure-changed", figure_changed_cb, self);
  gtk_widget_add_css_class (self->card, "card");
  gtk_widget_add_css_class (widget, "example");
  gtk_widget_set_parent (self->board, widget);
  gtk_widget_set_parent (self->card, widget);
  add_link_key (widget, "l", 1);
  add_link_key (widget, "<Shift>l", -1);
}
