/* New puzzles and exercises, beside qqwing. Times are processor time on one thread, and no puzzle
 * has symmetry. With the argument "levels", it stops after those. */
#include "generate/generate.h"
#include "support/processor-time.h"
#include "words/names.h"

#include <stdio.h>

enum
{
  QQWING_PUZZLES = 150,
  FEWEST_TIMED = 8,
};

/* The mean of at least @fewest puzzles, and of as many as fit in @seconds. */
static double
seconds_each (NfPuzzleSpec spec, int fewest, double seconds)
{
  const double start = own_processor_seconds ();
  int count = 0;

  spec.symmetry = NF_SYMMETRY_NONE;
  while (count < fewest || own_processor_seconds () - start < seconds)
    {
      g_autoptr (GError) error = NULL;
      NfGenerated made;

      if (!nf_generate (&spec, 1, count++, &made, NULL, &error))
        g_error ("%s", error->message);
    }
  return (own_processor_seconds () - start) / count;
}

static void
report_levels (void)
{
  g_autofree char *count = g_strdup_printf ("%d", QQWING_PUZZLES);
  const char *const qqwing[] = { "qqwing", "--generate", count, "--difficulty", "expert", NULL };
  const double yardstick = time_program (qqwing, NULL) / QQWING_PUZZLES;

  if (yardstick > 0)
    printf ("qqwing expert %8.0f a second\n", 1 / yardstick);
  for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_EXTREME; level++)
    {
      const double each = seconds_each (nf_puzzle_spec_for_level (level), FEWEST_TIMED, 1.5);

      printf ("%-13s %8.0f a second", nf_level_name (level), 1 / each);
      if (yardstick > 0)
        printf (", %.1f times qqwing", yardstick / each);
      putchar ('\n');
    }
}

static void
report_techniques (void)
{
  printf ("\n%-20s %10s %10s\n", "Milliseconds for", "a puzzle", "an exercise");
  NF_FOR_EACH_TECHNIQUE (technique, NF_ALL_TECHNIQUES)
    {
      printf ("%-20s ", nf_technique_info (technique)->id);
      printf ("%10.1f ",
              1e3 * seconds_each (nf_puzzle_spec_for_lesson (technique), FEWEST_TIMED, 0.2));
      printf ("%10.1f\n",
              1e3 * seconds_each (nf_puzzle_spec_for_exercise (technique), FEWEST_TIMED, 0.1));
    }
}

/* That whatever is not refused can really be made. */
static void
report_single_ratings (void)
{
  puts ("\nRatings of which one puzzle took over a second");
  NF_FOR_EACH_TECHNIQUE (technique, nf_rating_techniques ())
    for (int difficulty = 0; difficulty < 120; difficulty++)
      {
        NfPuzzleSpec spec = nf_puzzle_spec_for_technique (technique);

        spec.min_difficulty = spec.max_difficulty = difficulty;

        const double seconds = nf_puzzle_spec_narrow (&spec, NULL) ? seconds_each (spec, 1, 0) : 0;

        if (seconds > 1)
          printf ("%-20s %.1f %6.1f s\n", nf_technique_info (technique)->id, difficulty / 10.0,
                  seconds);
      }
}

int
main (int argc, char **argv)
{
  (void) setvbuf (stdout, NULL, _IOLBF, 0);
  report_levels ();
  if (g_strcmp0 (argv[1], "levels") == 0)
    return 0;

  report_techniques ();
  report_single_ratings ();
  return 0;
}
