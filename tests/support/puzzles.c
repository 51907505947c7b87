#include "support/puzzles.h"

#include "core/fact.h"

#include <stdio.h>

NfPuzzle
puzzle_from_line (const char *line)
{
  NfPuzzle puzzle = { 0 };

  if (!nf_grid_from_line (&puzzle.clues, line))
    g_error ("not a grid: %s", line);
  return puzzle;
}

static gboolean
is_settled (NfFact fact, const NfGrid *grid)
{
  if (nf_fact_is_cell (fact))
    return grid->digits[fact] != 0;
  for (int i = 0; i < NF_SIDE; i++)
    if (grid->digits[nf_unit_cells[nf_fact_unit (fact)][i]] == nf_fact_digit (fact))
      return TRUE;
  return FALSE;
}

/* Branches on the open fact with the fewest options, starting at a random one if given @rand. */
static guint
search (const NfPosition *position, guint limit, NfGrid *solution, GRand *rand)
{
  NfCandidate options[NF_SIDE];
  NfFact best = NF_NO_FACT;
  int fewest = NF_SIDE + 1;
  guint found = 0;

  for (int fact = 0; fact < NF_FACTS && fewest > 1; fact++)
    {
      const int count =
          is_settled (fact, &position->grid) ? fewest : nf_fact_options (fact, position, options);

      if (count < fewest)
        {
          fewest = count;
          best = fact;
        }
    }
  if (best == NF_NO_FACT)
    {
      if (solution != NULL)
        *solution = position->grid;
      return 1;
    }

  const int count = nf_fact_options (best, position, options);
  const int first = rand != NULL ? g_rand_int_range (rand, 0, 2520) : 0;

  for (int i = 0; i < count && found < limit; i++)
    {
      const NfCandidate option = options[(first + i) % count];
      NfPosition next = *position;

      nf_position_place (&next, option.cell, option.digit);
      found += search (&next, limit - found, solution, rand);
    }
  return found;
}

guint
reference_count (const NfPosition *position, guint limit, NfGrid *solution)
{
  if (!nf_cells_is_empty (nf_grid_clashing_cells (&position->grid)))
    return 0;
  return search (position, limit, solution, NULL);
}

NfGrid
random_full_grid (GRand *rand)
{
  NfGrid grid = { 0 };
  NfPosition position;

  nf_position_init_from_grid (&position, &grid);
  search (&position, 1, &grid, rand);
  return grid;
}

NfPuzzle
random_minimal_puzzle (GRand *rand)
{
  NfPuzzle puzzle = { .clues = random_full_grid (rand) };
  int order[NF_CELLS] = { 0 };

  for (int i = 0; i < NF_CELLS; i++)
    {
      const int other = g_rand_int_range (rand, 0, i + 1);

      order[i] = order[other];
      order[other] = i;
    }
  for (int i = 0; i < NF_CELLS; i++)
    {
      const int digit = puzzle.clues.digits[order[i]];
      NfPosition position;

      puzzle.clues.digits[order[i]] = 0;
      nf_position_init (&position, &puzzle);
      position.candidates.in[order[i]] &= ~nf_digit_bit (digit);
      if (search (&position, 1, NULL, NULL) != 0)
        puzzle.clues.digits[order[i]] = digit;
    }
  return puzzle;
}

char *
corpus_path (const char *name)
{
  const char *corpus = g_getenv ("NINEFOLD_CORPUS");

  if (corpus != NULL && *corpus != '\0')
    return g_build_filename (corpus, name, NULL);
  printf ("# NINEFOLD_CORPUS is not set, so there is no %s\n", name);
  return NULL;
}

GPtrArray *
corpus_table (const char *name)
{
  g_autofree char *path = corpus_path (name);
  g_autofree char *text = NULL;

  if (path == NULL)
    return NULL;
  if (!g_file_get_contents (path, &text, NULL, NULL) || strchr (g_strchomp (text), '\n') == NULL)
    g_error ("%s has no rows", path);

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (char **line = lines + 1; *line != NULL; line++)
    g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  return rows;
}

gboolean
play_move (NfHistory *history, const NfMove *move)
{
  NfGameState next = *nf_history_get_current (history);

  nf_move_apply (move, &next);
  return nf_history_push (history, &next);
}
