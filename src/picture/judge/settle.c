#include "picture/judge/judge.h"

#include "core/move.h"
#include "engine/engine.h"

#include <math.h>

/* A reading is doubtful below the first, and can be changed below the second. */
#define SURE 0.9f
#define CONFIDENT 0.97f
/* Where the clues make no puzzle, something is likely wrong, so less doubt is worth a look. */
#define BEYOND_SUSPICION 0.995f
/* What changes may cost together, as the log of how much less likely they are. */
#define BUDGET 7.5f
/* What it may cost to add a clue to those with several solutions. Almost any digit in the right
 * cell leaves one solution, so that is no evidence that the digit is there. */
#define NEW_CLUE_BUDGET 2.0f
/* A colour or a weight misleads more often than the net does, so such a digit may cost more. */
#define TYPED_CLUE_BUDGET 4.5f

enum
{
  MOST_OPTIONS = 18,
  MOST_CHANGES = 3,
};

/* Another reading of one cell. */
typedef struct
{
  int cell;
  int clue;
  int entry;
  float cost;
  gboolean may_add_clue;
} CellOption;

typedef struct
{
  const CellOption *options;
  int count;
  NfGame best;
  float best_cost;
} RepairSearch;

static void
add_option (GArray *options, int cell, int clue, int entry, float cost, float clue_budget)
{
  const CellOption option = { cell, clue, entry, MAX (cost, 0) + 0.1f, cost < clue_budget };

  if (option.cost < BUDGET)
    g_array_append_val (options, option);
}

static int
compare_options (gconstpointer a, gconstpointer b)
{
  const CellOption *first = a, *second = b;

  return (first->cost > second->cost) - (first->cost < second->cost);
}

/* For making a clue of the entry in @cell. Blurred print may look a little like handwriting. */
static float
get_clue_budget (const NfCellSight *cell)
{
  return cell->handwritten > 3 ? NEW_CLUE_BUDGET : TYPED_CLUE_BUDGET;
}

static GArray *
list_options (const NfSight *sight, const float *odds)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (CellOption));

  for (int i = 0; i < NF_CELLS; i++)
    {
      const NfCellSight *cell = &sight->cells[i];
      const gboolean is_entry = odds[i] > 0;

      if (cell->digit != 0)
        add_option (options, i, is_entry ? cell->digit : 0, is_entry ? 0 : cell->digit,
                    fabsf (odds[i]), get_clue_budget (cell));
      for (int digit = 0; digit < NF_NET_DIGITS; digit++)
        if (digit != cell->digit && !(is_entry && digit == 0)
            && nf_cell_confidence (cell) < CONFIDENT)
          add_option (options, i, digit, 0,
                      logf (nf_cell_confidence (cell) / (cell->chances[digit] + 1e-9f))
                          + MAX (odds[i], 0) / 2,
                      NEW_CLUE_BUDGET);
    }
  g_array_sort (options, compare_options);
  g_array_set_size (options, MIN (options->len, MOST_OPTIONS));
  return options;
}

static void
try_options (RepairSearch *search, const NfGame *game, int first, int changes, float cost)
{
  const gboolean has_several = nf_engine_solve_grid (&game->puzzle.clues).count > 1;

  for (int i = first; i < search->count && cost + search->options[i].cost < search->best_cost; i++)
    {
      const CellOption *option = &search->options[i];
      NfGame changed = *game;

      if (has_several && !option->may_add_clue)
        continue;
      changed.puzzle.clues.digits[option->cell] = option->clue;
      changed.entries.digits[option->cell] = option->entry;
      if (nf_engine_solve_grid (&changed.puzzle.clues).count == 1)
        {
          search->best = changed;
          search->best_cost = cost + option->cost;
        }
      else if (changes + 1 < MOST_CHANGES)
        try_options (search, &changed, i + 1, changes + 1, cost + option->cost);
    }
}

/* The likeliest reading whose clues have one solution, or else @game. */
static NfGame
repair_clues (const NfSight *sight, const float *odds, const NfGame *game)
{
  g_autoptr (GArray) options = list_options (sight, odds);
  RepairSearch search = { (CellOption *) options->data, options->len, *game, BUDGET };

  try_options (&search, game, 0, 0, 0);
  return search.best;
}

/* For when many digits are on the wrong side of the line between clues and entries. Moves them
 * over, the least sure first, until the clues make a puzzle; and then back, as far as they can go.
 */
