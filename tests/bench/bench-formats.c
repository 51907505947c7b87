/* Loading a million puzzles, streaming them, and refusing what is beyond the limits. Each case runs
 * in a process of its own, so that its peak memory is its own. Then `solve` on tables, against the
 * same puzzles as lines. */
#include "formats/reader.h"
#include "storage/collection.h"
#include "support/memory.h"
#include "support/puzzles.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define PAIR PUZZLE_EASY "," SOLUTION_EASY "\n"
#define ROW "5,3,0,0,7,0,0,0,0"
#define GRID                                                                                        \
  "5,3,0,0,7,0,0,0,0\n9,8,0,0,0,0,0,6,0\n0,6,0,9,0,1,0,3,0\n0,0,0,0,8,7,0,5,0\n4,7,0,1,0,0,3,9,0\n" \
  "6,0,0,4,0,0,0,2,0\n0,0,5,8,6,0,1,0,0\n0,0,0,7,0,0,0,0,0\n0,1,0,0,2,0,0,7,9\n"
#define NINE(text, between)                                                                        \
  text between text between text between text between text between text between text between text  \
      between text

enum
{
  MILLION = 1000 * 1000,
  BATCH_SIZE = 256,
  COLLECTION_MEGABYTES = 150,
  STREAM_MEGABYTES = 64,
  SOLVED_PUZZLES = 200 * 1000,
  GENERATED_PUZZLES = 200,
  REPEATS = 3,
  WORST_RATIO = 8,
};

typedef struct
{
  const char *name;
  const char *head;
  const char *unit;
  int count;
  const char *tail;
} Workload;

static const Workload collections[] = {
  { "81-character lines", "", PUZZLE_EASY "\n", MILLION, "" },
  { "puzzle,solution", "quizzes,solutions\n", PAIR, MILLION, "" },
  { "id,puzzle,solution", ",puzzle,solution\n", "123456," PAIR, MILLION, "" },
  { "81 columns", "", NINE (ROW, ",") "\n", MILLION, "" },
  { "grids of nine rows", "", GRID "\n", MILLION, "" },
  { "JSON Lines", "", "{\"puzzle\":\"" PUZZLE_EASY "\"}\n", MILLION, "" },
  { "JSON, 15 MiB", "[", "[" NINE ("[" ROW "]", ",") "],", 86000, "[]]" },
  { "OpenSudoku, 15 MiB", "<opensudoku>", "<game data=\"" PUZZLE_EASY "\"/>\n", 162000,
    "</opensudoku>" },
};

static const Workload excesses[] = {
  { "a line of 100 MB", "", "0,0,0,0,0,", 10 * MILLION, "" },
  { "JSON of 100 MB", "[", "[0,0,0,0],", 10 * MILLION, "[]]" },
  { "XML of 100 MB", "<a>", "<b c='d'/>", 10 * MILLION, "</a>" },
  { "lists a million deep", "", "[", MILLION, "" },
  { "XML a million deep", "", "<a>", MILLION, "" },
};

typedef struct
{
  const char *name;
  int width; /* cells on a line */
  const char *separator;
  const char *blank;
  const char *line_end;
  const char *head;
  const char *parting;
} Layout;

/* The first is what the others are held against. */
static const Layout layouts[] = {
  { "lines", NF_CELLS, "", ".", "\n", "", "" },
  { "81 columns, zeros", NF_CELLS, ",", "0", "\n", "", "" },
  { "81 columns, empty", NF_CELLS, ";", "", "\r\n", "", "" },
  { "nine rows, zeros", NF_SIDE, ",", "0", "\n", "", "\n" },
  { "nine rows, empty", NF_SIDE, ";", "", "\r\n", "A;B;C;D;E;F;G;H;I\r\n", "\r\n" },
  { "nine rows, stacked", NF_SIDE, ",", "0", "\n", "0,1,2,3,4,5,6,7,8\n", "" },
  { "nine rows, divided", NF_SIDE, ",", "", "\r\n", "", ",,,,,,,,\r\n" },
  { "nine rows, titled", NF_SIDE, ";", "", "\r\n", "Puzzle 1\r\n", "Puzzle 2\r\n" },
};

