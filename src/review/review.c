#include "review/review.h"

#include "diagnosis/mistakes.h"
#include "review/moments.h"
#include "review/prove.h"

enum
{
  /* In tenths. A single is clearly easier than any other step. */
  CLEARLY_EASIER = 10
};

typedef struct
{
  const NfHistory *history;
  NfReview *review;
  GCancellable *cancellable;
  NfCellSet secret;    /* cells whose digit must not be named */
  int last_claim;      /* its time */
  NfHelp fresh_help;   /* since the last digit, and the solution for good */
  NfCellSet checked;   /* entries that a check has faulted since they were last written */
  NfPosition unstruck; /* before the first of a run of strikes */
  gboolean is_striking;
} Walk;

/* A game is held against its clues as they were corrected in the end. */
static NfGameState
with_final_clues (const NfHistory *history, const NfGameState *state)
{
  NfGameState result = *state;

  result.game.puzzle = nf_history_get_current (history)->game.puzzle;
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&result.game.puzzle.clues))
    {
      result.game.entries.digits[cell] = 0;
      result.game.notes.in[cell] = 0;
    }
  return result;
}

static NfGameState
get_state (const NfHistory *history, guint index)
{
  return with_final_clues (history, nf_history_get_state (history, index));
}

static int
time_between (int first, int second)
{
  return first == NF_NO_TIME || second == NF_NO_TIME ? NF_NO_TIME : MAX (second - first, 0);
}

/* Less than a second is not worth naming, and a game without a clock has only such times. */
static int
time_stood (int made, int mended)
{
  const int seconds = time_between (made, mended);

  return seconds > 0 ? seconds : NF_NO_TIME;
}

static void
measure_mistake (const Walk *walk, NfReviewedMove *move)
{
  const guint last = nf_history_get_index (walk->history);
  const int cell = move->candidate.cell;
  guint end = move->number + 1;

  for (; end <= last; end++)
    {
      const NfGame *game = &nf_history_get_state (walk->history, end)->game;

      if (move->claim == NF_CLAIM_DIGIT
              ? game->entries.digits[cell] != move->candidate.digit
              : nf_digits_has (nf_game_claim (game, cell), move->candidate.digit))
        break;
    }
  move->judgement = NF_JUDGED_MISTAKE;
  move->stands = end > last;
  move->stood_moves = end - move->number - 1;
  move->stood_seconds =
      time_stood (move->clock, nf_history_get_time (walk->history, MIN (end, last)));
}

static void
find_easier (const Walk *walk, NfReviewedMove *move, const NfPosition *position)
{
  const NfStep *own = move->proof.step;
  const int single = nf_technique_info (NF_TECHNIQUE_NAKED_SINGLE)->lowest_difficulty;

  if (own != NULL && nf_step_is_single (own))
    return;
  move->easier = nf_prove (position, &(NfGoal){ 0 },
                           own != NULL ? MAX (own->difficulty - CLEARLY_EASIER, single) : G_MAXINT,
                           &move->easier_digit, walk->cancellable);

  const NfStep *easier = move->easier.step;

  if (easier != NULL
      && (nf_cells_has (walk->secret, move->easier_digit.cell)
          || move->easier_digit.cell == move->candidate.cell
          || (own != NULL && !nf_step_is_single (easier)
              && easier->difficulty > own->difficulty - CLEARLY_EASIER)))
    g_clear_pointer (&move->easier.step, nf_step_unref);
}

/* A pattern's eliminations are made one by one, and the first may spoil the pattern. */
static void
prove_from_start_of_run (const Walk *walk, NfAdviceStep *proof, const NfGoal *goal)
{
  const NfAdviceStep easier =
      nf_prove (&walk->unstruck, goal, proof->step != NULL ? proof->step->difficulty - 1 : G_MAXINT,
                NULL, walk->cancellable);

  if (easier.step == NULL)
    return;
  g_clear_pointer (&proof->step, nf_step_unref);
  *proof = easier;
}

