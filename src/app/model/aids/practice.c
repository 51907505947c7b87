#include "app/model/aids/practice.h"

#include "app/model/aids/progress.h"
#include "app/model/base/signals.h"
#include "core/proof.h"
#include "logic/own-pattern.h"

/* Of the player's colours. */
enum
{
  PATTERN_COLOUR = 1,
  MOVE_COLOUR = 2,
};

G_DEFINE_FINAL_TYPE (NfPractice, nf_practice, NF_TYPE_AID)

static gboolean
is_open (NfPractice *self)
{
  return self->state.step == NULL;
}

static void
report (NfPractice *self, NfPracticeEvent event)
{
  self->state.event = event;
  nf_aid_emit_changed (self);
}

/* Hints and Show are about the learner's own pattern, once there is one. */
static NfStep *
get_example (const NfPracticeState *state)
{
  return (state->patterns != NULL ? state->patterns : state->exercise->steps)->pdata[0];
}

/* Takes @patterns (nullable), and readies the pen and the hints for what comes next. */
static void
set_patterns (NfPractice *self, GPtrArray *patterns)
{
  NfPracticeState *state = &self->state;

  g_clear_pointer (&state->patterns, g_ptr_array_unref);
  state->patterns = patterns;
  state->event = NF_PRACTICE_ASKED;
  state->n_nudges_given = 0;
  state->n_nudges = nf_step_nudges (get_example (state), &state->exercise->position, state->nudges);
  if (patterns != NULL && nf_step_has_pattern_to_show (get_example (state)))
    {
      state->nudges[0] = state->nudges[state->n_nudges - 1];
      state->n_nudges = 1;
    }
  nf_pen_select (self->pen, NF_NO_CELLS);
  g_object_set (self->pen, "notes", !nf_step_places_digit (get_example (state)), NULL);
}

gboolean
nf_practice_is_picking (NfPractice *self)
{
  const NfPracticeState *state = &self->state;

  return is_open (self) && state->patterns == NULL && self->pen->colour == 0
         && (state->chain == NULL || nf_own_chain_takes_groups (state->exercise->technique));
}

gboolean
nf_practice_has_draft (NfPractice *self)
{
  const NfPracticeState *state = &self->state;

  if (!is_open (self) || state->patterns != NULL)
    return FALSE;
  return state->chain != NULL ? nf_own_chain_last (state->chain) != NULL
                              : !nf_cells_is_empty (self->pen->selection);
}

void
nf_practice_note_help (NfPractice *self)
{
  if (is_open (self))
    self->state.aided = TRUE;
}

void
nf_practice_show_answer (NfPractice *self)
{
  if (!is_open (self))
    return;
  self->state.aided = TRUE;
  self->state.step = get_example (&self->state);
  nf_pen_select (self->pen, NF_NO_CELLS);
  report (self, NF_PRACTICE_SHOWN);
}

/* Narrows it down a stage further, and at last shows it. */
static void
nf_practice_advance (NfAid *aid)
{
  NfPractice *self = NF_PRACTICE (aid);

  if (!is_open (self))
    return;
  if (self->state.n_nudges_given == self->state.n_nudges)
    {
      nf_practice_show_answer (self);
      return;
    }
  self->state.aided = TRUE;
  self->state.n_nudges_given++;
  report (self, NF_PRACTICE_NUDGED);
}

/* Judges the latest attempt by the learner's pattern; or without one, by all that there are. */
static NfPracticeEvent
judge_move (NfPractice *self)
{
  NfPracticeState *state = &self->state;
  const NfExercise *exercise = state->exercise;
  NfStep *step;

  switch (nf_exercise_judge (state->attempt, &exercise->position, &exercise->solution,
                             state->patterns != NULL ? state->patterns : exercise->steps, &step))
    {
    case NF_ATTEMPT_WRONG:
      state->aided = TRUE;
      return NF_PRACTICE_WRONG;
    case NF_ATTEMPT_TRUE_OTHERWISE:
      /* Only the easiest nested nets are listed, but there is one for whatever is true. */
      if (state->patterns == NULL && exercise->technique == NF_TECHNIQUE_NESTED_FORCING_NET)
        break;
      return NF_PRACTICE_TRUE_OTHERWISE;
    case NF_ATTEMPT_RIGHT:
      break;
    }
  self->has_unproven_move = state->patterns == NULL;
  if (self->has_unproven_move)
    return NF_PRACTICE_UNPROVEN;
  state->step = step;
  state->event = NF_PRACTICE_SOLVED;
  if (!state->aided)
    nf_progress_add (self->settings, exercise->technique);
  return NF_PRACTICE_SOLVED;
}