static void
write_input (const Workload *input, const char *path)
{
  FILE *file = fopen (path, "w");

  g_assert_nonnull (file);
  (void) fputs (input->head, file);
  for (int i = 0; i < input->count; i++)
    (void) fputs (input->unit, file);
  (void) fputs (input->tail, file);
  if (fclose (file) != 0)
    g_error ("cannot write %s", path);
}

static double
milliseconds_since (gint64 start)
{
  return (g_get_monotonic_time () - start) / 1e3;
}

typedef struct
{
  NfCollection *collection;
  const char *path;
  gint is_done;
} TimedLoad;

static gpointer
run_load (gpointer data)
{
  TimedLoad *load = data;
  g_autoptr (GFile) file = g_file_new_for_path (load->path);

  nf_collection_load_file (load->collection, file, NULL, NULL);
  g_atomic_int_set (&load->is_done, TRUE);
  return NULL;
}

static gboolean
measure_load (const Workload *input, const char *path)
{
  g_autoptr (NfCollection) collection = nf_collection_new ();
  TimedLoad load = { collection, path, FALSE };
  const gint64 start = g_get_monotonic_time ();
  GThread *loader = g_thread_new ("loader", run_load, &load);

  while (nf_collection_get_status (collection).records == 0 && !g_atomic_int_get (&load.is_done))
    g_usleep (100);

  const double first = milliseconds_since (start);

  g_thread_join (loader);

  const NfCollectionStatus status = nf_collection_get_status (collection);

  printf ("%-22s %9u %9.1f %9.0f %8.1f", input->name, status.records, first,
          milliseconds_since (start), peak_megabytes ());
  if (input->count > NF_COLLECTION_MAX_PUZZLES)
    return status.truncated && status.records == NF_COLLECTION_MAX_PUZZLES;
  return status.records == (guint) input->count && status.unreadable == 0
         && peak_megabytes () < COLLECTION_MEGABYTES;
}

static gssize
read_descriptor (gpointer source, void *buffer, gsize size, GError **error)
{
  return read (GPOINTER_TO_INT (source), buffer, size);
}

static guint64
stream (const char *path, GError **error)
{
  const int fd = open (path, O_RDONLY | O_CLOEXEC);
  g_autoptr (NfReader) reader = nf_reader_new (read_descriptor, GINT_TO_POINTER (fd));
  NfGrid grids[BATCH_SIZE];
  guint64 line = 0;
  guint64 total = 0;

  for (gsize count = 1; count > 0; total += count)
    {
      count = nf_reader_next_plain (reader, grids, BATCH_SIZE, &line);
      if (count == 0)
        count = nf_reader_next (reader, error) != NULL;
    }
  close (fd);
  return total;
}

static gboolean
measure_stream (const Workload *input, const char *path)
{
  const gint64 start = g_get_monotonic_time ();
  const guint64 count = stream (path, NULL);

  printf (" %10.0f %8.1f\n", milliseconds_since (start) * MILLION / MAX (count, 1),
          peak_megabytes ());
  return count == (guint64) input->count && peak_megabytes () < STREAM_MEGABYTES;
}

static gboolean
measure_refusal (const Workload *input, const char *path)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GError) error = NULL;

  stream (path, &error);
  printf ("%-22s %9.1f %8.1f\n", input->name, milliseconds_since (start), peak_megabytes ());
  return g_error_matches (error, NF_READ_ERROR, NF_READ_ERROR_LIMIT)
         && peak_megabytes () < STREAM_MEGABYTES;
}

static gboolean
in_child (gboolean (*measure) (const Workload *, const char *), const Workload *input,
          const char *path)
{
  int status = 0;

  (void) fflush (stdout);

  const pid_t child = fork ();

  if (child == 0)
    {
      const gboolean is_met = measure (input, path);

      (void) fflush (stdout);
      _exit (!is_met);
    }
  if (waitpid (child, &status, 0) == child && status == 0)
    return TRUE;
  (void) fprintf (stderr, "%s: a wrong count, or too much memory\n", input->name);
  return FALSE;
}

static gboolean
measure_collection (const Workload *input, const char *path)
{
  write_input (input, path);

  const gboolean loads = in_child (measure_load, input, path);

  return in_child (measure_stream, input, path) && loads;
}

