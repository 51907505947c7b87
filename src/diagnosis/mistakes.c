#include "diagnosis/mistakes.h"

#include "core/notes.h"
#include "engine/engine.h"

/* What the clues allow. */
typedef struct
{
  NfVerdictKind kind;
  NfPosition start;
  NfCandidateSet possible; /* the digits that each blank cell has in some solution */
} Truth;

static Truth
find_truth (const NfPuzzle *puzzle)
{
  Truth truth = { .kind = NF_VERDICT_NONE };

  nf_position_init (&truth.start, puzzle);

  const NfSolutions solutions = nf_engine_solve (puzzle);

  if (solutions.count > 1)
    {
      truth.kind = NF_VERDICT_MULTIPLE;
      nf_engine_find_possible (&truth.start, &truth.possible, NULL);
    }
  else if (solutions.count == 1)
    {
      truth.kind = NF_VERDICT_UNIQUE;
      NF_FOR_EACH_CELL (cell, nf_candidates_cells (&truth.start.candidates))
        truth.possible.in[cell] = nf_digit_bit (solutions.solution.digits[cell]);
    }
  else if (nf_grid_has_clash (&puzzle->clues))
    truth.kind = NF_VERDICT_CLASH;
  return truth;
}

static gboolean
fit_together (const Truth *truth, const NfGame *game, NfCellSet cells)
{
  NfPosition position = truth->start;
  NfSolutions solutions = { 0 };

  NF_FOR_EACH_CELL (cell, cells)
    position.candidates.in[cell] &= nf_game_claim (game, cell);
  nf_engine_count (&position, 1, 1, &solutions, NULL);
  return solutions.count > 0;
}

/* Those of @cells whose claims fit no solution together, with none to spare. */
static NfCellSet
find_at_odds (const Truth *truth, const NfGame *game, NfCellSet cells)
{
  if (fit_together (truth, game, cells))
    return NF_NO_CELLS;
  NF_FOR_EACH_CELL (cell, cells)
    if (!fit_together (truth, game, nf_cells_without (cells, nf_cells_of (cell))))
      nf_cells_remove (&cells, cell);
  return cells;
}

/* The notes that are wrong if they are read as Snyder's: their digit's right place in the box is
 * not noted. They are not at fault if another mistake, of an entry or of complete notes, is in the
 * way there. */
static NfCandidateSet
find_misplaced (const Truth *truth, const NfGame *game, const NfPosition *board)
{
  NfCandidateSet misplaced = { 0 };

  for (int box = 0; box < NF_SIDE; box++)
    {
      const NfCellSet cells = nf_unit_sets[nf_unit_at (NF_UNIT_BOX, box)];
      NfDigits open = 0, covered = 0;

      NF_FOR_EACH_CELL (cell, cells)
        {
          open |=
              truth->possible.in[cell] & board->candidates.in[cell] & nf_game_claim (game, cell);
          covered |=
              truth->possible.in[cell] & (game->notes.in[cell] | game->memory.cleared.in[cell]);
        }
      NF_FOR_EACH_CELL (cell, cells)
        misplaced.in[cell] = game->notes.in[cell] & open & ~covered;
    }
  return misplaced;
}

static gboolean
has_only_pairs (const NfGame *game, int cell, NfDigits digits)
{
  NF_FOR_EACH_DIGIT (digit, digits)
    if (nf_cells_count (nf_notes_places (game, cell, digit)) != 2)
      return FALSE;
  return TRUE;
}

/* A wrong pair may stand in cells that hold their right digits too, and so could be lists of
 * candidates. They are not, if the player follows Snyder and has noted nothing else. */
static gboolean
notes_only_pairs (const Truth *truth, const NfGame *game, const NfPosition *board,
                  const NfCandidateSet *misplaced)
{
  gboolean follows_snyder = game->memory.writes_pairs;

  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&game->notes))
    {
      const NfDigits notes = game->notes.in[cell] & board->candidates.in[cell];

      follows_snyder |= misplaced->in[cell] == 0 && (notes & truth->possible.in[cell]) == 0;
      if (misplaced->in[cell] != 0 && !has_only_pairs (game, cell, notes))
        return FALSE;
      NF_FOR_EACH_DIGIT (digit, notes)
        if (nf_cells_count (nf_notes_places (game, cell, digit)) > 2)
          return FALSE;
    }
  return follows_snyder;
}

/* Partial notes are wrong only if they fail both as a list of candidates and as Snyder's. */
static void
blame_partial_notes (const Truth *truth, const NfGame *game, NfMistakes *mistakes)
{
  const NfCellSet partial =
      nf_cells_without (nf_candidates_cells (&game->notes), game->memory.complete);

  if (nf_cells_is_empty (partial))
    return;

  const NfPosition board = nf_game_board (game);
  const NfCandidateSet misplaced = find_misplaced (truth, game, &board);

  NF_FOR_EACH_CELL (cell, nf_cells_and (partial, nf_candidates_cells (&misplaced)))
    {
      const NfDigits lacked =
          board.candidates.in[cell] & ~game->notes.in[cell] & ~game->memory.cleared.in[cell];

      if ((truth->possible.in[cell] & ~lacked) == 0
          || (lacked != 0 && notes_only_pairs (truth, game, &board, &misplaced)))
        {
          nf_cells_add (&mistakes->notes, cell);
          mistakes->misplaced.in[cell] = misplaced.in[cell];
        }
    }
}

