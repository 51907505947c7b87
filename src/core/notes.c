#include "core/notes.h"

enum
{
  NEARLY_ALL_PERCENT = 90,
  /* So many cells of one kind are a way of writing, and no slip. */
  HABIT = 3,
};

static NfCellSet
box_of (int cell)
{
  return nf_unit_sets[nf_cell_units[cell][NF_UNIT_BOX]];
}

NfCellSet
nf_notes_places (const NfGame *game, int cell, int digit)
{
  NfCellSet places = NF_NO_CELLS;

  NF_FOR_EACH_CELL (place, box_of (cell))
    if (nf_digits_has (game->notes.in[place], digit))
      nf_cells_add (&places, place);
  return places;
}

static NfCellSet
find_cells_holding (const NfGame *game, const NfCandidateSet *candidates)
{
  NfCellSet cells = NF_NO_CELLS;

  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&game->notes))
    if ((candidates->in[cell] & ~game->notes.in[cell]) == 0)
      nf_cells_add (&cells, cell);
  return cells;
}

NfCellSet
nf_notes_complete_cells (const NfGame *game)
{
  const NfPosition position = nf_game_position (game);

  return find_cells_holding (game, &position.candidates);
}

gboolean
nf_notes_are_partial (const NfGame *game)
{
  return !nf_cells_within (nf_candidates_cells (&game->notes),
                           nf_cells_or (nf_notes_complete_cells (game), game->memory.complete));
}

void
nf_notes_mark_complete (NfGame *game, NfCellSet cells)
{
  const NfPosition board = nf_game_board (game);

  cells = nf_cells_and (cells, nf_candidates_cells (&game->notes));
  /* What a peer holds was not ruled out by the player, and the peer may be wrong. */
  NF_FOR_EACH_CELL (cell, nf_cells_without (cells, game->memory.complete))
    game->memory.cleared.in[cell] |=
        NF_ALL_DIGITS & ~board.candidates.in[cell] & ~game->notes.in[cell];
  game->memory.complete = nf_cells_or (game->memory.complete, cells);
}

/* How the notes look. Those that the board does not allow are out of date, and do not count. */
typedef struct
{
  NfCellSet unnoted;      /* blank cells that have a choice of digits, and no notes */
  NfCellSet pairs;        /* cells that lack a candidate, and could be Snyder's */
  NfCellSet lists;        /* cells that lack a candidate, and could not */
  NfCellSet unbegun;      /* the places of a digit that is noted nowhere in their box */
  gboolean has_gap;       /* such a digit has several places */
  NfCellSet bare_pairs;   /* the cells that are in both @pairs and @unbegun */
  NfCellSet crowded;      /* cells with a note that has three places or more in the box */
  gboolean has_long_list; /* a cell has three notes or more, which are not all Snyder's */
  gboolean lacks_pair;    /* a cell with two candidates does not show them */
  int allowed;
  int held;
} Survey;

static void
survey_box (Survey *survey, const NfGame *game, const NfPosition *board, int box)
{
  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      NfCellSet allowed = NF_NO_CELLS, noted = NF_NO_CELLS;

      NF_FOR_EACH_CELL (cell, nf_unit_sets[nf_unit_at (NF_UNIT_BOX, box)])
        if (nf_digits_has (board->candidates.in[cell], digit))
          {
            nf_cells_add (&allowed, cell);
            if (nf_digits_has (game->notes.in[cell], digit))
              nf_cells_add (&noted, cell);
          }
      survey->allowed += nf_cells_count (allowed);
      survey->held += nf_cells_count (noted);
      if (nf_cells_count (noted) > 2)
        survey->crowded = nf_cells_or (survey->crowded, noted);
      if (nf_cells_is_empty (noted))
        {
          survey->unbegun = nf_cells_or (survey->unbegun, allowed);
          survey->has_gap |= nf_cells_count (allowed) > 1;
        }
    }
}

