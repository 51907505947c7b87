#include "app/model/aids/reviewer.h"

#include "app/model/aids/advice-scene.h"
#include "app/model/base/job.h"
#include "core/notes.h"
#include "review/review.h"
#include "words/numbers.h"
#include "words/review-text.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (NfReviewer, nf_reviewer, NF_TYPE_AID)

static gpointer
review_in_thread (gpointer history, GCancellable *cancellable, GError **error)
{
  return nf_review_make (history, FALSE, cancellable);
}

gboolean
nf_reviewer_is_judging (NfReviewer *self)
{
  return self->review != NULL && self->is_judging;
}

void
nf_reviewer_show_moment (NfReviewer *self, guint index)
{
  if (!nf_reviewer_is_judging (self) || index >= self->review->n_moments)
    return;
  self->moment = &self->review->moments[index];
  self->place = self->moment->index;
  nf_aid_emit_changed (self);
}

void
nf_reviewer_show_place (NfReviewer *self, guint place)
{
  if (self->review == NULL)
    return;
  self->moment = NULL;
  self->place = MIN (place, self->review->moves->len);
  nf_aid_emit_changed (self);
}

static void
show_beginning (NfReviewer *self)
{
  if (self->is_judging && self->review->n_moments > 0)
    nf_reviewer_show_moment (self, 0);
  else
    nf_reviewer_show_place (self, G_MAXUINT);
}

static void
reviewed_cb (gpointer self, gpointer review, const GError *error)
{
  NF_REVIEWER (self)->review = review;
  show_beginning (self);
}

/* (nullable): the move on show, or the one that the moment led up to. */
static const NfReviewedMove *
get_move (NfReviewer *self)
{
  if (self->review == NULL || self->place == self->review->moves->len)
    return NULL;
  return nf_review_get_move (self->review, self->place);
}

/* (nullable): the deduction that is drawn. A mistake has its reason drawn instead. */
static const NfAdviceStep *
get_deduction (NfReviewer *self)
{
  const NfReviewedMove *move = get_move (self);

  if (move == NULL || !self->is_judging)
    return NULL;

  const NfAdviceStep *step = self->moment != NULL ? &self->moment->shown : &move->proof;

  return step->step != NULL ? step : NULL;
}

static const NfReason *
get_reason (NfReviewer *self)
{
  return self->moment != NULL ? self->moment->reason : NULL;
}

NfTechnique
nf_reviewer_get_lesson (NfReviewer *self)
{
  return get_deduction (self) != NULL ? get_deduction (self)->step->technique : NF_TECHNIQUE_NONE;
}

gboolean
nf_reviewer_can_try_again (NfReviewer *self)
{
  return get_move (self) != NULL;
}

void
nf_reviewer_try_again (NfReviewer *self)
{
  const NfReviewedMove *move = get_move (self);

  if (move == NULL)
    return;

  const gboolean is_claim = move->claim != NF_CLAIM_NONE;
  const NfGameState state = is_claim ? move->before : move->after;
  /* The opening frees @self. */
  g_autoptr (NfDocument) document = g_object_ref (self->document);

  nf_document_try_again (document, move->number - is_claim, &state);
}

static void
describe_end (NfReviewer *self, NfAidPage *page)
{
  page->title = g_strdup (self->review->is_finished ? _ ("The finish") : _ ("As it stands now"));
  if (!self->is_judging)
    page->text = g_strdup (_ ("This game is not finished, so its moves are shown without a word on "
                              "which are right. Having them judged counts as a check."));
  else if (self->review->n_moments == 0)
    page->text = g_strdup (_ ("No moment stands out. The strip goes to any move."));
}

static void
describe_move (NfReviewer *self, const NfReviewedMove *move, NfAidPage *page)
{
  g_autofree char *clock = nf_format_clock (move->clock);

  if (move->clock == NF_NO_TIME)
    page->title = g_strdup_printf (_ ("Move %u"), move->number);
  else
    /* Translators: a move's number, and a time such as 2:10 */
    page->title = g_strdup_printf (_ ("Move %u, at %s"), move->number, clock);
  page->text = self->is_judging ? nf_reviewed_move_text (move) : nf_reviewed_move_outcome (move);
}

