#include "review/moments.h"

#include "diagnosis/mistakes.h"
#include "hint/advice.h"
#include "hint/reason.h"

enum
{
  /* A stall is this many seconds at least, and this many times the player's usual wait. */
  SHORTEST_STALL = 10,
  STALL_FACTOR = 3,
  /* Writing a note is work, not waiting. */
  SECONDS_PER_NOTE = 3,
};

typedef struct
{
  NfReview *review;
  const NfHistory *history;
  NfCellSet secret;
  NfPosition now;
  GCancellable *cancellable;
} Picking;

static void
add_moment (NfReview *review, NfMoment moment)
{
  guint i = review->n_moments++;

  for (; i > 0 && review->moments[i - 1].index > moment.index; i--)
    review->moments[i] = review->moments[i - 1];
  review->moments[i] = moment;
}

static NfMoment
moment_before (const NfReview *review, NfMomentKind kind, guint index)
{
  const NfReviewedMove *move = nf_review_get_move (review, index);

  return (
      NfMoment){ .kind = kind, .index = index, .state = move->before, .moves = move->number - 1 };
}

/* An elimination that the player has made since is no secret, even where its cell is still empty.
 */
static gboolean
tells_secret (const Picking *picking, const NfMove *move)
{
  NF_FOR_EACH_CELL (cell, picking->secret)
    if (move->place.in[cell] != 0
        || (move->eliminate.in[cell] & picking->now.candidates.in[cell]) != 0)
      return TRUE;
  return FALSE;
}

/* The hardest step of what a hint would have said, as long as that is no secret. */
static NfAdviceStep
find_easiest (const Picking *picking, NfGame game)
{
  NfAdviceStep hardest = { 0 };
  NfMistakes mistakes;

  nf_mistakes_find (&game, &mistakes);
  nf_mistakes_remove (&mistakes, &game);

  g_autoptr (NfAdvice) advice = nf_advice_find (&game, NULL, picking->cancellable);

  if (advice == NULL || advice->kind != NF_ADVICE_STEPS || tells_secret (picking, &advice->move))
    return hardest;
  for (guint i = 0; i < advice->steps->len; i++)
    {
      const NfAdviceStep *step = nf_advice_get_step (advice, i);

      if (i == 0 || nf_technique_compare (step->step->technique, hardest.step->technique) > 0)
        hardest = *step;
    }
  nf_step_ref (hardest.step);
  return hardest;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
pick_stall (const Picking *picking)
{
  NfReview *review = picking->review;
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (int));
  int longest = 0, notes = 0;
  guint index = 0;

  for (guint i = 0; i < review->moves->len; i++)
    {
      const NfReviewedMove *move = nf_review_get_move (review, i);
      const int idle = move->waited - notes * SECONDS_PER_NOTE;

      notes = move->claim == NF_CLAIM_NONE ? notes + 1 : 0;
      if (move->waited == NF_NO_TIME)
        continue;
      g_array_append_val (waits, idle);
      if (idle > longest)
        {
          longest = idle;
          index = i;
        }
    }
  g_array_sort (waits, compare_numbers);
  if (longest < SHORTEST_STALL
      || longest < STALL_FACTOR * g_array_index (waits, int, (waits->len - 1) / 2))
    return;

  NfMoment moment = moment_before (review, NF_MOMENT_STALL, index);
  NfMistakes mistakes;

  nf_mistakes_find (&moment.state.game, &mistakes);
  moment.wrong = nf_mistakes_cells (&mistakes);
  moment.shown = find_easiest (picking, moment.state.game);
  add_moment (review, moment);
}

/* How much each kind of moment is worth at @move; 0 where it is none. */

static int
weigh_mistake (const NfReviewedMove *move)
{
  if (move->judgement != NF_JUDGED_MISTAKE)
    return 0;
  return 1 + (move->stood_seconds != NF_NO_TIME ? move->stood_seconds : (int) move->stood_moves);
}

/* The earliest has the most to teach, as later ones may rest on it. */
static int
weigh_leap (const NfReviewedMove *move)
{
  if (move->judgement != NF_JUDGED_LEAP || move->helped)
    return 0;
  return move->claim == NF_CLAIM_DIGIT ? 2 : 1;
}