/* @move has its claim, which is @goal. */
static void
add_claim (Walk *walk, NfReviewedMove move, const NfGoal *goal, gboolean is_wrong)
{
  move.waited = time_between (walk->last_claim, move.clock);
  move.helped = (walk->fresh_help & (NF_HELP_HINT | NF_HELP_SOLUTION)) != 0
                || nf_cells_has (walk->checked, move.candidate.cell);
  walk->last_claim = move.clock;
  if (is_wrong)
    measure_mistake (walk, &move);
  else
    {
      const NfPosition position = nf_game_sound_position (&move.before.game);

      move.proof = nf_prove (&position, goal, G_MAXINT, NULL, walk->cancellable);
      if (move.claim == NF_CLAIM_STRIKE && walk->is_striking)
        prove_from_start_of_run (walk, &move.proof, goal);
      else
        walk->unstruck = position;
      walk->is_striking = move.claim == NF_CLAIM_STRIKE;
      move.judgement = move.proof.step != NULL ? NF_JUDGED_DEDUCED : NF_JUDGED_LEAP;
      find_easier (walk, &move, &position);
    }
  g_array_append_val (walk->review->moves, move);
}

/* FALSE where it entered none. To restore digits while dropping others is to go back. */
static gboolean
add_digits (Walk *walk, NfReviewedMove move, const NfMistakes *mistakes)
{
  const NfGrid *entries = &move.after.game.entries;
  const NfCellSet cells = nf_grid_differences (entries, &move.before.game.entries);

  if (nf_cells_is_empty (cells) || !nf_cells_within (cells, nf_grid_filled_cells (entries)))
    return FALSE;

  move.claim = NF_CLAIM_DIGIT;
  NF_FOR_EACH_CELL (cell, cells)
    {
      move.candidate = (NfCandidate){ cell, entries->digits[cell] };
      add_claim (walk, move, &(NfGoal){ .digit = move.candidate },
                 nf_cells_has (mistakes->entries, cell));
      nf_game_enter (&move.before.game, cell, entries->digits[cell], FALSE);
      nf_cells_remove (&walk->checked, cell);
    }
  walk->fresh_help &= NF_HELP_SOLUTION;
  return TRUE;
}

/* FALSE where it ruled out nothing that was still open. */
static gboolean
add_strike (Walk *walk, NfReviewedMove move, const NfMistakes *mistakes)
{
  if (!nf_grid_equal (&move.before.game.entries, &move.after.game.entries))
    return FALSE;

  const NfPosition before = nf_game_position (&move.before.game);
  const NfPosition after = nf_game_position (&move.after.game);
  NfGoal goal = { 0 };

  /* A note that is written may make others complete, but it strikes nothing. */
  for (int cell = 0; cell < NF_CELLS; cell++)
    if ((move.before.game.notes.in[cell] & ~move.after.game.notes.in[cell]) != 0)
      goal.struck.in[cell] = before.candidates.in[cell] & ~after.candidates.in[cell];

  const NfCellSet cells = nf_candidates_cells (&goal.struck);
  const NfCellSet wrong = nf_cells_and (cells, mistakes->notes);
  NfMistakes earlier;

  if (nf_cells_is_empty (cells))
    return FALSE;
  /* What follows from a mistake is neither another one nor a deduction. */
  nf_mistakes_find (&move.before.game, &earlier);
  if (nf_cells_overlap (cells, earlier.notes))
    return FALSE;

  const int cell = nf_cells_first (nf_cells_is_empty (wrong) ? cells : wrong);

  g_assert (cell != NF_NO_CELL);
  move.claim = NF_CLAIM_STRIKE;
  move.candidate = (NfCandidate){ cell, nf_digits_first (goal.struck.in[cell]) };
  add_claim (walk, move, &goal, !nf_cells_is_empty (wrong));
  return TRUE;
}

