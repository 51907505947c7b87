#include "app/explain/backtracking/guess-row.h"

#include "app/explain/backtracking/plot-painter.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/names.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

struct _NfGuessRow
{
  GtkListBoxRow parent_instance;
  GtkLabel *number;
  GtkLabel *cell;
  GtkWidget *digits;
  GtkLabel *step;

  int depth;
  NfOpenGuess guess;
  gboolean is_described;
};

G_DEFINE_FINAL_TYPE (NfGuessRow, nf_guess_row, GTK_TYPE_LIST_BOX_ROW)

/* Each state has a shape of its own, so that colour is never needed to tell them apart. */
static void
draw_digit (NfPlotPainter *painter, const NfOpenGuess *guess, int digit, NfRect box)
{
  const NfPalette *palette = &painter->palette;
  const NfPoint centre = { box.x + box.width / 2, box.y + box.height / 2 };
  const char text[] = { '0' + digit, '\0' };
  NfColour colour = palette->clue;

  if (digit == guess->placed.digit)
    {
      nf_plot_painter_set_colour (painter, palette->guessed);
      nf_plot_painter_trace_rounded (painter, box, 4);
      cairo_fill (painter->cr);
      colour = palette->paper;
    }
  else if (nf_digits_has (guess->tried, digit))
    {
      colour = palette->fault;
      nf_plot_painter_set_colour (painter, colour);
      cairo_move_to (painter->cr, box.x + 2, box.y + box.height - 4);
      cairo_line_to (painter->cr, box.x + box.width - 2, box.y + 4);
      cairo_stroke (painter->cr);
    }
  else if (nf_digits_has (guess->untried, digit))
    {
      nf_plot_painter_set_colour (painter, nf_colour_faded (palette->label, 0.7));
      nf_plot_painter_trace_rounded (
          painter, (NfRect){ box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1 }, 3.5);
      cairo_stroke (painter->cr);
    }
  else
    {
      nf_plot_painter_fill (painter, (NfRect){ floor (centre.x) - 1, floor (centre.y) - 1, 2, 2 },
                            nf_colour_faded (palette->label, 0.3));
      return;
    }
  nf_plot_painter_set_text (painter, text);
  nf_plot_painter_draw_text (painter, centre, (NfPoint){ 0.5, 0.5 }, colour);
}

static void
draw_digits_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  NfGuessRow *self = user_data;
  const int pitch = width / NF_SIDE;
  g_auto (NfPlotPainter) painter = { 0 };

  nf_plot_painter_init (&painter, self->digits, cr);
  cairo_set_line_width (cr, 1);
  for (int digit = 1; digit <= NF_SIDE; digit++)
    draw_digit (&painter, &self->guess, digit,
                (NfRect){ (digit - 1) * pitch, 0, pitch - 2, height });
}

const NfOpenGuess *
nf_guess_row_get_guess (NfGuessRow *self)
{
  return &self->guess;
}

static gboolean
is_same_guess (const NfOpenGuess *a, const NfOpenGuess *b)
{
  return a->step == b->step && a->placed.cell == b->placed.cell
         && a->placed.digit == b->placed.digit && a->tried == b->tried && a->untried == b->untried;
}

void
nf_guess_row_set_guess (NfGuessRow *self, int depth, const NfOpenGuess *guess)
{
  if (depth == self->depth && is_same_guess (guess, &self->guess))
    return;

  const NfFactId cell = nf_cell_name (guess->placed.cell);
  g_autofree char *number = nf_format_count (depth);
  g_autofree char *step = nf_format_count (guess->step);

  self->depth = depth;
  self->guess = *guess;
  self->is_described = FALSE;
  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->cell, cell.text);
  gtk_label_set_text (self->step, step);
  gtk_widget_queue_draw (self->digits);
}

static char *
list_digits (NfDigits digits)
{
  GString *list = g_string_new (digits == 0 ? C_ ("digits", "none") : "");

  NF_FOR_EACH_DIGIT (digit, digits)
    g_string_append_printf (list, "%s%d", list->len > 0 ? " " : "", digit);
  return g_string_free (list, FALSE);
}

void
nf_guess_row_describe (NfGuessRow *self)
{
  if (self->is_described)
    return;

  g_autofree char *tried = list_digits (self->guess.tried);
  g_autofree char *left = list_digits (self->guess.untried);
  /* Translators: a depth, a digit, a cell, a step’s number, and two lists of digits. */
  g_autofree char *name =
      g_strdup_printf (_ ("Depth %d: %d in %s, guessed at step %s. Tried: %s. Left: %s."),
                       self->depth, self->guess.placed.digit, gtk_label_get_text (self->cell),
                       gtk_label_get_text (self->step), tried, left);

  nf_accessible_set_name (self, name);
  self->is_described = TRUE;
}

static gboolean
query_tooltip_cb (NfGuessRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = g_strdup_printf (_ ("Go to Step %s, Where This Guess Was Made"),
                                           gtk_label_get_text (self->step));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
nf_guess_row_class_init (NfGuessRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("guess-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfGuessRow, number);
  gtk_widget_class_bind_template_child (widget_class, NfGuessRow, cell);
  gtk_widget_class_bind_template_child (widget_class, NfGuessRow, digits);
  gtk_widget_class_bind_template_child (widget_class, NfGuessRow, step);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
}

static void
nf_guess_row_init (NfGuessRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->digits), draw_digits_cb, self, NULL);
  nf_widget_follow_palette (self->digits);
}
