#include "app/model/aids/hint.h"

#include "app/model/aids/advice-scene.h"
#include "app/model/aids/progress.h"
#include "app/model/base/job.h"
#include "app/model/base/logic-settings.h"
#include "app/model/base/signals.h"
#include "core/notes.h"
#include "hint/advice.h"
#include "words/game-text.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (NfHint, nf_hint, NF_TYPE_AID)

typedef struct
{
  NfGame game;
  NfLogicOptions options;
} HintSearch;

static gpointer
search_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  const HintSearch *search = data;

  return nf_advice_find (&search->game, &search->options, cancellable);
}

static void
set_stage (NfHint *self, NfHintStage stage, guint index)
{
  self->stage = stage;
  self->index = index;
  /* The digit that several steps lead to is not what the player was stuck on. */
  if (stage == NF_HINT_NAME || (stage == NF_HINT_STEP && index + 1 < self->advice->steps->len))
    nf_progress_note_trouble (self->settings,
                              nf_advice_get_step (self->advice, index)->step->technique);
  nf_aid_emit_changed (self);
}

/* Keeps the asides that have not been offered yet, and counts them as offered. */
static void
take_new_asides (NfHint *self)
{
  GPtrArray *asides = self->advice->asides;
  NfCandidateSet *offered = &self->offered->eliminations;

  if (!nf_grid_equal (&self->offered->clues, &self->game.puzzle.clues))
    *self->offered = (NfOfferedAsides){ .clues = self->game.puzzle.clues };
  self->aside_move = (NfMove){ .kind = NF_MOVE_APPLY };
  for (guint i = asides->len; i-- > 0;)
    {
      const NfCandidateSet *eliminate = &((NfStep *) asides->pdata[i])->eliminate;
      gboolean is_new = FALSE;

      for (int cell = 0; cell < NF_CELLS; cell++)
        is_new |= (eliminate->in[cell] & ~offered->in[cell]) != 0;
      for (int cell = 0; is_new && cell < NF_CELLS; cell++)
        {
          offered->in[cell] |= eliminate->in[cell];
          self->aside_move.eliminate.in[cell] |= eliminate->in[cell];
        }
      if (!is_new)
        g_ptr_array_remove_index (asides, i);
    }
}

static void
found_cb (gpointer owner, gpointer advice, const GError *error)
{
  NfHint *self = owner;

  self->advice = advice;
  take_new_asides (self);
  if (self->advice->kind != NF_ADVICE_STEPS)
    set_stage (self, NF_HINT_NO_STEP, 0);
  else
    set_stage (self, self->advice->asides->len > 0 ? NF_HINT_ASIDES : NF_HINT_NAME, 0);
}

static void
start (NfHint *self)
{
  static const NfJob job = { search_in_thread, found_cb, g_free, (GDestroyNotify) nf_advice_free };
  const HintSearch search = { .game = *nf_document_get_game (self->document),
                              .options = nf_settings_get_logic_options (self->settings) };

  self->game = search.game;
  g_clear_pointer (&self->advice, nf_advice_free);
  nf_job_start (&job, self, g_memdup2 (&search, sizeof search), &self->job);
  set_stage (self, NF_HINT_THINKING, 0);
}

void
nf_hint_show_previous_step (NfHint *self)
{
  if (self->stage == NF_HINT_STEP && self->index > 0)
    set_stage (self, NF_HINT_STEP, self->index - 1);
}

void
nf_hint_apply (NfHint *self)
{
  if (self->stage != NF_HINT_STEP && self->stage != NF_HINT_ASIDES)
    return;

  self->applied_asides = self->stage == NF_HINT_ASIDES;

  NfMove move = self->applied_asides ? self->aside_move : self->advice->move;
  NfGameState after = *nf_document_get_state (self->document);

  move.clears_notes = g_settings_get_boolean (self->settings, "clear-notes");
  nf_move_apply (&move, &after);
  self->game = after.game;
  set_stage (self, NF_HINT_APPLIED, 0);
  /* Last, since a move that finishes the game is the end of the hint. */
  nf_document_move (self->document, &move);
}

static void
nf_hint_advance (NfAid *aid)
{
  NfHint *self = NF_HINT (aid);

  switch (self->stage)
    {
    case NF_HINT_NO_STEP:
    case NF_HINT_APPLIED:
    case NF_HINT_DONE_BY_HAND:
      start (self);
      break;
    case NF_HINT_THINKING:
      break;
    case NF_HINT_ASIDES:
    case NF_HINT_NAME:
    case NF_HINT_FOCUS:
      set_stage (self, self->stage + 1, 0);
      break;
    case NF_HINT_STEP:
      if (self->index + 1 < self->advice->steps->len)
        set_stage (self, NF_HINT_STEP, self->index + 1);
      else
        nf_hint_apply (self);
      break;
    }
}

static gboolean
has_eliminated (const NfGame *game, const NfMove *move)
{
  const NfPosition position = nf_game_position (game);

  return !nf_candidates_overlap (&move->eliminate, &position.candidates);
}

static gboolean
is_carried_out (NfHint *self, const NfGame *game)
{
  const NfMove *move = &self->advice->move;
  NfGrid entries = self->game.entries;

  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&move->place))
    entries.digits[cell] = nf_digits_first (move->place.in[cell]);
  return nf_grid_equal (&entries, &game->entries) && has_eliminated (game, move);
}

