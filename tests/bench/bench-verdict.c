/* How long a verdict and a diagnosis keep someone waiting, and how well slips are repaired. */
#include "diagnosis/diagnosis.h"
#include "engine/dispatch.h"
#include "engine/trials.h"
#include "support/puzzles.h"

#include <stdio.h>

enum
{
  TRIALS = 4000,
  TRIALS_OF_A_SLIP = 400,
  SLIP_KINDS = NF_SLIP_SWAPPED + 1
};

typedef NfGrid MakeGrid (GRand *rand);

static NfGrid
partial_grid (GRand *rand)
{
  return random_partial_grid (rand, g_rand_int_range (rand, 0, 41));
}

static NfGrid
slipped_puzzle (GRand *rand)
{
  const int n_clues = g_rand_int_range (rand, 17, 37);
  const NfGrid puzzle = random_puzzle (rand, n_clues, g_rand_boolean (rand));

  return with_slip (rand, &puzzle, g_rand_int_range (rand, 0, SLIP_KINDS));
}

/* As it is met while being typed: with a few clues missing. */
static NfGrid
disguised_trap (GRand *rand)
{
  NfGrid grid = puzzle_from_line (PUZZLE_ENDLESS).clues;

  for (int blanked = g_rand_int_range (rand, 0, 12); blanked > 0; blanked--)
    grid.digits[g_rand_int_range (rand, 0, NF_CELLS)] = 0;
  return nf_grid_disguise (&grid, rand);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static void
print_latency (MakeGrid *make, NfVerdict *(*ask) (const NfPuzzle *, GCancellable *) )
{
  static const int ranks[] = { TRIALS / 2, TRIALS - TRIALS / 1000, TRIALS };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gint64 times[TRIALS];

  for (int i = 0; i < TRIALS; i++)
    {
      const NfPuzzle puzzle = { .clues = make (rand) };
      const gint64 start = g_get_monotonic_time ();

      nf_verdict_free (ask (&puzzle, NULL));
      times[i] = g_get_monotonic_time () - start;
    }
  qsort (times, TRIALS, sizeof *times, compare_times);
  for (gsize i = 0; i < G_N_ELEMENTS (ranks); i++)
    printf (" %8.3f", (double) times[ranks[i] - 1] / 1000);
}

static void
print_latencies (void)
{
  static const struct
  {
    const char *name;
    MakeGrid *make;
  } sources[] = {
    { "0 to 40 random clues", partial_grid },
    { "puzzles with a slip", slipped_puzzle },
    { "a sparse trap, disguised", disguised_trap },
  };

  printf ("Milliseconds for %d grids of each kind, on the %s build\n\n", TRIALS,
          nf_dispatch_choose ()->name);
  printf ("%-26s %26s %26s\n", "", "verdict (aim: 16)", "diagnosis (aim: 200)");
  printf ("%-26s %8s %8s %8s %8s %8s %8s\n", "", "median", "99.9%", "worst", "median", "99.9%",
          "worst");
  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      printf ("%-26s", sources[i].name);
      print_latency (sources[i].make, nf_judge);
      print_latency (sources[i].make, nf_diagnose);
      putchar ('\n');
    }
}

/* Returns FALSE where a true repair was not offered at all. */
static gboolean
print_repairs (const char *slip_name, NfSlip slip, int n_clues, gboolean symmetric)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int offered = 0, first = 0, top_three = 0, n_fixes = 0, n_conflicts = 0, conflicting_clues = 0;

  for (int broken = 0; broken < TRIALS_OF_A_SLIP;)
    {
      const NfGrid original = random_puzzle (rand, n_clues, symmetric);
      const NfPuzzle puzzle = { .clues = with_slip (rand, &original, slip) };
      g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);
      const int rank = find_true_fix (verdict->fixes, &puzzle, &original);

      if (verdict->solutions > 0)
        continue;
      broken++;
      offered += rank >= 0;
      first += rank == 0;
      top_three += rank >= 0 && rank < 3;
      n_fixes += verdict->fixes->len;
      n_conflicts += verdict->kind == NF_VERDICT_NONE;
      conflicting_clues += verdict->kind == NF_VERDICT_NONE ? nf_cells_count (verdict->cells) : 0;
    }
  printf ("%-9s %-11s %-14s %7.0f%% %7.0f%% %7.0f%% %8.1f %8.1f\n",
          n_clues > 0 ? "32 clues" : "minimal", symmetric ? "symmetric" : "irregular", slip_name,
          100.0 * offered / TRIALS_OF_A_SLIP, 100.0 * first / TRIALS_OF_A_SLIP,
          100.0 * top_three / TRIALS_OF_A_SLIP, (double) n_fixes / TRIALS_OF_A_SLIP,
          (double) conflicting_clues / n_conflicts);
  return offered == TRIALS_OF_A_SLIP;
}

/* Returns FALSE where a true shift was not offered at all. */
static gboolean
print_shifts (gboolean left_out, gboolean in_row, int n_clues, gboolean symmetric)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int offered = 0, first = 0, n_fixes = 0;

  for (int broken = 0; broken < TRIALS_OF_A_SLIP;)
    {
      const NfGrid original = random_puzzle (rand, n_clues, symmetric);
      const NfPuzzle puzzle = { .clues = with_shift (rand, &original, left_out, in_row) };
      g_autoptr (NfVerdict) verdict = nf_diagnose (&puzzle, NULL);
      const int rank = find_true_fix (verdict->fixes, &puzzle, &original);

      broken += verdict->kind != NF_VERDICT_UNIQUE;
      offered += rank >= 0;
      first += rank == 0;
      n_fixes += verdict->fixes->len;
    }
  printf ("%-9s %-11s %-9s %-5s %7.0f%% %7.0f%% %8.1f\n", n_clues > 0 ? "32 clues" : "minimal",
          symmetric ? "symmetric" : "irregular", left_out ? "left out" : "twice",
          in_row ? "row" : "grid", 100.0 * offered / TRIALS_OF_A_SLIP,
          100.0 * first / TRIALS_OF_A_SLIP, (double) n_fixes / TRIALS_OF_A_SLIP);
  return offered == TRIALS_OF_A_SLIP;
}

int
main (void)
{
  static const char *const slip_names[SLIP_KINDS] = { "wrong digit", "extra clue", "one cell off",
                                                      "swapped" };
  gboolean all_offered = TRUE;

  print_latencies ();
  printf (
      "\nThe true repair of %d slips of each kind that leave no solution, and the mean number of\nrepairs offered and of conflicting clues marked\n\n",
      TRIALS_OF_A_SLIP);
  printf ("%-21s %-14s %8s %8s %8s %8s %8s\n", "puzzles", "slip", "offered", "first", "top 3",
          "repairs", "clues");
  for (int style = 0; style < 4; style++)
    for (int slip = 0; slip < SLIP_KINDS; slip++)
      all_offered &= print_repairs (slip_names[slip], slip, style < 2 ? 0 : 32, style % 2);
  printf ("\nThe same for a blank that shifts the rest, under any verdict but one solution\n\n");
  printf ("%-21s %-9s %-5s %8s %8s %8s\n", "puzzles", "blank", "of", "offered", "first", "repairs");
  for (int style = 0; style < 4; style++)
    for (int shift = 0; shift < 4; shift++)
      all_offered &= print_shifts (shift < 2, shift % 2, style < 2 ? 0 : 32, style % 2);
  return all_offered ? EXIT_SUCCESS : EXIT_FAILURE;
}