static void
add_undone_mistakes (Walk *walk, guint number)
{
  const GArray *undone = nf_history_get_undone (walk->history);

  for (guint i = 0; i < undone->len; i++)
    {
      const NfUndoneMistake *mistake = &g_array_index (undone, NfUndoneMistake, i);

      if (mistake->move != number)
        continue;

      const NfGameState state = with_final_clues (walk->history, &mistake->state);
      NfReviewedMove move = {
        .number = number,
        .before = state,
        .after = state,
        .clock = mistake->made,
        .waited = time_between (walk->last_claim, mistake->made),
        .claim = NF_CLAIM_DIGIT,
        .candidate = { mistake->cell, state.game.entries.digits[mistake->cell] },
        .judgement = NF_JUDGED_MISTAKE,
        .was_undone = TRUE,
        .stood_seconds = time_stood (mistake->made, mistake->undone),
      };
      NfMistakes mistakes;

      /* It may have been a clue that was wrong. */
      nf_mistakes_find (&state.game, &mistakes);
      if (!nf_cells_has (mistakes.entries, mistake->cell))
        continue;
      nf_game_enter (&move.before.game, mistake->cell, 0, FALSE);
      g_array_append_val (walk->review->moves, move);
      if ((nf_history_get_help (walk->history, number - 1) & NF_HELP_CHECK) != 0)
        nf_cells_add (&walk->checked, mistake->cell);
      /* The time that went into a wrong path is the mistake's, and no stall. */
      walk->last_claim = MAX (walk->last_claim, mistake->undone);
    }
}

static void
add_move (Walk *walk, guint number)
{
  const NfHistory *history = walk->history;
  const NfHelp help = nf_history_get_help (history, number - 1);
  const NfReviewedMove move = { .number = number,
                                .before = get_state (history, number - 1),
                                .after = get_state (history, number),
                                .clock = nf_history_get_time (history, number),
                                .waited = NF_NO_TIME };
  const gboolean is_judged =
      (walk->review->kind == NF_VERDICT_UNIQUE || walk->review->kind == NF_VERDICT_MULTIPLE)
      && move.before.clock_start == move.after.clock_start;
  NfMistakes mistakes;

  walk->fresh_help |= help;
  if ((help & NF_HELP_CHECK) != 0)
    {
      nf_mistakes_find (&move.before.game, &mistakes);
      walk->checked = nf_cells_or (walk->checked, mistakes.entries);
    }
  nf_mistakes_find (&move.after.game, &mistakes);
  if (!is_judged || !(add_digits (walk, move, &mistakes) || add_strike (walk, move, &mistakes)))
    g_array_append_val (walk->review->moves, move);
}

/* Whoever finishes and starts again has had the review of the first time. */
static guint
find_start (const NfHistory *history)
{
  for (guint i = nf_history_get_index (history); i > 0; i--)
    if (nf_game_is_finished (&nf_history_get_state (history, i - 1)->game)
        && !nf_game_has_entries (&nf_history_get_state (history, i)->game))
      return i;
  return 0;
}

static void
clear_move (gpointer data)
{
  NfReviewedMove *move = data;

  g_clear_pointer (&move->proof.step, nf_step_unref);
  g_clear_pointer (&move->easier.step, nf_step_unref);
}

NfReview *
nf_review_make (const NfHistory *history, gboolean reveals, GCancellable *cancellable)
{
  const NfGameState *now = nf_history_get_current (history);
  const NfGrid grid = nf_game_grid (&now->game);
  const guint start = find_start (history);
  const guint last = nf_history_get_index (history);
  g_autoptr (NfReview) review = g_new0 (NfReview, 1);
  Walk walk = { history, review, cancellable, .last_claim = nf_history_get_time (history, start) };
  NfMistakes mistakes;

  nf_mistakes_find (&now->game, &mistakes);
  if (!reveals)
    walk.secret = nf_cells_or (nf_cells_without (NF_ALL_CELLS, nf_grid_filled_cells (&grid)),
                               mistakes.entries);
  review->kind = mistakes.kind;
  review->help = nf_help_implied (&nf_history_get_state (history, 0)->game, now);
  review->is_finished = nf_game_is_finished (&now->game);
  review->seconds = time_between ((int) now->clock_start, nf_history_get_time (history, last));
  review->moves = g_array_new (FALSE, FALSE, sizeof (NfReviewedMove));
  g_array_set_clear_func (review->moves, clear_move);

  for (guint i = start; i <= last && !g_cancellable_is_cancelled (cancellable); i++)
    {
      if (i > start)
        add_move (&walk, i);
      add_undone_mistakes (&walk, i + 1);
      review->help |= nf_history_get_help (history, i);
      review->hints += (nf_history_get_help (history, i) & NF_HELP_HINT) != 0;
    }
  for (guint i = 0; i < review->moves->len; i++)
    review->mistakes += nf_review_get_move (review, i)->judgement == NF_JUDGED_MISTAKE;
  nf_review_pick_moments (review, history, walk.secret, cancellable);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&review);
}
