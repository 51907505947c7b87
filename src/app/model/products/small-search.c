#include "app/model/products/small-search.h"

#include "run/stream.h"
#include "run/tree.h"

enum
{
  /* As many blanks as the tree has levels, which must fit on a quarter of a page. */
  BLANKS = 11,
  LEAST_BACKTRACKS = 3,
  MOST_BACKTRACKS = 6,
  ATTEMPTS = 2000
};

gboolean
nf_puzzle_shrink_search (NfPuzzle *puzzle, const NfGrid *solution, GRand *rand)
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

GArray *
nf_puzzle_trace_search (const NfPuzzle *puzzle)
{
  static const NfTreeOptions whole = { G_MAXUINT64, FALSE, NF_NO_STRATEGY };
  g_autoptr (NfRun) run = nf_run_new (puzzle, NF_STRATEGY_BACKTRACKING);

  nf_run_execute (run, 0, NULL);
  return nf_run_read_tree (run, &whole, 0, NULL, NULL);
}