static Survey
survey_notes (const NfGame *game, const NfPosition *board)
{
  Survey survey = { 0 };

  for (int box = 0; box < NF_SIDE; box++)
    survey_box (&survey, game, board, box);
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&board->candidates))
    {
      const NfDigits allowed = board->candidates.in[cell];
      const NfDigits notes = game->notes.in[cell] & allowed;
      const gboolean is_crowded = nf_cells_has (survey.crowded, cell);

      survey.has_long_list |= is_crowded && nf_digits_count (notes) > 2;
      if (notes == allowed || nf_cells_has (game->memory.complete, cell))
        continue;
      survey.lacks_pair |= nf_digits_count (allowed) == 2;
      if (game->notes.in[cell] != 0)
        nf_cells_add (is_crowded ? &survey.lists : &survey.pairs, cell);
      else if (nf_digits_count (allowed) > 1)
        nf_cells_add (&survey.unnoted, cell);
    }
  survey.bare_pairs = nf_cells_and (survey.pairs, survey.unbegun);
  return survey;
}

static gboolean
are_mostly_lists (const Survey *survey)
{
  return nf_cells_count (survey->lists) >= MAX (HABIT, nf_cells_count (survey->pairs));
}

/* The cells that lack a candidate, and whose notes this player may have meant as Snyder's. */
static NfCellSet
find_likely_pairs (const NfNoteMemory *memory, const Survey *survey)
{
  if (memory->writes_pairs)
    return memory->lists_digits ? survey->bare_pairs : survey->pairs;
  return nf_cells_count (memory->run) == 2 ? nf_cells_and (memory->run, survey->bare_pairs)
                                           : NF_NO_CELLS;
}

/* Notes that lack a candidate are still complete among others that are written out in full. */
static void
complete_by_company (NfGame *game, const NfPosition *board, const Survey *survey)
{
  const NfCellSet lacking = nf_cells_or (survey->pairs, survey->lists);
  const NfCellSet unfinished = nf_cells_or (survey->unnoted, survey->unbegun);

  if (nf_cells_is_empty (survey->unnoted) && !survey->has_gap
      && (100 * survey->held >= NEARLY_ALL_PERCENT * survey->allowed || are_mostly_lists (survey)))
    nf_notes_mark_complete (game,
                            nf_cells_without (lacking, find_likely_pairs (&game->memory, survey)));
  else if (!game->memory.writes_pairs || game->memory.lists_digits)
    /* One box is little company, so only a single omission from it counts. */
    NF_FOR_EACH_CELL (cell, survey->lists)
      if (nf_cells_count (nf_cells_and (box_of (cell), lacking)) == 1
          && !nf_cells_overlap (box_of (cell), unfinished)
          && nf_digits_count (board->candidates.in[cell] & ~game->notes.in[cell]) == 1)
        nf_notes_mark_complete (game, nf_cells_of (cell));
}

void
nf_notes_interpret (NfGame *game)
{
  if (!nf_game_has_notes (game))
    return;

  const NfPosition board = nf_game_board (game);
  const Survey survey = survey_notes (game, &board);

  game->memory.writes_pairs |=
      nf_cells_is_empty (survey.crowded) && !nf_cells_is_empty (survey.bare_pairs);
  nf_notes_mark_complete (game, find_cells_holding (game, &board.candidates));
  complete_by_company (game, &board, &survey);
}

static void
extend_run (NfNoteMemory *memory, int cell, int digit)
{
  if (digit != memory->run_digit || !nf_cells_within (memory->run, box_of (cell)))
    memory->run = NF_NO_CELLS;
  nf_cells_add (&memory->run, cell);
  memory->run_digit = digit;
}

/* Near the end of a puzzle, Snyder's notes and the cells with two candidates look just like full
 * notes with a digit left out. Only the order of writing tells: whoever lists candidates finishes
 * one cell before the next, or else notes a digit all over a box. */
static void
observe_writing (NfGame *game, const NfPosition *board, int cell, int digit)
{
  const Survey survey = survey_notes (game, board);
  const int pairs = nf_cells_count (survey.pairs);
  NfNoteMemory *memory = &game->memory;
  const NfCellSet behind = nf_cells_without (memory->run, nf_cells_of (cell));
  const gboolean left_pair =
      nf_cells_count (memory->run) == 2 && nf_cells_overlap (behind, survey.bare_pairs);

  extend_run (memory, cell, digit);

  const gboolean came_back_for_pair =
      nf_cells_count (memory->run) == 2 && nf_digits_count (game->notes.in[cell]) > 1;
  const gboolean has_many_pairs = pairs >= HABIT && pairs > 2 * nf_cells_count (survey.lists);
  const gboolean adds_to_pairs_only = !survey.has_long_list && !survey.lacks_pair;

  /* Some who follow Snyder also note three places in a line. */
  if (nf_cells_count (memory->run) > 2 && nf_cells_count (nf_cells_and (behind, survey.lists)) > 1
      && nf_unit_kind (nf_cells_common_unit (memory->run)) == NF_UNIT_BOX)
    memory->lists_digits = TRUE;
  if (are_mostly_lists (&survey))
    memory->writes_pairs = FALSE;
  else if (left_pair || came_back_for_pair
           || (nf_cells_has (survey.pairs, cell) && (has_many_pairs || adds_to_pairs_only)))
    memory->writes_pairs = TRUE;
  complete_by_company (game, board, &survey);
}

