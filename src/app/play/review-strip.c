/* A whole game as a row of bars, as wide as each move took and as tall as it was hard. A click, a
 * drag or the arrow keys go to any move. */
#include "app/model/aids/reviewer.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"

#include <math.h>

enum
{
  MARGIN = 6,
  SIGN_ROOM = 13, /* above the bars */
  TALLEST = 80,   /* a difficulty, in tenths */
};

G_DECLARE_FINAL_TYPE (NfReviewStrip, nf_review_strip, NF, REVIEW_STRIP, NfView)

struct _NfReviewStrip
{
  NfView parent_instance;
  GtkWidget *area;
};

NF_DEFINE_VIEW (NfReviewStrip, nf_review_strip, "review-strip.ui")

/* NULL until there is a review. */
static NfReviewer *
get_reviewer (NfReviewStrip *self)
{
  NfAid *aid = nf_view_get_workspace (self)->aid;

  return NF_IS_REVIEWER (aid) && NF_REVIEWER (aid)->review != NULL ? NF_REVIEWER (aid) : NULL;
}

/* (transfer full): where each move's bar begins, and where the last ends. Every move counts a
 * second more than it took, so that quick ones and those without a time can be reached. */
static double *
find_edges (NfReviewStrip *self, const NfReview *review)
{
  const guint count = review->moves->len;
  const int width = gtk_widget_get_width (self->area) - 2 * MARGIN;
  double *edges = g_new0 (double, count + 1);
  int clock = NF_NO_TIME;

  for (guint i = 0; i < count; i++)
    {
      const NfReviewedMove *move = nf_review_get_move (review, i);
      const int took = clock != NF_NO_TIME ? move->clock - clock : move->waited;

      edges[i + 1] = edges[i] + 1 + MAX (took, 0);
      clock = MAX (clock, move->clock);
    }
  for (guint i = 0; i <= count; i++)
    edges[i] = MARGIN + width * edges[i] / MAX (edges[count], 1);
  return edges;
}

/* From 0 to 1. */
static double
find_height (const NfReviewedMove *move, gboolean is_judged)
{
  if (move->claim == NF_CLAIM_NONE)
    return 0.06;
  if (!is_judged)
    return 0.4;
  return move->proof.step != NULL ? MIN (1, 0.1 + (double) move->proof.step->difficulty / TALLEST)
                                  : 1;
}

static NfColour
find_colour (const NfReviewedMove *move, gboolean is_judged, const NfPalette *palette)
{
  if (move->claim == NF_CLAIM_NONE || !is_judged)
    return palette->mark;
  if (move->judgement == NF_JUDGED_MISTAKE)
    return palette->fault;
  if (move->helped)
    return palette->mark;
  return move->judgement == NF_JUDGED_LEAP ? palette->guessed : palette->deduced;
}

/* A cross, a dot or a ring, so that colour is not all that tells them apart. */
static void
draw_sign (cairo_t *cr, const NfReviewedMove *move, double x)
{
  const double radius = 3, y = SIGN_ROOM / 2.0;

  if (move->judgement == NF_JUDGED_MISTAKE)
    for (int side = -1; side <= 1; side += 2)
      {
        cairo_move_to (cr, x - radius, y + side * radius);
        cairo_line_to (cr, x + radius, y - side * radius);
      }
  else if (move->helped || move->judgement == NF_JUDGED_LEAP)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  (move->helped && move->judgement != NF_JUDGED_MISTAKE ? cairo_fill : cairo_stroke) (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  NfReviewer *reviewer = get_reviewer (self);

  if (reviewer == NULL)
    return;

  const NfReview *review = reviewer->review;
  const gboolean is_judged = nf_reviewer_is_judging (reviewer);
  const NfPalette palette = nf_current_palette ();
  const guint place = reviewer->place;
  const double foot = height - MARGIN;
  g_autofree double *edges = find_edges (self, review);

  cairo_set_line_width (cr, 1.5);
  for (guint i = 0; i < review->moves->len; i++)
    {
      const NfReviewedMove *move = nf_review_get_move (review, i);
      const double room = edges[i + 1] - edges[i];
      const double tall = round ((foot - SIGN_ROOM) * find_height (move, is_judged));

      nf_paint_with (cr, find_colour (move, is_judged, &palette));
      cairo_rectangle (cr, edges[i], foot - tall, room > 2.5 ? room - 1 : MAX (room, 1), tall);
      cairo_fill (cr);
      if (is_judged && move->claim != NF_CLAIM_NONE)
        draw_sign (cr, move, edges[i] + room / 2);
    }

  const double x = round ((edges[place] + edges[MIN (place + 1, review->moves->len)]) / 2);

  nf_paint_with (cr, palette.clue);
  cairo_rectangle (cr, x - 1, SIGN_ROOM, 2, foot - SIGN_ROOM);
  cairo_move_to (cr, x, foot - 1);
  cairo_line_to (cr, x + 5, height);
  cairo_line_to (cr, x - 5, height);
  cairo_fill (cr);
}

static void
drag_cb (NfReviewStrip *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  NfReviewer *reviewer = get_reviewer (self);
  double start, offset;
  guint place = 0;

  if (reviewer == NULL || !gtk_gesture_drag_get_start_point (drag, &start, NULL)
      || !gtk_gesture_drag_get_offset (drag, &offset, NULL))
    return;

  const NfReview *review = reviewer->review;
  double *edges = find_edges (self, review);

  while (place < review->moves->len && edges[place + 1] < start + offset)
    place++;
  g_free (edges);
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (place != reviewer->place || reviewer->moment != NULL)
    nf_reviewer_show_place (reviewer, place);
}

static gboolean
go_by (GtkWidget *widget, GVariant *moves, gpointer data)
{
  NfReviewer *reviewer = get_reviewer (NF_REVIEW_STRIP (widget));

  if (reviewer != NULL)
    nf_reviewer_show_place (reviewer,
                            MAX ((gint64) reviewer->place + g_variant_get_int32 (moves), 0));
  return TRUE;
}

static void
update (NfReviewStrip *self)
{
  NfReviewer *reviewer = get_reviewer (self);

  gtk_widget_queue_draw (self->area);
  if (reviewer != NULL)
    gtk_accessible_update_property (
        GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
        GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) reviewer->review->moves->len,
        GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) reviewer->place, -1);
}

static void
nf_review_strip_bind (NfReviewStrip *self, NfWorkspace *workspace)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  nf_widget_follow_palette (self->area);
  nf_observe (workspace, "aid-changed", update, self);
  update (self);
}

static void
nf_review_strip_set_up_class (GtkWidgetClass *klass)
{
  static const struct
  {
    guint key;
    int moves;
  } keys[] = { { GDK_KEY_Left, -1 },      { GDK_KEY_Right, 1 },       { GDK_KEY_Page_Up, -10 },
               { GDK_KEY_Page_Down, 10 }, { GDK_KEY_Home, G_MININT }, { GDK_KEY_End, G_MAXINT } };

  gtk_widget_class_bind_template_child (klass, NfReviewStrip, area);
  gtk_widget_class_bind_template_callback (klass, drag_cb);
  gtk_widget_class_set_accessible_role (klass, GTK_ACCESSIBLE_ROLE_SLIDER);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (klass, keys[i].key, 0, go_by, "i", keys[i].moves);
}