static gboolean
nf_hint_follow (NfAid *aid, const NfGame *game)
{
  NfHint *self = NF_HINT (aid);
  const gboolean pending = self->stage >= NF_HINT_ASIDES && self->stage <= NF_HINT_STEP;

  if (nf_game_is_finished (game) || !nf_puzzle_equal (&game->puzzle, &self->game.puzzle))
    return FALSE;
  if (nf_game_equal (game, &self->game))
    return TRUE;
  if (pending && is_carried_out (self, game))
    {
      self->game = *game;
      set_stage (self, NF_HINT_DONE_BY_HAND, 0);
      return TRUE;
    }
  if (!pending || !nf_grid_equal (&game->entries, &self->game.entries))
    return FALSE;
  if (self->stage == NF_HINT_ASIDES && has_eliminated (game, &self->aside_move))
    set_stage (self, NF_HINT_NAME, 0);
  return TRUE;
}

static void
techniques_changed_cb (NfHint *self)
{
  if (self->stage < NF_HINT_APPLIED)
    start (self);
}

static void
describe_step (NfHint *self, NfAidPage *page)
{
  const NfAdviceStep *step = nf_advice_get_step (self->advice, self->index);
  const guint count = self->advice->steps->len;
  const gboolean is_last = self->index + 1 == count;

  if (count > 1)
    page->title = g_strdup_printf (_ ("Step %u of %u"), self->index + 1, count);
  page->text = nf_step_reason (step->step, &step->before);
  page->step = step->step;
  page->position = &step->before;
  page->next = is_last ? _ ("Apply") : _ ("Next Step");
  page->offers |= (self->index > 0 ? NF_OFFER_PREVIOUS : 0) | (is_last ? 0 : NF_OFFER_APPLY);
}

static NfOffers
offer_without_step (const NfAdvice *advice)
{
  const NfVerdictKind verdict = advice->mistakes.kind;

  if (advice->kind == NF_ADVICE_STUCK)
    return NF_OFFER_TECHNIQUES | NF_OFFER_EXPLAIN;
  if (advice->kind == NF_ADVICE_OPEN)
    return NF_OFFER_CLUES | NF_OFFER_EXPLAIN;
  return verdict == NF_VERDICT_NONE || verdict == NF_VERDICT_CLASH ? NF_OFFER_CLUES : 0;
}

static void
nf_hint_describe (NfAid *aid, NfAidPage *page)
{
  NfHint *self = NF_HINT (aid);
  const gboolean is_name = self->stage == NF_HINT_NAME;

  page->next_action = "win.hint";
  page->offers = NF_OFFER_EXPLAIN;
  switch (self->stage)
    {
    case NF_HINT_THINKING:
      page->text = g_strdup (_ ("Looking for the next step…"));
      break;
    case NF_HINT_NO_STEP:
      page->text = nf_advice_text (self->advice, NF_ADVICE_STAGE_NAME);
      page->offers = offer_without_step (self->advice);
      break;
    case NF_HINT_ASIDES:
      page->text = nf_asides_text (self->advice->asides);
      page->detail = nf_asides_list (self->advice->asides);
      page->next = _ ("Skip Ahead");
      page->offers |= NF_OFFER_ASIDES;
      break;
    case NF_HINT_NAME:
    case NF_HINT_FOCUS:
      page->text =
          nf_advice_text (self->advice, is_name ? NF_ADVICE_STAGE_NAME : NF_ADVICE_STAGE_FOCUS);
      page->detail = g_strdup (nf_step_primer (nf_advice_get_step (self->advice, 0)->step));
      page->next = is_name ? _ ("Where?") : _ ("Show the Step");
      break;
    case NF_HINT_STEP:
      describe_step (self, page);
      break;
    case NF_HINT_APPLIED:
      page->title = g_strdup (_ ("Hint Applied"));
      page->text = self->applied_asides ? nf_asides_list (self->advice->asides)
                                        : nf_advice_text (self->advice, NF_ADVICE_STAGE_WHOLE);
      page->next = _ ("Next Hint");
      break;
    case NF_HINT_DONE_BY_HAND:
      page->title = g_strdup (_ ("That’s It"));
      page->text = nf_advice_text (self->advice, NF_ADVICE_STAGE_WHOLE);
      page->next = _ ("Next Hint");
      break;
    }
  if (page->title == NULL)
    page->title = g_strdup (_ ("Hint"));
}

static void
nf_hint_mark (NfAid *aid, NfScene *scene)
{
  NfHint *self = NF_HINT (aid);
  const NfCellSet complete = nf_notes_complete_cells (nf_document_get_game (self->document));

  if (self->stage == NF_HINT_FOCUS)
    nf_scene_show_advice_focus (scene, complete, self->advice);
  else if (self->stage == NF_HINT_STEP)
    nf_scene_show_advice_step (scene, complete, nf_advice_get_step (self->advice, self->index));
}

NfAid *
nf_hint_new (NfDocument *document, GSettings *settings, NfOfferedAsides *offered)
{
  NfHint *self = g_object_new (NF_TYPE_HINT, NULL);

  self->document = g_object_ref (document);
  self->settings = g_object_ref (settings);
  self->offered = offered;
  nf_observe (settings, "changed::techniques-off", techniques_changed_cb, self);
  start (self);
  return NF_AID (self);
}

static void
nf_hint_dispose (GObject *object)
{
  NfHint *self = NF_HINT (object);

  g_clear_pointer (&self->advice, nf_advice_free);
  g_clear_object (&self->settings);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (nf_hint_parent_class)->dispose (object);
}

static void
nf_hint_class_init (NfHintClass *klass)
{
  NfAidClass *aid_class = NF_AID_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_hint_dispose;
  aid_class->describe = nf_hint_describe;
  aid_class->mark = nf_hint_mark;
  aid_class->advance = nf_hint_advance;
  aid_class->follow = nf_hint_follow;
}

static void
nf_hint_init (NfHint *self)
{
}
