/* The explaining solver on the public sets, beside qqwing. Times are processor time on one thread.
 * Every path is also put to the checker, outside the time that is measured. */
#include "logic/checker.h"
#include "logic/corpus.h"
#include "support/processor-time.h"
#include "support/puzzles.h"

#include <stdio.h>

enum
{
  MOST_LINKS = 4095, /* longer paths count as this long */
  STOP_TRIALS = 40,
  STOP_DELAY_STEP = 2000 /* microseconds */
};

typedef struct
{
  guint puzzles;
  guint solved;
  guint proven;
  guint without_forcing;
  guint harder_steps;               /* than singles */
  guint with_links[MOST_LINKS + 1]; /* the paths that have so many */
  int most_facts;
  double seconds;
  double slowest;
} Totals;

static guint
count_links (const NfPath *path)
{
  guint count = 0;

  for (guint i = 0; i < path->steps->len; i++)
    count += nf_step_count_links (path->steps->pdata[i]);
  return count;
}

static void
add_puzzle (Totals *totals, const NfPuzzle *puzzle)
{
  const double start = own_processor_seconds ();
  g_autoptr (NfPath) path = nf_logic_solve (puzzle, NULL, NULL, NULL, NULL, NULL);
  const double seconds = own_processor_seconds () - start;
  g_autofree char *fault = check_path (puzzle, path->steps, NULL);
  gboolean has_forcing = FALSE;

  for (guint i = 0; i < path->steps->len; i++)
    {
      const NfStep *step = path->steps->pdata[i];

      has_forcing |= nf_technique_info (step->technique)->family == NF_FAMILY_FORCING
                     || step->argument == NF_ARGUMENT_CONTRADICTION;
      totals->harder_steps += !nf_step_is_single (step);
      totals->most_facts = MAX (totals->most_facts, nf_facts_count (&step->uses));
    }
  if (fault != NULL)
    puts (fault);

  totals->puzzles++;
  totals->with_links[MIN (count_links (path), MOST_LINKS)]++;
  totals->solved += path->end == NF_PATH_SOLVED;
  totals->proven += fault == NULL;
  totals->without_forcing += !has_forcing;
  totals->seconds += seconds;
  totals->slowest = MAX (totals->slowest, seconds);
}

static Totals
solve_all (GStrv lines)
{
  Totals totals = { 0 };

  for (GStrv line = lines; *line != NULL; line++)
    {
      const NfPuzzle puzzle = corpus_parse_puzzle (*line);

      add_puzzle (&totals, &puzzle);
    }
  return totals;
}

/* 0 where qqwing cannot be run. */
static double
time_qqwing (const char *name)
{
  g_autofree char *path = corpus_path (name);

  return time_program (
      (const char *[]){ "qqwing", "--solve", "--count-solutions", "--one-line", NULL }, path);
}

typedef struct
{
  NfPuzzle puzzle;
  GCancellable *cancellable;
} SolveJob;

static gpointer
run_job (gpointer data)
{
  const SolveJob *job = data;

  return nf_logic_solve (&job->puzzle, NULL, NULL, NULL, NULL, job->cancellable);
}

/* The most processor time that a solve goes on taking after it is cancelled. */
static double
time_stopping (GStrv lines)
{
  double slowest = 0;

  for (guint i = 0; i < STOP_TRIALS && lines[i] != NULL; i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      SolveJob job = { corpus_parse_puzzle (lines[i]), cancellable };
      GThread *thread = g_thread_new ("logic", run_job, &job);

      g_usleep ((gulong) i * STOP_DELAY_STEP);
      g_cancellable_cancel (cancellable);

      const double start = own_processor_seconds ();

      nf_path_free (g_thread_join (thread));

      const double seconds = own_processor_seconds () - start;

      slowest = MAX (slowest, seconds);
    }
  return slowest;
}

