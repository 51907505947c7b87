#include "app/model/document/assessment.h"

#include "app/model/base/job.h"
#include "app/model/base/signals.h"
#include "diagnosis/diagnosis.h"
#include "logic/logic.h"

enum
{
  FEWEST_CLUES = 17
};

G_DEFINE_FINAL_TYPE (NfAssessment, nf_assessment, G_TYPE_OBJECT)

static guint changed_signal;

/* Each stage is shown as it ends, since each takes longer than the last. */
typedef enum
{
  STAGE_JUDGE,
  STAGE_DIAGNOSE,
  STAGE_RATE
} Stage;

typedef struct
{
  Stage stage;
  NfPuzzle puzzle;
  NfVerdict *verdict;
  NfRating rating;
  GArray *edits; /* (nullable) of a puzzle without a solution */
  NfLaterDigits later;
} Inquiry;

static void
inquiry_free (gpointer data)
{
  Inquiry *inquiry = data;

  g_clear_pointer (&inquiry->verdict, nf_verdict_free);
  g_clear_pointer (&inquiry->edits, g_array_unref);
  g_free (inquiry);
}

static void
diagnose (Inquiry *inquiry, GCancellable *cancellable)
{
  inquiry->verdict = nf_diagnose (&inquiry->puzzle, cancellable);
  if (inquiry->verdict == NULL || inquiry->edits == NULL)
    return;
  inquiry->later =
      nf_later_digits_find (&g_array_index (inquiry->edits, NfPuzzle, 0), inquiry->edits->len);
  if (inquiry->later.in_order)
    nf_verdict_suspect_last_clues (inquiry->verdict, &inquiry->later.puzzle, &inquiry->puzzle);
  else if (inquiry->later.count > 0)
    nf_verdict_suspect_later_digits (inquiry->verdict, &inquiry->later.puzzle, &inquiry->puzzle);
}

static gpointer
inquire_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Inquiry *inquiry = data;

  switch (inquiry->stage)
    {
    case STAGE_JUDGE:
      inquiry->verdict = nf_judge (&inquiry->puzzle, cancellable);
      break;
    case STAGE_DIAGNOSE:
      diagnose (inquiry, cancellable);
      break;
    case STAGE_RATE:
      nf_logic_rate (&inquiry->puzzle, NULL, &inquiry->rating, cancellable);
      break;
    }
  return data;
}

static void start_stage (NfAssessment *self, Stage stage);

static void
take_verdict (NfAssessment *self, NfVerdict *verdict)
{
  g_clear_pointer (&self->verdict, nf_verdict_free);
  self->verdict = verdict;
  if (verdict->diagnosed || nf_document_is_empty (self->document)
      || (self->stale_verdict != NULL && self->stale_verdict->kind != verdict->kind))
    g_clear_pointer (&self->stale_verdict, nf_verdict_free);
}

static void
inquired_cb (gpointer owner, gpointer data, const GError *error)
{
  NfAssessment *self = owner;
  Inquiry *inquiry = data;

  if (inquiry->stage == STAGE_RATE)
    {
      self->rating = inquiry->rating;
      self->rated = TRUE;
    }
  else
    {
      self->later = inquiry->later;
      take_verdict (self, g_steal_pointer (&inquiry->verdict));
      /* The empty grid, with which every window starts, has nothing more to tell. */
      if (inquiry->stage == STAGE_JUDGE && !nf_document_is_empty (self->document))
        start_stage (self, STAGE_DIAGNOSE);
      else if (self->verdict->kind == NF_VERDICT_UNIQUE)
        start_stage (self, STAGE_RATE);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
start_stage (NfAssessment *self, Stage stage)
{
  static const NfJob job = { inquire_in_thread, inquired_cb, inquiry_free, NULL };
  Inquiry *inquiry = g_new0 (Inquiry, 1);

  inquiry->stage = stage;
  inquiry->puzzle = *nf_document_get_puzzle (self->document);
  if (stage == STAGE_DIAGNOSE && self->verdict->samples->len == 0)
    inquiry->edits = nf_document_list_puzzles (self->document);
  nf_job_start (&job, self, inquiry, &self->cancellable);
}

static void
forget_verdicts (NfAssessment *self)
{
  g_clear_pointer (&self->verdict, nf_verdict_free);
  g_clear_pointer (&self->stale_verdict, nf_verdict_free);
}

void
nf_assessment_start (NfAssessment *self, gboolean was_opened)
{
  if (was_opened)
    {
      forget_verdicts (self);
      self->typing = FALSE;
    }
  if (self->stale_verdict == NULL)
    self->stale_verdict = g_steal_pointer (&self->verdict);
  g_clear_pointer (&self->verdict, nf_verdict_free);
  self->rated = FALSE;
  self->later.count = 0;
  self->typing |= nf_document_is_empty (self->document);
  self->sample = NF_NO_SAMPLE;
  start_stage (self, STAGE_JUDGE);
  g_signal_emit (self, changed_signal, 0);
}

NfAssessment *
nf_assessment_new (NfDocument *document)
{
  NfAssessment *self = g_object_new (NF_TYPE_ASSESSMENT, NULL);

  self->document = g_object_ref (document);
  nf_assessment_start (self, TRUE);
  return self;
}

const NfVerdict *
nf_assessment_get_latest_verdict (NfAssessment *self)
{
  return self->stale_verdict != NULL ? self->stale_verdict : self->verdict;
}

const NfRating *
nf_assessment_get_rating (NfAssessment *self)
{
  return self->rated ? &self->rating : NULL;
}

/* No grid has one solution with fewer than 17 clues, nor with two empty rows in a band, which could
 * change places. And while the last row is empty, the typing has most likely not got there. */
static gboolean
looks_complete (const NfGrid *clues)
{
  gboolean used[NF_SIDE] = { FALSE };
  int count = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (clues->digits[cell] != 0)
      {
        used[nf_cell_row (cell)] = TRUE;
        count++;
      }
  for (int row = 0; row < NF_SIDE; row += 3)
    if (used[row] + used[row + 1] + used[row + 2] < 2)
      return FALSE;
  return count >= FEWEST_CLUES && used[NF_SIDE - 1];
}

gboolean
nf_assessment_is_premature (NfAssessment *self)
{
  const NfVerdict *verdict = nf_assessment_get_latest_verdict (self);

  if (nf_document_is_empty (self->document))
    return TRUE;
  return self->typing && self->sample == NF_NO_SAMPLE
         && (verdict == NULL || verdict->kind == NF_VERDICT_MULTIPLE)
         && !looks_complete (&nf_document_get_puzzle (self->document)->clues);
}

void
nf_assessment_end_typing (NfAssessment *self)
{
  if (!self->typing || nf_document_is_empty (self->document))
    return;
  self->typing = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

void
nf_assessment_set_sample (NfAssessment *self, int sample)
{
  if (self->verdict == NULL || !self->verdict->diagnosed || sample < 0
      || (guint) sample >= self->verdict->samples->len)
    sample = NF_NO_SAMPLE;
  if (sample == self->sample)
    return;
  self->sample = sample;
  g_signal_emit (self, changed_signal, 0);
}

static void
nf_assessment_dispose (GObject *object)
{
  NfAssessment *self = NF_ASSESSMENT (object);

  g_clear_object (&self->document);
  forget_verdicts (self);
  G_OBJECT_CLASS (nf_assessment_parent_class)->dispose (object);
}

static void
nf_assessment_class_init (NfAssessmentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_assessment_dispose;
  changed_signal = nf_signal_new (klass, "changed");
}

static void
nf_assessment_init (NfAssessment *self)
{
}