void
nf_notes_erase (NfGame *game, int cell)
{
  game->notes.in[cell] = game->memory.cleared.in[cell] = 0;
  nf_cells_remove (&game->memory.complete, cell);
}

void
nf_notes_observe (NfGame *game, const NfGame *before)
{
  const NfPosition board = nf_game_board (game);
  const NfPosition old_board = nf_game_board (before);
  const gboolean is_by_hand = nf_grid_equal (&board.grid, &old_board.grid);
  NfCandidate written = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const NfDigits old = before->notes.in[cell], new = game->notes.in[cell];
      const NfDigits allowed = board.candidates.in[cell];
      NfDigits *cleared = &game->memory.cleared.in[cell];

      if (old == new)
        continue;
      if (old == 0)
        {
          nf_cells_remove (&game->memory.complete, cell);
          *cleared &= ~allowed;
        }
      /* A note that a peer holds is lost to that peer, even if the player takes it out. */
      *cleared = (*cleared | (old & ~allowed)) & ~new;
      if (new == 0 && (old & allowed) != 0)
        nf_notes_erase (game, cell);
      else if (is_by_hand && ((allowed & ~new) == 0 || (old != 0 && (allowed & ~old) == 0)))
        nf_notes_mark_complete (game, nf_cells_of (cell));
      if ((new & ~old) != 0)
        written = (NfCandidate){ cell, nf_digits_first (new & ~old) };
    }
  if (is_by_hand && written.digit != 0)
    observe_writing (game, &board, written.cell, written.digit);
}

void
nf_notes_give_back (NfGame *game, const NfGame *before)
{
  const NfPosition board = nf_game_board (game);
  const NfPosition old_board = nf_game_board (before);

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const NfDigits freed = board.candidates.in[cell] & ~old_board.candidates.in[cell];

      game->notes.in[cell] |= game->memory.cleared.in[cell] & freed;
      game->memory.cleared.in[cell] &= ~freed;
    }
}

/* @digits are all that @cell can hold. It shows those that the @board allows. */
static void
write_complete (NfGame *game, const NfPosition *board, int cell, NfDigits digits)
{
  game->notes.in[cell] = digits & board->candidates.in[cell];
  game->memory.cleared.in[cell] = digits & ~board->candidates.in[cell];
  nf_cells_add (&game->memory.complete, cell);
}

void
nf_notes_fill_except (NfGame *game, const NfCandidateSet *deleted)
{
  const NfPosition board = nf_game_board (game);

  NF_FOR_EACH_CELL (cell, nf_cells_without (NF_ALL_CELLS, nf_grid_filled_cells (&board.grid)))
    write_complete (game, &board, cell, NF_ALL_DIGITS & ~deleted->in[cell]);
}

void
nf_notes_fill (NfGame *game, NfCellSet cells)
{
  const NfPosition board = nf_game_board (game);

  NF_FOR_EACH_CELL (cell, nf_cells_without (cells, nf_grid_filled_cells (&board.grid)))
    {
      const NfDigits kept = nf_game_claim (game, cell);

      /* Notes that are all out of date start afresh. */
      write_complete (game, &board, cell,
                      (kept & board.candidates.in[cell]) != 0 ? kept : NF_ALL_DIGITS);
    }
}

void
nf_notes_tidy (NfGame *game)
{
  const NfPosition board = nf_game_board (game);
  const NfCellSet used =
      nf_cells_or (nf_grid_filled_cells (&board.grid), nf_candidates_cells (&game->notes));

  if (!nf_cells_equal (used, NF_ALL_CELLS))
    return;
  for (int cell = 0; cell < NF_CELLS; cell++)
    if ((game->notes.in[cell] & board.candidates.in[cell]) != 0)
      {
        game->memory.cleared.in[cell] |= game->notes.in[cell] & ~board.candidates.in[cell];
        game->notes.in[cell] &= board.candidates.in[cell];
      }
}
