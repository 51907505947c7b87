#include "app/model/products/walkthrough.h"

#include "words/eureka.h"
#include "words/numbers.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

#define BOARD_SHARE 0.42

static char *
describe_strategy (NfRun *run)
{
  return g_strdup_printf (_ ("Strategy: %s"), nf_strategy_name (nf_run_get_strategy (run)));
}

static char *
describe_end (const NfSummary *summary, guint64 limit)
{
  const guint64 written = MIN (summary->steps, limit);
  g_autofree char *steps = nf_format_count (written);

  if (summary->steps > limit || summary->result == NF_RESULT_STOPPED)
    return g_strdup_printf (ngettext ("Only the first %s step is given here.",
                                      "Only the first %s steps are given here.", written),
                            steps);
  if (summary->result == NF_RESULT_STUCK)
    return nf_describe_stuck (summary->would_help);
  if (summary->result == NF_RESULT_NO_SOLUTION)
    return g_strdup (_ ("The puzzle has no solution."));
  return g_strdup (_ ("The puzzle is solved."));
}

static gboolean
reaches_solution (const NfSummary *summary, guint64 limit)
{
  return summary->result == NF_RESULT_SOLVED && summary->steps <= limit;
}

static void
append_grid (GString *text, const NfGrid *grid)
{
  const NfGridLine line = nf_grid_to_line (grid);

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int column = nf_cell_column (cell);

      if (cell % 27 == 0 && cell > 0)
        g_string_append (text, "------+-------+------\n");
      g_string_append_c (text, line.text[cell]);
      g_string_append (text, column == NF_SIDE - 1 ? "\n" : column % 3 == 2 ? " | " : " ");
    }
  g_string_append_c (text, '\n');
}

typedef struct
{
  GString *text;
  NfTermSet explained;
} Transcript;

static gboolean
append_step (const NfFrame *frame, gpointer data)
{
  Transcript *transcript = data;

  nf_step_append_text (transcript->text, frame->index, frame->step, &frame->before,
                       &transcript->explained);
  return TRUE;
}

GBytes *
nf_walkthrough_make_text (const NfExcerpt *excerpt, GCancellable *cancellable, GError **error)
{
  g_autoptr (NfRun) run = nf_excerpt_find_run (excerpt, NF_WALKTHROUGH_TEXT_STEPS, cancellable);
  const NfSummary summary = nf_run_get_summary (run);
  g_autofree char *strategy = describe_strategy (run);
  g_autofree char *end = describe_end (&summary, NF_WALKTHROUGH_TEXT_STEPS);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n\n", excerpt->title, strategy);
  append_grid (text, &excerpt->puzzle.clues);
  nf_run_visit (run, 1, NF_WALKTHROUGH_TEXT_STEPS, append_step, &(Transcript){ .text = text },
                cancellable);
  g_string_append_printf (text, "\n%s\n\n", end);
  if (reaches_solution (&summary, NF_WALKTHROUGH_TEXT_STEPS))
    append_grid (text, &summary.grid);
  g_string_truncate (text, text->len - 1);
  return g_string_free_to_bytes (text);
}

typedef struct
{
  const NfPuzzle *puzzle;
  NfBooklet *booklet;
  NfTermSet explained;
} Typesetting;

static void
add_numbered (NfBooklet *booklet, NfParagraphStyle style, guint64 number, const char *text)
{
  g_autofree char *line = g_strdup_printf ("%" G_GUINT64_FORMAT ". %s", number, text);

  nf_booklet_add_paragraph (booklet, style, line);
}

/* What follows from a supposition stands under it. */
static int
link_indent (const NfStep *step, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);

  return MAX (link->depth - (link->kind == NF_LINK_ASSUME ? 1 : 0), 0);
}

static char *
describe_step (const NfStep *step)
{
  if (!nf_step_is_rated (step))
    return g_strdup (nf_step_title (step));

  g_autofree char *difficulty = nf_format_difficulty (step->difficulty);

  /* Translators: a technique's name, and its difficulty. */
  return g_strdup_printf (C_ ("step on paper", "%s (%s)"), nf_step_title (step), difficulty);
}

static gboolean
typeset_step (const NfFrame *frame, gpointer data)
{
  Typesetting *typesetting = data;
  NfBooklet *booklet = typesetting->booklet;
  g_autofree char *title = describe_step (frame->step);
  g_autofree char *reason = nf_step_reason (frame->step, &frame->before);
  NfScene scene;

  if (nf_step_is_single (frame->step))
    {
      /* Translators: a technique's name, and the reason for the step. */
      g_autofree char *line = g_strdup_printf (_ ("%s: %s"), title, reason);

      add_numbered (booklet, NF_PARAGRAPH_BODY, frame->index, line);
      return TRUE;
    }

  nf_scene_init_frame (&scene, typesetting->puzzle, frame);
  nf_booklet_begin_diagram (booklet, &scene,
                            nf_figure_new (frame->step, &frame->before, NF_NO_LINK));
  add_numbered (booklet, NF_PARAGRAPH_HEADING, frame->index, title);
  nf_booklet_add_paragraph (booklet, NF_PARAGRAPH_BODY, reason);
  for (guint link = 0; link < nf_step_count_links (frame->step); link++)
    {
      g_autofree char *text = nf_step_link_text (frame->step, &frame->before, link);
      g_autofree char *line = g_strdup_printf ("(%u) %s", link + 1, text);

      nf_booklet_add_indented (booklet, link_indent (frame->step, link), line);
    }

  g_autofree char *eureka = nf_step_eureka (frame->step, &frame->before);
  g_autofree char *terms = nf_step_explain_terms (frame->step, &typesetting->explained);

  if (eureka != NULL)
    nf_booklet_add_paragraph (booklet, NF_PARAGRAPH_DETAIL, eureka);
  if (terms != NULL)
    nf_booklet_add_paragraph (booklet, NF_PARAGRAPH_DETAIL, terms);
  nf_booklet_end_diagram (booklet);
  return TRUE;
}

static char *
describe_range (guint64 first, guint64 last)
{
  g_autofree char *from = nf_format_count (first);
  g_autofree char *to = nf_format_count (last);

  return g_strdup_printf (_ ("Only steps %s to %s are given here."), from, to);
}

gboolean
nf_walkthrough_fill_booklet (const NfExcerpt *excerpt, NfBooklet *booklet,
                             GCancellable *cancellable, GError **error)
{
  const guint64 first = excerpt->first_step;
  const guint64 last = MIN (excerpt->last_step, first + NF_WALKTHROUGH_PAPER_STEPS - 1);
  g_autoptr (NfRun) run = nf_excerpt_find_run (excerpt, last, cancellable);
  const NfSummary summary = nf_run_get_summary (run);
  g_autofree char *strategy = describe_strategy (run);
  g_autofree char *end = first > 1 ? describe_range (first, last) : describe_end (&summary, last);
  NfScene scene;

  nf_booklet_add_paragraph (booklet, NF_PARAGRAPH_BODY, strategy);
  nf_scene_init (&scene, &excerpt->puzzle);
  nf_booklet_add_board (booklet, &scene, BOARD_SHARE);
  nf_run_visit (run, first, last - first + 1, typeset_step,
                &(Typesetting){ &excerpt->puzzle, booklet, 0 }, cancellable);
  nf_booklet_add_paragraph (booklet, NF_PARAGRAPH_HEADING, end);
  if (reaches_solution (&summary, last))
    {
      nf_scene_init_solved (&scene, &excerpt->puzzle, &summary.grid);
      nf_booklet_add_board (booklet, &scene, BOARD_SHARE);
    }
  return TRUE;
}
