#include "app/model/aids/practice.h"

#include "app/model/aids/progress.h"
#include "app/model/base/signals.h"
#include "words/names.h"

/* Of the player's colours. */
enum
{
  PATTERN_COLOUR = 1,
  MOVE_COLOUR = 2,
};

struct _NfPractice
{
  NfAid parent_instance;
  NfPen *pen;
  GSettings *settings;
  NfPracticeState state;
};

G_DEFINE_FINAL_TYPE (NfPractice, nf_practice, NF_TYPE_AID)

const NfPracticeState *
nf_practice_get_state (NfPractice *self)
{
  return &self->state;
}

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
  self->state.step = self->state.exercise->steps->pdata[0];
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

static NfPracticeEvent
judge (NfPracticeState *state)
{
  const NfExercise *exercise = state->exercise;
  const NfCandidate candidate = state->attempt.candidate;

  if ((exercise->position.candidates.in[candidate.cell] & nf_digit_bit (candidate.digit)) == 0)
    return NF_PRACTICE_NO_SUCH_NOTE;
  switch (nf_exercise_judge (state->attempt, &exercise->position, &exercise->solution,
                             exercise->steps, &state->step))
    {
    case NF_ATTEMPT_RIGHT:
      return NF_PRACTICE_SOLVED;
    case NF_ATTEMPT_TRUE_OTHERWISE:
      return NF_PRACTICE_TRUE_OTHERWISE;
    case NF_ATTEMPT_WRONG:
      break;
    }
  return NF_PRACTICE_WRONG;
}

static void
attempt (NfPractice *self, const NfMove *move)
{
  NfPracticeState *state = &self->state;

  if (!is_open (self) || (move->kind != NF_MOVE_ENTER && move->kind != NF_MOVE_TOGGLE_NOTE)
      || move->digit == 0 || state->exercise->position.grid.digits[move->cell] != 0)
    return;
  state->attempt = (NfAttempt){ { .cell = move->cell, .digit = move->digit },
                                .is_entered = move->kind == NF_MOVE_ENTER };

  const NfPracticeEvent event = judge (state);

  if (event == NF_PRACTICE_WRONG)
    state->aided = TRUE;
  if (event == NF_PRACTICE_SOLVED && !state->aided)
    nf_progress_add (self->settings, state->exercise->technique);
  report (self, event);
}

/* Colours are the learner's own, and all else is held back. */
static gboolean
nf_practice_take_move (NfAid *aid, const NfMove *move)
{
  if (move->kind == NF_MOVE_COLOUR_CELL || move->kind == NF_MOVE_COLOUR_NOTE
      || move->kind == NF_MOVE_CLEAR_COLOURS)
    return FALSE;
  attempt (NF_PRACTICE (aid), move);
  return TRUE;
}

static gboolean
nf_practice_follow (NfAid *aid, const NfGame *game)
{
  return TRUE;
}

static void
nf_practice_describe (NfAid *aid, NfAidPage *page)
{
  NfPractice *self = NF_PRACTICE (aid);

  page->title = g_strdup (nf_technique_name (self->state.exercise->technique));
  page->text = nf_practice_state_text (&self->state, self->pen);
  page->detail = nf_practice_state_earlier_nudges (&self->state);
  page->spoken = nf_practice_state_spoken (&self->state, self->pen);
  page->step = self->state.step;
  page->position = &self->state.exercise->position;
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
  for (int i = 0; i < state->n_nudges_given; i++)
    show_nudge (&state->nudges[i], scene);
  if (state->event == NF_PRACTICE_WRONG)
    scene->mistakes = nf_cells_of (state->attempt.candidate.cell);
}

NfAid *
nf_practice_new (const NfExercise *exercise, NfPen *pen, GSettings *settings)
{
  NfPractice *self = g_object_new (NF_TYPE_PRACTICE, NULL);

  self->pen = g_object_ref (pen);
  self->settings = g_object_ref (settings);
  self->state.exercise = exercise;
  self->state.n_nudges =
      nf_step_nudges (exercise->steps->pdata[0], &exercise->position, self->state.nudges);
  g_object_set (pen, "notes", !nf_exercise_asks_for_digit (exercise), NULL);
  /* How to answer depends on what is in hand. */
  nf_observe (pen, "notify::notes", nf_aid_emit_changed, self);
  nf_observe (pen, "notify::colour", nf_aid_emit_changed, self);
  return NF_AID (self);
}

static void
nf_practice_dispose (GObject *object)
{
  NfPractice *self = NF_PRACTICE (object);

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
  aid_class->take_move = nf_practice_take_move;
}

static void
nf_practice_init (NfPractice *self)
{
}