/* The corpus's puzzles of 17 clues, or else some of our own. */
static GArray *
load_puzzles (void)
{
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (NfGrid));
  g_autofree char *path = corpus_path ("puzzles/17_clue.txt");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  if (path == NULL)
    {
      while (grids->len < GENERATED_PUZZLES)
        g_array_append_vals (grids, (NfGrid[]){ random_minimal_puzzle (rand).clues }, 1);
      return grids;
    }

  const int fd = open (path, O_RDONLY | O_CLOEXEC);
  g_autoptr (NfReader) reader = nf_reader_new (read_descriptor, GINT_TO_POINTER (fd));

  for (const NfRecord *record; (record = nf_reader_next (reader, NULL)) != NULL;)
    g_array_append_val (grids, record->game.puzzle.clues);
  close (fd);
  g_assert_cmpuint (grids->len, >, 0);
  return grids;
}

/* The best of a few runs, in milliseconds. */
static double
time_solve (const Layout *layout, const GArray *grids, const char *path)
{
  const char *const argv[] = { g_getenv ("NINEFOLD_CLI"), "solve", path, NULL };
  g_autoptr (GString) text = g_string_new (layout->head);
  double best = G_MAXDOUBLE;

  for (guint i = 0; i < SOLVED_PUZZLES; i++, g_string_append (text, layout->parting))
    for (int cell = 0; cell < NF_CELLS; cell++)
      {
        const int digit = g_array_index (grids, NfGrid, i % grids->len).digits[cell];
        const char clue[] = { (char) ('0' + digit), '\0' };

        g_string_append (text, digit != 0 ? clue : layout->blank);
        g_string_append (text,
                         (cell + 1) % layout->width == 0 ? layout->line_end : layout->separator);
      }
  write_input (&(Workload){ .head = text->str, .tail = "" }, path);
  for (int i = 0; i < REPEATS; i++)
    {
      const gint64 start = g_get_monotonic_time ();
      g_autoptr (GSubprocess) cli = g_subprocess_newv (
          argv, G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);

      if (cli == NULL || !g_subprocess_wait_check (cli, NULL, NULL))
        g_error ("%s: not all were solved", layout->name);

      const double milliseconds = milliseconds_since (start);

      best = MIN (best, milliseconds);
    }
  return best;
}

static gboolean
measure_ratios (const char *path)
{
  g_autoptr (GArray) grids = load_puzzles ();
  gboolean all_met = TRUE;
  double lines = 0;

  printf ("\n%-22s %9s %8s\n", "Solved", "ms", "ratio");
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      const double milliseconds = time_solve (&layouts[i], grids, path);

      lines = i == 0 ? milliseconds : lines;
      printf ("%-22s %9.1f %8.1f\n", layouts[i].name, milliseconds, milliseconds / lines);
      all_met &= milliseconds <= WORST_RATIO * lines;
    }
  return all_met;
}

int
main (void)
{
  static const Workload too_many = { "past the window's cap", "", PUZZLE_EASY "\n",
                                     NF_COLLECTION_MAX_PUZZLES + 1, "" };
  g_autofree char *path = NULL;
  gboolean all_met = TRUE;

  g_setenv ("GIO_USE_VFS", "local", TRUE);
  close (g_file_open_tmp ("ninefold-bench-XXXXXX", &path, NULL));

  printf ("%-32s %-28s %s\n", "", "  loaded as by the window", "  streamed");
  printf ("%-22s %9s %9s %9s %8s %10s %8s\n", "Collection", "puzzles", "first ms", "all ms",
          "peak MB", "ns/puzzle", "peak MB");
  for (gsize i = 0; i < G_N_ELEMENTS (collections); i++)
    all_met &= measure_collection (&collections[i], path);
  all_met &= measure_collection (&too_many, path);

  printf ("\n%-22s %9s %8s\n", "Refused", "ms", "peak MB");
  for (gsize i = 0; i < G_N_ELEMENTS (excesses); i++)
    {
      write_input (&excesses[i], path);
      all_met &= in_child (measure_refusal, &excesses[i], path);
    }
  all_met &= measure_ratios (path);
  g_unlink (path);
  return !all_met;
}