static int
weigh_detour (const NfReviewedMove *move)
{
  if (move->proof.step == NULL || move->easier.step == NULL || move->helped
      || !nf_step_is_single (move->easier.step))
    return 0;
  return nf_technique_info (move->proof.step->technique)->rank;
}

/* A lucky digit can often be proved by some chain. So where an easier one was open, only a pattern
 * that people see at a glance is to the player's credit. */
static int
weigh_feat (const NfReviewedMove *move)
{
  const NfStep *step = move->proof.step;

  if (step == NULL || move->helped
      || (move->easier.step != NULL
          && nf_technique_compare (step->technique, NF_TECHNIQUE_X_WING) > 0))
    return 0;
  return nf_technique_info (step->technique)->rank;
}

/* The index of the move that weighs most, or -1 where none weighs anything. */
static int
find_heaviest (const NfReview *review, int (*weigh) (const NfReviewedMove *))
{
  int heaviest = 0, index = -1;

  for (guint i = 0; i < review->moves->len; i++)
    if (weigh (nf_review_get_move (review, i)) > heaviest)
      {
        heaviest = weigh (nf_review_get_move (review, i));
        index = (int) i;
      }
  return index;
}

static void
pick_mistake (const Picking *picking)
{
  const int index = find_heaviest (picking->review, weigh_mistake);

  if (index < 0)
    return;

  const NfReviewedMove *move = nf_review_get_move (picking->review, index);
  NfMoment moment = moment_before (picking->review, NF_MOMENT_MISTAKE, index);

  moment.state = move->after;
  moment.reason = nf_reason_find (&move->after.game, move->candidate.cell, picking->cancellable);
  /* What was there instead is the lesson to take from it. */
  moment.shown = find_easiest (picking, move->before.game);
  add_moment (picking->review, moment);
}

/* A hint that ended the stall is told of there. */
static gboolean
is_stall (const NfReview *review, guint index)
{
  for (guint i = 0; i < review->n_moments; i++)
    if (review->moments[i].kind == NF_MOMENT_STALL && review->moments[i].index == index)
      return TRUE;
  return FALSE;
}

/* The hardest; or one without its step, where each would tell a secret. */
static void
pick_hint (const Picking *picking)
{
  NfReview *review = picking->review;
  NfMoment best = { 0 };
  gboolean found = FALSE;

  for (guint i = 0; i < review->moves->len; i++)
    {
      NfMoment moment = moment_before (review, NF_MOMENT_HINT, i);

      if ((nf_history_get_help (picking->history, moment.moves) & NF_HELP_HINT) == 0
          || nf_review_get_move (review, i)->was_undone || is_stall (review, i))
        continue;

      moment.shown = find_easiest (picking, moment.state.game);

      const gboolean is_harder =
          best.shown.step == NULL
          || (moment.shown.step != NULL
              && nf_technique_compare (moment.shown.step->technique, best.shown.step->technique)
                     > 0);

      g_clear_pointer (is_harder ? &best.shown.step : &moment.shown.step, nf_step_unref);
      if (is_harder)
        best = moment;
      found = TRUE;
    }
  if (found)
    add_moment (review, best);
}

static void
pick_claim (const Picking *picking, NfMomentKind kind, int (*weigh) (const NfReviewedMove *))
{
  NfReview *review = picking->review;
  const int index = find_heaviest (review, weigh);

  if (review->n_moments == NF_MAX_MOMENTS || index < 0)
    return;

  NfMoment moment = moment_before (review, kind, index);

  moment.shown = nf_review_get_move (review, index)->easier;
  if (moment.shown.step != NULL)
    nf_step_ref (moment.shown.step);
  else
    moment.shown = find_easiest (picking, moment.state.game);
  add_moment (review, moment);
}

void
nf_review_pick_moments (NfReview *review, const NfHistory *history, NfCellSet secret,
                        GCancellable *cancellable)
{
  const Picking picking = { review, history, secret,
                            nf_game_sound_position (&nf_history_get_current (history)->game),
                            cancellable };
  const int hardest = find_heaviest (review, weigh_feat);

  if (hardest >= 0)
    review->hardest = nf_review_get_move (review, hardest);
  pick_stall (&picking);
  pick_mistake (&picking);
  pick_hint (&picking);
  pick_claim (&picking, NF_MOMENT_LEAP, weigh_leap);
  pick_claim (&picking, NF_MOMENT_DETOUR, weigh_detour);
}