/* A false link is a wrong answer. A sound one that does not serve is not held against anyone. */
static NfPracticeEvent
take_verdict (NfPracticeState *state, NfChainVerdict verdict)
{
  state->refusal = verdict;
  state->aided |= verdict == NF_CHAIN_NOT_STRONG || verdict == NF_CHAIN_NOT_WEAK;
  return verdict == NF_CHAIN_SOUND ? NF_PRACTICE_ASKED : NF_PRACTICE_CHAIN_REFUSED;
}

static NfPracticeEvent
finish_chain (NfPractice *self)
{
  NfPracticeState *state = &self->state;
  NfStep *step = NULL;
  const NfChainVerdict verdict =
      nf_own_chain_finish (state->chain, &state->exercise->position, &step);

  if (step != NULL)
    {
      GPtrArray *patterns = nf_step_array_new ();

      g_ptr_array_add (patterns, step);
      set_patterns (self, patterns);
    }
  return take_verdict (state, verdict);
}

static NfPracticeEvent
finish_cells (NfPractice *self)
{
  const NfExercise *exercise = self->state.exercise;
  NfStep *hinted = exercise->steps->pdata[0];
  g_autoptr (GPtrArray) patterns =
      nf_own_pattern_find (exercise->technique, self->pen->selection, &exercise->position);

  /* A search for nets may miss the very one that the hints point out. */
  if (nf_cells_equal (self->pen->selection, nf_step_pattern_cells (hinted, &exercise->position)))
    g_ptr_array_insert (patterns, 0, nf_step_ref (hinted));
  if (patterns->len == 0)
    {
      self->state.aided = TRUE;
      return NF_PRACTICE_NO_PATTERN;
    }
  set_patterns (self, g_steal_pointer (&patterns));
  return self->has_unproven_move && judge_move (self) == NF_PRACTICE_SOLVED ? NF_PRACTICE_SOLVED
                                                                            : NF_PRACTICE_ASKED;
}

void
nf_practice_finish_pattern (NfPractice *self)
{
  if (nf_practice_has_draft (self))
    report (self, self->state.chain != NULL ? finish_chain (self) : finish_cells (self));
}

/* Takes back the last thing that was given. */
static NfPracticeEvent
erase (NfPractice *self)
{
  NfPracticeState *state = &self->state;

  if (!nf_cells_is_empty (self->pen->selection))
    nf_pen_select (self->pen, NF_NO_CELLS);
  else if (state->patterns != NULL && nf_step_has_pattern_to_show (get_example (state)))
    set_patterns (self, NULL);
  else if (state->chain != NULL)
    nf_own_chain_take_back (state->chain);
  return NF_PRACTICE_ASKED;
}

/* A digit is the next link while a chain is being built, and otherwise the move. */
static NfPracticeEvent
take_digit (NfPractice *self, const NfMove *move, NfCellSet cells)
{
  NfPracticeState *state = &self->state;
  const NfPosition *position = &state->exercise->position;
  NfNode node = { nf_cells_and (cells, nf_candidates_places (&position->candidates, move->digit)),
                  move->digit };
  NfPracticeEvent event = NF_PRACTICE_NO_SUCH_NOTE;

  /* A stray digit does not undo the picking of a pattern. */
  if (state->patterns == NULL && state->chain == NULL && nf_cells_count (cells) > 1)
    return NF_PRACTICE_ASKED;
  nf_pen_select (self->pen, NF_NO_CELLS);
  self->has_unproven_move = FALSE;
  state->attempt = (NfAttempt){ { .cell = move->cell, .digit = move->digit },
                                .is_entered = move->kind == NF_MOVE_ENTER };
  if (state->patterns == NULL && state->chain != NULL && !nf_cells_is_empty (node.cells))
    return take_verdict (state, nf_own_chain_extend (state->chain, node, position));

  /* Of several notes that are removed at once, a wrong one counts, or else a right one. */
  NF_FOR_EACH_CELL (cell, node.cells)
    if (state->exercise->solution.digits[cell] == move->digit)
      node.cells = nf_cells_of (cell);
  NF_FOR_EACH_CELL (cell, node.cells)
    {
      state->attempt.candidate.cell = cell;
      event = judge_move (self);
      if (event != NF_PRACTICE_TRUE_OTHERWISE)
        break;
    }
  return event;
}

