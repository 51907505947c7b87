#include "app/model/products/worksheets.h"

#include "core/pipeline.h"
#include "core/position.h"
#include "engine/engine.h"
#include "generate/series.h"
#include "logic/logic.h"
#include "run/stream.h"
#include "run/tree.h"
#include "words/names.h"
#include "words/tree-text.h"

#include <glib/gi18n.h>

enum
{
  ANSWERS_TO_A_PAGE = 12,
  TREES_TO_A_PAGE = 4
};

enum
{
  /* A search to trace has as many blanks as its tree has levels, to fit a quarter of a page. */
  BLANKS = 11,
  LEAST_BACKTRACKS = 3,
  MOST_BACKTRACKS = 6,
  ATTEMPTS = 2000
};

/* Fills cells of @puzzle from its @solution, until plain backtracking takes some twenty guesses and
 * a few backtracks. FALSE, with @puzzle as it was, where no such way is found. */
static gboolean
shrink_search (NfPuzzle *puzzle, const NfGrid *solution, GRand *rand)
{
  static const NfStreamOptions plain = { .strategy = NF_STRATEGY_BACKTRACKING };

  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      NfPuzzle small = { .clues = *solution };
      /* Blanks that lie close together leave each other a choice. */
      const int first = g_rand_int_range (rand, 0, 3) * 3 * NF_SIDE;
      NfCellSet open = NF_NO_CELLS;

      for (int i = 0; i < NF_CELLS && nf_cells_count (open) < BLANKS; i++)
        {
          const int cell = first + g_rand_int_range (rand, 0, 3 * NF_SIDE);

          if (puzzle->clues.digits[cell] != 0)
            continue;
          small.clues.digits[cell] = 0;
          nf_cells_add (&open, cell);
        }

      const guint64 backtracks =
          nf_stream_steps (&small, &plain, NULL, NULL, NULL, NULL).counts.backtracks;

      if (backtracks >= LEAST_BACKTRACKS && backtracks <= MOST_BACKTRACKS)
        {
          *puzzle = small;
          return TRUE;
        }
    }
  return FALSE;
}

/* (transfer full): an NfTreeNode for each guess of plain backtracking on such a puzzle. */
static GArray *
trace_search (const NfPuzzle *puzzle)
{
  static const NfTreeOptions whole = { G_MAXUINT64, FALSE, NF_NO_STRATEGY };
  g_autoptr (NfRun) run = nf_run_new (puzzle, NF_STRATEGY_BACKTRACKING);

  nf_run_execute (run, 0, NULL);
  return nf_run_read_tree (run, &whole, 0, NULL, NULL);
}

/* The brackets call GLib's function, since its macro hides the write from clang-tidy. */
static void
count_one (int *done)
{
  (g_atomic_int_inc) (done);
}

static gboolean
gather_new (const NfWorksheetSource *source, GArray *puzzles, int *done, GCancellable *cancellable,
            GError **error)
{
  /* A few puzzles have no small search in them, and are passed over. */
  g_autoptr (NfSeries) series =
      nf_series_new (&source->spec, source->seed, source->are_searches ? G_MAXUINT : source->count,
                     g_get_num_processors ());
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) source->seed);

  while (puzzles->len < source->count)
    {
      NfGenerated made;

      if (!nf_series_take (series, &made, cancellable, error))
        return FALSE;
      if (source->are_searches && !shrink_search (&made.game.puzzle, &made.solution, rand))
        continue;

      const NfWorksheetPuzzle puzzle = {
        puzzles->len + 1,
        made.game.puzzle,
        1,
        made.solution,
        made.level,
        source->are_searches ? trace_search (&made.game.puzzle) : NULL
      };

      g_array_append_val (puzzles, puzzle);
      count_one (done);
    }
  return TRUE;
}

static NfWorksheetPuzzle
solve_and_rate (guint number, const NfPuzzle *puzzle, GCancellable *cancellable)
{
  NfSolutions solutions = { 0 };
  NfLevel level = NF_LEVEL_EASY;
  NfPosition position;

  nf_position_init (&position, puzzle);
  if (nf_engine_count (&position, 1, 2, &solutions, cancellable) && solutions.count == 1)
    nf_logic_find_level (puzzle, &level);
  return (NfWorksheetPuzzle){ number, *puzzle, solutions.count, solutions.solution, level, NULL };
}

/* An unreadable record keeps the number 0. */
static void
prepare_record (gpointer puzzle, guint64 index, gpointer user_data, GCancellable *stop)
{
  const NfWorksheetSource *source = user_data;
  g_auto (NfEntry) entry = { 0 };

  nf_collection_get_entry (source->collection, source->first + index, &entry);
  if (entry.problem == NULL)
    *(NfWorksheetPuzzle *) puzzle =
        solve_and_rate (source->first + index + 1, &entry.game.puzzle, stop);
}

