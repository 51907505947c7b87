/* What each pattern finder costs on the positions where singles run out. */
#include "logic/finder.h"
#include "logic/logic.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <time.h>

enum
{
  PUZZLES = 200,
  SKIPPED = 77 /* Meson's exit status for that */
};

static double
processor_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static void
add_positions (GArray *positions, const char *line)
{
  const NfPuzzle puzzle = puzzle_from_line (line);
  g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, NULL);
  NfPosition position;

  nf_position_init (&position, &puzzle);
  for (guint i = 0; i < path->steps->len; i++)
    {
      const NfStep *step = g_ptr_array_index (path->steps, i);

      if (!nf_step_is_single (step))
        g_array_append_val (positions, position);
      nf_step_apply (step, &position);
    }
}

static void
measure (const GArray *positions, NfTechnique technique)
{
  g_autofree NfFinder *finders = g_new (NfFinder, positions->len);
  guint found = 0;
  double seconds;

  for (guint i = 0; i < positions->len; i++)
    nf_finder_init (&finders[i], &g_array_index (positions, NfPosition, i), TRUE);
  seconds = processor_seconds ();
  for (guint i = 0; i < positions->len; i++)
    {
      nf_finder_run (&finders[i], technique);
      found += finders[i].found->len;
      nf_finder_clear (&finders[i]);
    }
  seconds = processor_seconds () - seconds;
  printf ("%-20s %10.1f %8.2f\n", nf_technique_info (technique)->id, seconds * 1e6 / positions->len,
          (double) found / positions->len);
}

int
main (void)
{
  const NfTechniqueSet others = nf_family_techniques (NF_FAMILY_SINGLES)
                                | nf_family_techniques (NF_FAMILY_CHAINS)
                                | nf_family_techniques (NF_FAMILY_FORCING);
  g_autofree char *path = corpus_path ("puzzles/top1465.txt");
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (NfPosition));
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (path == NULL || !g_file_get_contents (path, &text, NULL, NULL))
    return SKIPPED;
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (int i = 0; i < PUZZLES && lines[i] != NULL; i++)
    add_positions (positions, lines[i]);

  printf ("Means over %u positions from the first %d puzzles of top1465\n", positions->len,
          PUZZLES);
  printf ("%-20s %11s %8s\n", "finder", "µs", "found");
  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if ((others & nf_technique_bit (technique)) == 0)
      measure (positions, technique);
  return 0;
}