/* Colours are the learner's own, and all else is held back. */
gboolean
nf_practice_take_move (NfPractice *self, const NfMove *move)
{
  const NfCellSet selection = self->pen->selection;
  const NfCellSet cells = nf_cells_is_empty (selection) ? nf_cells_of (move->cell) : selection;

  if (is_open (self) && (move->kind == NF_MOVE_ENTER || move->kind == NF_MOVE_TOGGLE_NOTE))
    report (self, move->digit == 0 ? erase (self) : take_digit (self, move, cells));
  return move->kind != NF_MOVE_COLOUR_CELL && move->kind != NF_MOVE_COLOUR_NOTE
         && move->kind != NF_MOVE_CLEAR_COLOURS;
}

static gboolean
nf_practice_follow (NfAid *aid, const NfGame *game)
{
  return TRUE;
}

static void
nf_practice_describe (NfAid *aid, NfAidPage *page)
{
  nf_practice_state_describe (&NF_PRACTICE (aid)->state, NF_PRACTICE (aid)->pen, page);
}

static void
show_nudge (const NfNudge *nudge, NfScene *scene)
{
  switch (nudge->kind)
    {
    case NF_NUDGE_DIGIT:
      scene->lit_digit = nudge->digit;
      break;
    case NF_NUDGE_UNIT:
      scene->lit_unit = nudge->unit;
      break;
    case NF_NUDGE_PATTERN:
    case NF_NUDGE_MOVE:
      scene->lit_unit = NF_NO_UNIT;
      NF_FOR_EACH_CELL (cell, nudge->cells)
        scene->colours.cells[cell] = nudge->kind == NF_NUDGE_MOVE ? MOVE_COLOUR : PATTERN_COLOUR;
      break;
    }
}

static void
nf_practice_mark (NfAid *aid, NfScene *scene)
{
  const NfPracticeState *state = &NF_PRACTICE (aid)->state;

  if (state->step != NULL)
    {
      nf_scene_show_step (scene, state->step, &state->exercise->position);
      scene->colours = (NfColouring){ 0 };
      scene->lit_digit = 0;
      return;
    }
  if (state->chain == NULL && state->patterns != NULL
      && nf_step_has_pattern_to_show (get_example (state)))
    NF_FOR_EACH_CELL (cell, nf_step_pattern_cells (get_example (state), &state->exercise->position))
      scene->colours.cells[cell] = PATTERN_COLOUR;
  for (int i = 0; i < state->n_nudges_given; i++)
    show_nudge (&state->nudges[i], scene);
  if (state->event == NF_PRACTICE_WRONG)
    scene->mistakes = nf_cells_of (state->attempt.candidate.cell);
}

/* The words change with the first cell, and are not read out again at every other. */
static void
selection_changed_cb (NfPractice *self)
{
  if (self->state.chain != NULL || self->had_draft == nf_practice_has_draft (self))
    return;

  self->had_draft = !self->had_draft;
  nf_aid_emit_changed (self);
}

NfAid *
nf_practice_new (const NfExercise *exercise, NfPen *pen, GSettings *settings)
{
  NfPractice *self = g_object_new (NF_TYPE_PRACTICE, NULL);

  self->pen = g_object_ref (pen);
  self->settings = g_object_ref (settings);
  self->state.exercise = exercise;
  if (nf_technique_info (exercise->technique)->family == NF_FAMILY_CHAINS)
    self->state.chain = nf_own_chain_new (exercise->technique);
  set_patterns (self, nf_step_has_pattern_to_show (exercise->steps->pdata[0])
                          ? NULL
                          : g_ptr_array_ref (exercise->steps));
  /* How to answer depends on what is in hand. */
  nf_observe (pen, "notify::notes", nf_aid_emit_changed, self);
  nf_observe (pen, "notify::colour", nf_aid_emit_changed, self);
  nf_observe (pen, "selection-changed", selection_changed_cb, self);
  return NF_AID (self);
}

static void
nf_practice_dispose (GObject *object)
{
  NfPractice *self = NF_PRACTICE (object);

  g_clear_pointer (&self->state.chain, nf_step_unref);
  g_clear_pointer (&self->state.patterns, g_ptr_array_unref);
  g_clear_object (&self->settings);
  g_clear_object (&self->pen);
  G_OBJECT_CLASS (nf_practice_parent_class)->dispose (object);
}

static void
nf_practice_class_init (NfPracticeClass *klass)
{
  NfAidClass *aid_class = NF_AID_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_practice_dispose;
  aid_class->describe = nf_practice_describe;
  aid_class->mark = nf_practice_mark;
  aid_class->advance = nf_practice_advance;
  aid_class->follow = nf_practice_follow;
}

static void
nf_practice_init (NfPractice *self)
{
}
