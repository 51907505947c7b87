/* How fast a long run is made and browsed, and how much memory it takes. */
#include "render/tree.h"
#include "run/profile.h"
#include "run/tree.h"
#include "strategy/clock.h"
#include "support/memory.h"
#include "support/puzzles.h"

#include <stdio.h>

enum
{
  TRIALS = 300,
  PLOT_COLUMNS = 400
};

typedef void (*Operation) (NfRun *run, guint64 steps, GRand *rand);

static guint64
random_below (GRand *rand, guint64 end)
{
  return (guint64) (g_rand_double (rand) * (double) end);
}

static void
seek (NfRun *run, guint64 steps, GRand *rand)
{
  g_auto (NfFrame) frame = { 0 };

  nf_run_read_frame (run, random_below (rand, steps + 1), &frame, NULL);
}

static void
skip_dead_end (NfRun *run, guint64 steps, GRand *rand)
{
  g_auto (NfFrame) frame = { 0 };

  nf_run_read_frame (run, random_below (rand, steps + 1), &frame, NULL);
  if (frame.depth > 0)
    nf_run_find_jump (run, frame.guesses[random_below (rand, frame.depth)].step, NF_JUMP_DEAD_END,
                      NULL);
}

static void
plot_whole (NfRun *run, guint64 steps, GRand *rand)
{
  g_free (nf_profile_new (run, 0, steps + 1, PLOT_COLUMNS + random_below (rand, 100), NULL));
}

static void
plot_zoomed (NfRun *run, guint64 steps, GRand *rand)
{
  const guint64 count = steps >> random_below (rand, g_bit_storage (steps));

  g_free (nf_profile_new (run, random_below (rand, steps - count + 1), count, PLOT_COLUMNS, NULL));
}

/* Reads the tree, lays it out, and draws as much of it as the panel shows. */
static void
read_tree (NfRun *run, guint64 step, const GArray *opened)
{
  const NfTreeOptions options = { step, TRUE, NF_NO_STRATEGY };
  g_autoptr (GArray) nodes = nf_run_read_tree (run, &options, step, opened, NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 500, 240);
  cairo_t *cr = cairo_create (surface);
  g_auto (NfPlotPainter) painter = { cr, nf_palette_for (FALSE, FALSE),
                                     pango_cairo_create_layout (cr), 1 };
  g_autoptr (NfTreeLayout) layout = nf_tree_layout_new (nodes, &painter);

  cairo_translate (cr, 500 - layout->size.x, 240 - layout->size.y);
  nf_tree_layout_draw (layout, &painter, step);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
show_tree (NfRun *run, guint64 steps, GRand *rand)
{
  g_autoptr (GArray) opened = g_array_new (FALSE, FALSE, sizeof (guint64));

  read_tree (run, random_below (rand, steps + 1), opened);
}

/* Opens the failed subtrees down to a random step. Each of them is a click, and the window reads
 * the whole tree afresh for it, so this is the last and dearest of those clicks. */
static void
open_node (NfRun *run, guint64 steps, GRand *rand)
{
  g_autoptr (GArray) opened = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_auto (NfFrame) frame = { 0 };

  nf_run_read_frame (run, random_below (rand, steps + 1), &frame, NULL);
  for (int i = 0; i < frame.depth; i++)
    g_array_append_val (opened, frame.guesses[i].step);
  read_tree (run, steps, opened);
}

static void
time_operation (const char *name, Operation operation, NfRun *run)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const guint64 steps = nf_run_get_summary (run).steps;
  double total = 0;
  double worst = 0;

  for (int i = 0; i < TRIALS; i++)
    {
      const double start = nf_thread_seconds ();

      operation (run, steps, rand);

      const double seconds = nf_thread_seconds () - start;

      total += seconds;
      worst = MAX (worst, seconds);
    }
  printf ("  %-28s mean %7.2f ms   worst %7.2f ms\n", name, total / TRIALS * 1e3, worst * 1e3);
}

static void
measure (const char *line, NfStrategy strategy, guint64 max_steps, double megabytes_at_start)
{
  const NfPuzzle puzzle = puzzle_from_line (line);
  g_autoptr (NfRun) run = nf_run_new (&puzzle, strategy);
  const double start = nf_thread_seconds ();

  nf_run_execute (run, max_steps, NULL);

  const double seconds = nf_thread_seconds () - start;
  const NfSummary summary = nf_run_get_summary (run);

  printf ("%s, %" G_GUINT64_FORMAT " steps, %s\n", nf_strategy_id (strategy), summary.steps,
          nf_result_id (summary.result));
  printf ("  %-28s %.2f s, %.0f million steps a second\n", "the run", seconds,
          (double) summary.steps / seconds / 1e6);
  time_operation ("reach a random step", seek, run);
  time_operation ("skip a random dead end", skip_dead_end, run);
  time_operation ("plot the whole run", plot_whole, run);
  time_operation ("plot at a random zoom", plot_zoomed, run);
  time_operation ("the tree at a random step", show_tree, run);
  time_operation ("open a node of the tree", open_node, run);
  printf ("  %-28s %.1f MB\n\n", "peak memory of a run so far",
          peak_megabytes () - megabytes_at_start);
}

int
main (void)
{
  const double megabytes = peak_megabytes ();

  printf ("Processor time; %d trials of each operation; plots of %d columns.\n\n", TRIALS,
          PLOT_COLUMNS);
  measure (PUZZLE_LONG_SEARCH, NF_STRATEGY_BACKTRACKING, 0, megabytes);
  measure (PUZZLE_ENDLESS, NF_STRATEGY_BACKTRACKING, NF_DEFAULT_MAX_STEPS, megabytes);
  measure (PUZZLE_ENDLESS, NF_STRATEGY_FEWEST_CANDIDATES, 20 * 1000 * 1000, megabytes);
  return 0;
}