/* The mistakes that are wrong by themselves, and in @plausible the other cells that claim anything.
 */
static NfMistakes
blame_cells (const Truth *truth, const NfGame *game, NfCellSet *plausible)
{
  NfMistakes mistakes = { .kind = truth->kind };

  *plausible = NF_NO_CELLS;
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&truth->possible))
    if ((nf_game_claim (game, cell) & truth->possible.in[cell]) == 0)
      nf_cells_add (game->entries.digits[cell] != 0 ? &mistakes.entries : &mistakes.notes, cell);
    else if ((truth->possible.in[cell] & ~nf_game_claim (game, cell)) != 0)
      nf_cells_add (plausible, cell);
  blame_partial_notes (truth, game, &mistakes);
  return mistakes;
}

static NfMistakes
judge (const Truth *truth, const NfGame *game)
{
  NfCellSet plausible;
  NfMistakes mistakes = blame_cells (truth, game, &plausible);

  if (truth->kind == NF_VERDICT_MULTIPLE)
    mistakes.at_odds = find_at_odds (truth, game, plausible);
  return mistakes;
}

void
nf_mistakes_find (const NfGame *game, NfMistakes *mistakes)
{
  const Truth truth = find_truth (&game->puzzle);

  *mistakes = judge (&truth, game);
}

static void
remove_mistakes (const Truth *truth, NfMistakes mistakes, NfGame *game)
{
  /* An entry may give back notes that are wrong too. */
  for (; nf_mistakes_exist (&mistakes); mistakes = judge (truth, game))
    {
      NfCellSet cells = nf_mistakes_cells (&mistakes);

      /* Of the cells that are at odds, one at a time. */
      NF_FOR_EACH_CELL (cell, mistakes.at_odds)
        if (nf_cells_is_empty (cells))
          nf_cells_add (&cells, cell);

      NF_FOR_EACH_CELL (cell, nf_cells_and (cells, nf_candidates_cells (&game->notes)))
        if (mistakes.misplaced.in[cell] != 0)
          game->notes.in[cell] &= ~mistakes.misplaced.in[cell];
        else
          nf_notes_erase (game, cell);
      NF_FOR_EACH_CELL (cell, nf_cells_and (cells, nf_grid_filled_cells (&game->entries)))
        nf_game_enter (game, cell, 0, FALSE);
    }
}

void
nf_mistakes_remove (const NfMistakes *mistakes, NfGame *game)
{
  if (!nf_mistakes_exist (mistakes))
    return;

  const Truth truth = find_truth (&game->puzzle);

  remove_mistakes (&truth, *mistakes, game);
}

NfPosition
nf_game_sound_position (const NfGame *game)
{
  const Truth truth = find_truth (&game->puzzle);
  NfGame sound = *game;

  remove_mistakes (&truth, judge (&truth, game), &sound);
  return nf_game_position (&sound);
}

/* Faster than judge(), which also narrows down the cells that are at odds. */
static gboolean
is_sound (const Truth *truth, const NfGame *game)
{
  NfCellSet plausible;
  const NfMistakes mistakes = blame_cells (truth, game, &plausible);

  return !nf_mistakes_exist (&mistakes)
         && (nf_cells_is_empty (plausible) || fit_together (truth, game, plausible));
}

NfGameState
nf_mistakes_state_before (const NfHistory *history)
{
  const NfPuzzle *puzzle = &nf_history_get_current (history)->game.puzzle;
  const Truth truth = find_truth (puzzle);
  guint index = nf_history_get_index (history);

  /* Going back takes no correction of the clues with it. */
  while (index > 0 && !is_sound (&truth, &nf_history_get_state (history, index)->game)
         && nf_puzzle_equal (puzzle, &nf_history_get_state (history, index - 1)->game.puzzle))
    index--;

  NfGameState state = *nf_history_get_state (history, index);

  remove_mistakes (&truth, judge (&truth, &state.game), &state.game);
  nf_game_state_uncolour_missing_notes (&state);
  return state;
}

gboolean
nf_puzzle_depends_on_marks (const NfPuzzle *puzzle)
{
  if (!puzzle->has_marks)
    return FALSE;

  const Truth truth = find_truth (&(NfPuzzle){ .clues = puzzle->clues });

  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&truth.start.candidates))
    if ((truth.possible.in[cell] & ~puzzle->marks.in[cell]) != 0)
      return TRUE;
  return FALSE;
}

NfGame
nf_game_start (const NfGame *opened)
{
  NfGame game = *opened;

  nf_notes_interpret (&game);
  nf_notes_tidy (&game);
  if (!game.puzzle.has_marks)
    return game;

  const NfPosition position = nf_game_position (&game);

  /* What the marks lack counts as the player's eliminations. */
  game.puzzle.has_marks = FALSE;
  game.notes = position.candidates;
  game.memory = (NfNoteMemory){ 0 };
  nf_notes_mark_complete (&game, NF_ALL_CELLS);
  game.puzzle.has_marks = TRUE;

  if (nf_engine_solve (&game.puzzle).count != 1
      || nf_engine_solve_grid (&game.puzzle.clues).count == 1)
    game.puzzle = (NfPuzzle){ .clues = opened->puzzle.clues };
  return game;
}