static gboolean
gather_records (const NfWorksheetSource *source, GArray *puzzles, int *done,
                GCancellable *cancellable, GError **error)
{
  static const NfTaskKind kind = { prepare_record, NULL, sizeof (NfWorksheetPuzzle), .lead = 64 };
  NfWorksheetSource shared = *source;
  g_autoptr (NfPipeline) pipeline = nf_pipeline_new (&kind, &shared, source->count, 0);

  for (guint i = 0; i < source->count; i++, count_one (done))
    {
      NfWorksheetPuzzle puzzle;

      if (!nf_pipeline_take (pipeline, &puzzle, cancellable, error))
        return FALSE;
      if (puzzle.number > 0)
        g_array_append_val (puzzles, puzzle);
    }
  if (puzzles->len == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("None of those puzzles can be read."));
  return puzzles->len > 0;
}

static void
clear_puzzle (gpointer puzzle)
{
  g_clear_pointer (&((NfWorksheetPuzzle *) puzzle)->tree, g_array_unref);
}

GArray *
nf_worksheets_gather (const NfWorksheetSource *source, int *done, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (NfWorksheetPuzzle));

  g_array_set_clear_func (puzzles, clear_puzzle);

  const gboolean gathered = source->collection != NULL
                                ? gather_records (source, puzzles, done, cancellable, error)
                                : gather_new (source, puzzles, done, cancellable, error);

  return gathered ? g_steal_pointer (&puzzles) : NULL;
}

static void
add_puzzle (NfGridPage *page, const NfWorksheetPuzzle *puzzle, gboolean as_answer)
{
  g_autofree char *number = g_strdup_printf ("%u", puzzle->number);
  GArray *tree = as_answer ? puzzle->tree : NULL;
  g_autofree char *cost =
      tree != NULL ? nf_describe_cost (g_array_index (tree, NfTreeNode, 0).cost) : NULL;
  NfScene scene;

  if (as_answer && puzzle->solutions > 0)
    nf_scene_init_solved (&scene, &puzzle->puzzle, &puzzle->solution);
  else
    nf_scene_init (&scene, &puzzle->puzzle);
  nf_grid_page_add (page, &scene, tree, number,
                    tree != NULL             ? cost
                    : puzzle->tree != NULL   ? _ ("Draw the tree of plain backtracking")
                    : puzzle->solutions == 1 ? nf_level_name (puzzle->level)
                    : puzzle->solutions == 0 ? _ ("No solution")
                                             : _ ("Several solutions"));
}

static void
add_pages (NfBooklet *booklet, const GArray *puzzles, const NfWorksheetLayout *layout,
           gboolean as_answers)
{
  NfGridPage *page = NULL;

  for (guint i = 0; i < puzzles->len; i++)
    {
      if (i % layout->per_page == 0)
        {
          page = nf_grid_page_new (layout->per_page, *layout->title != '\0' ? layout->title : NULL,
                                   layout->has_name_line ? C_ ("a pupil’s", "Name") : NULL);
          nf_booklet_add_grid_page (booklet, page);
        }
      add_puzzle (page, &g_array_index (puzzles, NfWorksheetPuzzle, i), as_answers);
    }
}

int
nf_worksheets_count_pages (const NfWorksheetSource *source, const NfWorksheetLayout *layout)
{
  const guint answers = source->are_searches ? TREES_TO_A_PAGE : ANSWERS_TO_A_PAGE;

  return (int) ((source->count + layout->per_page - 1) / layout->per_page
                + (layout->has_answers ? (source->count + answers - 1) / answers : 0));
}

NfBooklet *
nf_worksheets_lay_out (const GArray *puzzles, const NfWorksheetLayout *layout)
{
  const gboolean has_title = *layout->title != '\0';
  NfBooklet *booklet = nf_booklet_new (has_title ? layout->title : _ ("Sudoku"));
  /* Translators: the argument is the title of some worksheets. */
  g_autofree char *titled = g_strdup_printf (_ ("Answers: %s"), layout->title);
  const gboolean has_trees = g_array_index (puzzles, NfWorksheetPuzzle, 0).tree != NULL;
  const NfWorksheetLayout answers = { .per_page = has_trees ? TREES_TO_A_PAGE : ANSWERS_TO_A_PAGE,
                                      .title = has_title ? titled : _ ("Answers") };

  add_pages (booklet, puzzles, layout, FALSE);
  if (layout->has_answers)
    add_pages (booklet, puzzles, &answers, TRUE);
  return booklet;
}

GBytes *
nf_worksheets_to_collection (const GArray *puzzles)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < puzzles->len; i++)
    g_string_append_printf (
        lines, "%s\n",
        nf_grid_to_line (&g_array_index (puzzles, NfWorksheetPuzzle, i).puzzle.clues).text);
  return g_string_free_to_bytes (lines);
}