static NfGame
move_the_line (const NfSight *sight, const float *odds, const NfGame *game)
{
  const gboolean needs_more = nf_engine_solve_grid (&game->puzzle.clues).count > 1;
  NfCellSet rest = nf_grid_filled_cells (needs_more ? &game->entries : &game->puzzle.clues);
  NfCellSet moved = NF_NO_CELLS;
  NfGame changed = *game;

  while (nf_engine_solve_grid (&changed.puzzle.clues).count != 1)
    {
      int next = nf_cells_first (rest);

      NF_FOR_EACH_CELL (cell, rest)
        next = fabsf (odds[cell]) < fabsf (odds[next]) ? cell : next;
      if (next == NF_NO_CELL
          || fabsf (odds[next]) > (needs_more ? get_clue_budget (&sight->cells[next]) : BUDGET))
        return *game;
      nf_cells_remove (&rest, next);
      nf_cells_add (&moved, next);
      nf_game_switch_clue (&changed, next);
    }
  NF_FOR_EACH_CELL (cell, moved)
    {
      nf_game_switch_clue (&changed, cell);
      if (nf_engine_solve_grid (&changed.puzzle.clues).count != 1)
        nf_game_switch_clue (&changed, cell);
    }
  return changed;
}

/* Most entries are right, so one that is hard to read is likelier the solution's digit. A misread
 * hand and a player's mistake look alike here, so a handwritten mistake stays, but is doubted. */
static void
reconsider_entries (const NfSight *sight, const NfGrid *solution, NfSettlement *settlement)
{
  guint8 *entries = settlement->game.entries.digits;

  NF_FOR_EACH_CELL (i, nf_grid_filled_cells (&settlement->game.entries))
    {
      const NfCellSight *cell = &sight->cells[i];
      const float confidence = nf_cell_confidence (cell);

      if (entries[i] == solution->digits[i])
        continue;
      if (confidence < SURE
          && 20 * cell->chances[solution->digits[i]] > confidence + 4 * cell->chances[0])
        {
          entries[i] = solution->digits[i];
          nf_cells_add (&settlement->changed, i);
        }
      else if (cell->handwritten > 0 || confidence < BEYOND_SUSPICION)
        nf_cells_add (&settlement->doubtful, i);
    }
}

/* A digit without which there is no puzzle was a clue, whatever its colour. */
static gboolean
is_needed (const NfSettlement *settlement, int cell)
{
  NfGrid others = settlement->game.puzzle.clues;

  others.digits[cell] = 0;
  return settlement->has_one_solution && nf_engine_solve_grid (&others).count > 1;
}

static void
mark_doubts (const NfSight *sight, const float *odds, NfSettlement *settlement)
{
  const NfGame *game = &settlement->game;
  const float needed = settlement->has_one_solution ? SURE : BEYOND_SUSPICION;

  for (int i = 0; i < NF_CELLS; i++)
    {
      const NfCellSight *cell = &sight->cells[i];

      if (nf_cell_confidence (cell) < needed || cell->is_foreign
          || (fabsf (odds[i]) < 2 && !is_needed (settlement, i)))
        nf_cells_add (&settlement->doubtful, i);
    }
  settlement->doubtful = nf_cells_or (settlement->doubtful, settlement->changed);
  if (!sight->is_screen)
    settlement->doubtful =
        nf_cells_or (settlement->doubtful, nf_grid_clashing_cells (&game->puzzle.clues));
}

static gboolean
has_written_entries (const NfSight *sight, const NfGame *game)
{
  float odds = 0;

  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&game->entries))
    odds += sight->cells[cell].handwritten;
  return odds > 0;
}

NfSettlement
nf_settle (const NfSight *sight, gboolean has_regions)
{
  const NfGrid digits = nf_sight_digits (sight);
  NfGame seen = { 0 };
  float odds[NF_CELLS];

  nf_weigh_entries (sight, odds);
  for (int cell = 0; cell < NF_CELLS; cell++)
    (odds[cell] > 0 ? &seen.entries : &seen.puzzle.clues)->digits[cell] = digits.digits[cell];

  NfSettlement settlement = { .game = seen };
  NfGame *game = &settlement.game;

  if (nf_engine_solve_grid (&seen.puzzle.clues).count != 1)
    *game = repair_clues (sight, odds, &seen);
  if (!has_regions)
    *game = move_the_line (sight, odds, game);
  settlement.changed = nf_grid_differences (&game->puzzle.clues, &seen.puzzle.clues);

  /* A second colour that the puzzle cannot do without was an ornament. */
  if (!has_regions && !has_written_entries (sight, game)
      && nf_engine_solve_grid (&game->puzzle.clues).count > 1
      && nf_engine_solve_grid (&digits).count == 1)
    {
      settlement.changed = nf_grid_filled_cells (&game->entries);
      *game = (NfGame){ .puzzle.clues = digits };
    }

  const NfSolutions solutions = nf_engine_solve_grid (&game->puzzle.clues);

  settlement.has_one_solution = solutions.count == 1;
  if (settlement.has_one_solution)
    reconsider_entries (sight, &solutions.solution, &settlement);
  mark_doubts (sight, odds, &settlement);
  return settlement;
}