static void print_row (const char *measure, const char *target, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
print_row (const char *measure, const char *target, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *value = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  printf ("%-52s %-26s %s\n", measure, value, target);
  (void) fflush (stdout);
}

static gboolean
report_top1465 (GStrv lines)
{
  const Totals totals = solve_all (lines);
  const double yardstick = time_qqwing ("puzzles/top1465.txt");

  print_row ("top1465: solved without a guess", "all", "%u of %u", totals.solved, totals.puzzles);
  print_row ("top1465: paths that pass the checker", "all", "%u", totals.proven);
  print_row ("top1465: without any forcing step", "at least 70%", "%.1f%%",
             100.0 * totals.without_forcing / totals.puzzles);
  print_row ("top1465: steps that are not singles, mean", "at most 18; aim for 12", "%.2f",
             (double) totals.harder_steps / totals.puzzles);
  print_row ("top1465: time", "", "%.2f s", totals.seconds);
  if (yardstick > 0)
    print_row ("top1465: times qqwing --solve --count-solutions", "at most 8",
               "%.1f (qqwing: %.2f s)", totals.seconds / yardstick, yardstick);
  else
    puts ("qqwing cannot be run, so there is no yardstick");
  return totals.solved == totals.puzzles && totals.proven == totals.puzzles;
}

static guint
median_links (const Totals *totals)
{
  guint links = 0;

  for (guint passed = totals->with_links[0]; 2 * passed < totals->puzzles;)
    passed += totals->with_links[++links];
  return links;
}

/* @name is part of the puzzle's source in @cases, the lines of big-patterns.tsv. */
static void
report_famous (GStrv cases, const char *name, const char *target)
{
  for (GStrv line = cases; *line != NULL; line++)
    if (strstr (*line, name) != NULL)
      {
        const NfPuzzle puzzle = corpus_parse_puzzle (strchr (*line, '\t') + 1);
        g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
        g_autofree char *measure = g_strconcat (name, ": links in the path", NULL);
        guint nested = 0;

        for (guint i = 0; i < path->steps->len; i++)
          nested +=
              ((NfStep *) path->steps->pdata[i])->technique == NF_TECHNIQUE_NESTED_FORCING_NET;
        print_row (measure, target, "%u (nested nets: %u)", count_links (path), nested);
      }
}

static gboolean
report_hardest (void)
{
  g_auto (GStrv) lines = corpus_read_lines ("hardest_1106.txt");
  g_auto (GStrv) cases = corpus_read_lines ("big-patterns.tsv");
  const Totals totals = solve_all (lines);

  report_famous (cases, "Arto Inkala, 2012", "at most 100; none nested");
  report_famous (cases, "Loki", "at most 150");
  report_famous (cases, "Easter Monster", "at most 600");
  print_row ("hardest_1106: links in a path, median", "at most 200; aim for 100", "%u",
             median_links (&totals));
  print_row ("hardest_1106: solved without a guess", "all", "%u of %u", totals.solved,
             totals.puzzles);
  print_row ("hardest_1106: paths that pass the checker", "all", "%u", totals.proven);
  print_row ("hardest_1106: steps that are not singles, mean", "", "%.1f",
             (double) totals.harder_steps / totals.puzzles);
  print_row ("hardest_1106: time for a puzzle, mean and longest", "a few seconds", "%.2f s, %.2f s",
             totals.seconds / totals.puzzles, totals.slowest);
  print_row ("hardest_1106: most facts in a step", "at most 120; aim for 60", "%d",
             totals.most_facts);
  print_row ("hardest_1106: longest time to stop", "at once", "%.1f ms",
             1000 * time_stopping (lines));
  return totals.solved == totals.puzzles && totals.proven == totals.puzzles;
}

static void
report_cases_and_ratings (void)
{
  g_auto (GStrv) cases = corpus_read_lines ("technique-cases.tsv");
  g_auto (GStrv) ratings = corpus_read_lines ("ratings.tsv");
  guint met = 0;

  for (GStrv line = cases; *line != NULL; line++)
    met += corpus_case_is_met (*line);
  print_row ("technique-cases: found by the techniques named", "at least 98%", "%.1f%% (%u of %u)",
             100.0 * met / g_strv_length (cases), met, g_strv_length (cases));
  print_row ("ratings: rank correlation", "at least 0.95", "%.3f",
             corpus_correlate_ratings (ratings, 1));
}

int
main (void)
{
  g_auto (GStrv) top1465 = corpus_read_lines ("top1465.txt");

  if (top1465 == NULL)
    return 77; /* Meson's code for a skipped benchmark */

  print_row ("Measure", "Target", "Ninefold");

  const gboolean top_is_sound = report_top1465 (top1465);

  report_cases_and_ratings ();
  return report_hardest () && top_is_sound ? 0 : 1;
}