static void
nf_reviewer_describe (NfAid *aid, NfAidPage *page)
{
  NfReviewer *self = NF_REVIEWER (aid);
  const NfAdviceStep *deduction = get_deduction (self);
  const NfReason *reason = get_reason (self);

  page->hides_technique = TRUE;
  page->next_action = "win.review";
  if (self->review == NULL)
    {
      page->title = g_strdup (_ ("Going over the game…"));
      return;
    }
  if (self->moment != NULL)
    {
      page->title = nf_moment_title (self->review, self->moment);
      page->text = nf_moment_text (self->review, self->moment);
    }
  else if (get_move (self) != NULL)
    describe_move (self, get_move (self), page);
  else
    describe_end (self, page);

  if (reason != NULL)
    {
      page->step = reason->step;
      page->position = &reason->position;
    }
  else if (deduction != NULL)
    {
      page->step = deduction->step;
      page->position = &deduction->before;
      page->detail = nf_step_reason (deduction->step, &deduction->before);
    }
  if (!self->is_judging)
    page->next = _ ("Judge My Moves");
  else if (self->review->n_moments > (self->moment != NULL ? 1 : 0))
    page->next = _ ("Next Moment");
}

static void
nf_reviewer_mark (NfAid *aid, NfScene *scene)
{
  NfReviewer *self = NF_REVIEWER (aid);
  const NfReviewedMove *move = get_move (self);
  const NfAdviceStep *deduction = get_deduction (self);

  if (move == NULL)
    return;

  /* A deduction is drawn on the board that it was made on. */
  const NfGameState *state = deduction != NULL ? &move->before : &move->after;

  if (self->moment != NULL)
    state = &self->moment->state;
  nf_scene_init_game (scene, &state->game);
  scene->colours = state->colours;
  scene->mistakes = self->moment != NULL ? self->moment->wrong : NF_NO_CELLS;
  if (get_reason (self) != NULL)
    nf_scene_show_reason (scene, get_reason (self));
  else if (deduction != NULL)
    nf_scene_show_advice_step (scene, nf_notes_complete_cells (&state->game), deduction);
  else if (self->is_judging && move->judgement == NF_JUDGED_MISTAKE)
    scene->mistakes = nf_cells_of (move->candidate.cell);
  else if (self->moment == NULL && move->claim == NF_CLAIM_DIGIT)
    scene->just_filled = nf_cells_of (move->candidate.cell);
}

/* To the next moment in the game, going round. */
static void
nf_reviewer_advance (NfAid *aid)
{
  NfReviewer *self = NF_REVIEWER (aid);
  guint next = 0;

  if (self->review == NULL)
    return;
  if (!self->is_judging)
    {
      self->is_judging = TRUE;
      nf_document_note_help (self->document, NF_HELP_CHECK);
      show_beginning (self);
      return;
    }
  if (self->moment != NULL)
    next = self->moment - self->review->moments + 1;
  else
    while (next < self->review->n_moments && self->review->moments[next].index < self->place)
      next++;
  nf_reviewer_show_moment (self, next < self->review->n_moments ? next : 0);
}

NfAid *
nf_reviewer_new (NfDocument *document)
{
  static const NfJob job = { review_in_thread, reviewed_cb, (GDestroyNotify) nf_history_free,
                             (GDestroyNotify) nf_review_free };
  NfReviewer *self = g_object_new (NF_TYPE_REVIEWER, NULL);

  self->document = g_object_ref (document);
  self->is_judging = nf_document_is_finished (document);
  nf_job_start (&job, self, nf_history_copy (nf_document_get_history (document)), &self->job);
  return NF_AID (self);
}

static void
nf_reviewer_dispose (GObject *object)
{
  NfReviewer *self = NF_REVIEWER (object);

  g_clear_pointer (&self->review, nf_review_free);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (nf_reviewer_parent_class)->dispose (object);
}

static void
nf_reviewer_class_init (NfReviewerClass *klass)
{
  NfAidClass *aid_class = NF_AID_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_reviewer_dispose;
  aid_class->describe = nf_reviewer_describe;
  aid_class->mark = nf_reviewer_mark;
  aid_class->advance = nf_reviewer_advance;
}

static void
nf_reviewer_init (NfReviewer *self)
{
}
