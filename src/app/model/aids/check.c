#include "app/model/aids/check.h"

#include "app/model/aids/advice-scene.h"
#include "app/model/base/job.h"
#include "core/notes.h"
#include "hint/reason.h"
#include "words/game-text.h"

#include <glib/gi18n.h>

typedef enum
{
  TOLD_WHETHER = NF_CHECK_WHETHER,
  TOLD_HOW_MANY = NF_CHECK_HOW_MANY,
  TOLD_WHERE = NF_CHECK_WHERE,
  TOLD_WHY, /* of one mistake at a time */
} Told;

struct _NfCheck
{
  NfAid parent_instance;
  Told told;
  NfGame checked;
  NfGame game; /* as it was last seen */
  NfMistakes mistakes;
  int cell; /* of which why was last asked */
  NfReason *reason;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (NfCheck, nf_check, NF_TYPE_AID)

typedef struct
{
  NfGame game;
  int cell;
} ReasonSearch;

static gpointer
search_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  const ReasonSearch *search = data;

  return nf_reason_find (&search->game, search->cell, cancellable);
}

static void
found_cb (gpointer self, gpointer reason, const GError *error)
{
  NF_CHECK (self)->reason = reason;
  nf_aid_emit_changed (self);
}

static void
tell (NfCheck *self, Told told)
{
  nf_job_cancel (&self->job);
  g_clear_pointer (&self->reason, nf_reason_free);
  self->told = told;
  nf_aid_emit_changed (self);
}

void
nf_check_explain (NfCheck *self, int cell)
{
  static const NfJob job = { search_in_thread, found_cb, g_free, (GDestroyNotify) nf_reason_free };
  const ReasonSearch search = { .game = self->game, .cell = cell };

  if (self->told < TOLD_WHERE || cell == NF_NO_CELL
      || !nf_cells_has (nf_mistakes_cells (&self->mistakes), cell))
    return;
  self->cell = cell;
  tell (self, TOLD_WHY);
  nf_job_start (&job, self, g_memdup2 (&search, sizeof search), &self->job);
}

/* The mistake after the one that was last explained, going round. */
static int
find_next_mistake (NfCheck *self)
{
  const NfCellSet cells = nf_mistakes_cells (&self->mistakes);

  NF_FOR_EACH_CELL (cell, cells)
    if (self->told != TOLD_WHY || cell > self->cell)
      return cell;
  return nf_cells_first (cells);
}

static gboolean
has_more_to_tell (NfCheck *self)
{
  return nf_mistakes_exist (&self->mistakes)
         && (self->told < TOLD_WHERE
             || nf_mistakes_count (&self->mistakes) > (self->told == TOLD_WHY ? 1 : 0));
}

static void
nf_check_advance (NfAid *aid)
{
  NfCheck *self = NF_CHECK (aid);

  if (!has_more_to_tell (self))
    return;
  if (self->told < TOLD_WHERE)
    tell (self, self->told + 1);
  else
    nf_check_explain (self, find_next_mistake (self));
}

/* Whether the player has tried to mend the mistake in @cell. */
static gboolean
was_changed (NfCheck *self, const NfGame *game, int cell)
{
  const NfGame *checked = &self->checked;
  /* What an entry clears or gives back is not the player's doing. */
  const NfDigits notes = game->notes.in[cell] | game->memory.cleared.in[cell];
  const NfDigits old_notes = checked->notes.in[cell] | checked->memory.cleared.in[cell];

  NF_FOR_EACH_DIGIT (digit, self->mistakes.misplaced.in[cell])
    if (!nf_digits_has (notes, digit)
        || !nf_cells_within (nf_notes_places (game, cell, digit),
                             nf_notes_places (checked, cell, digit)))
      return TRUE;
  return game->entries.digits[cell] != checked->entries.digits[cell]
         || (game->notes.in[cell] & ~old_notes) != 0
         || (game->entries.digits[cell] == 0 && game->notes.in[cell] == 0);
}

/* Judging anew would tell whether the player's correction is right, which was not asked. */
static gboolean
nf_check_follow (NfAid *aid, const NfGame *game)
{
  NfCheck *self = NF_CHECK (aid);
  NfMistakes *mistakes = &self->mistakes;

  if (nf_game_equal (game, &self->game))
    return TRUE;
  if (self->told < TOLD_WHERE || !nf_puzzle_equal (&game->puzzle, &self->game.puzzle))
    return FALSE;

  NF_FOR_EACH_CELL (cell, nf_mistakes_cells (mistakes))
    if (was_changed (self, game, cell))
      {
        nf_cells_remove (&mistakes->entries, cell);
        nf_cells_remove (&mistakes->notes, cell);
        mistakes->misplaced.in[cell] = 0;
      }
  mistakes->at_odds = NF_NO_CELLS;
  self->game = *game;
  tell (self, TOLD_WHERE);
  return nf_mistakes_exist (mistakes);
}

static char *
get_text (NfCheck *self)
{
  if (self->told != TOLD_WHY)
    return nf_mistakes_text (&self->mistakes, (NfCheckStage) self->told);
  return self->reason != NULL ? nf_reason_text (self->reason)
                              : g_strdup (_ ("Looking for the reason…"));
}

static void
nf_check_describe (NfAid *aid, NfAidPage *page)
{
  static const char *const next_labels[] = {
    [TOLD_WHETHER] = N_ ("How Many?"),
    [TOLD_HOW_MANY] = N_ ("Where?"),
    [TOLD_WHERE] = N_ ("Why?"),
    [TOLD_WHY] = N_ ("Next Mistake"),
  };
  NfCheck *self = NF_CHECK (aid);

  page->title = g_strdup (_ ("Check"));
  page->text = get_text (self);
  page->detail = nf_mistakes_caveat (&self->mistakes);
  page->next = has_more_to_tell (self) ? _ (next_labels[self->told]) : NULL;
  page->next_action = "win.check";
  page->offers = (nf_mistakes_exist (&self->mistakes) ? NF_OFFER_GO_BACK : 0)
                 | (self->mistakes.kind != NF_VERDICT_UNIQUE ? NF_OFFER_CLUES : 0);
  /* A mistake is no occasion to name a technique. */
  page->hides_technique = TRUE;
  if (self->reason != NULL)
    {
      page->step = self->reason->step;
      page->position = &self->reason->position;
    }
}

static void
nf_check_mark (NfAid *aid, NfScene *scene)
{
  NfCheck *self = NF_CHECK (aid);
  const NfCellSet wrong = nf_cells_or (nf_mistakes_cells (&self->mistakes), self->mistakes.at_odds);

  if (self->reason != NULL)
    nf_scene_show_reason (scene, self->reason);
  else if (self->told >= TOLD_WHERE)
    scene->mistakes = nf_cells_or (scene->mistakes, wrong);
}

NfAid *
nf_check_new (const NfGame *game, const NfMistakes *mistakes)
{
  NfCheck *self = g_object_new (NF_TYPE_CHECK, NULL);

  self->checked = self->game = *game;
  self->mistakes = *mistakes;
  return NF_AID (self);
}

static void
nf_check_dispose (GObject *object)
{
  g_clear_pointer (&NF_CHECK (object)->reason, nf_reason_free);
  G_OBJECT_CLASS (nf_check_parent_class)->dispose (object);
}

static void
nf_check_class_init (NfCheckClass *klass)
{
  NfAidClass *aid_class = NF_AID_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_check_dispose;
  aid_class->describe = nf_check_describe;
  aid_class->mark = nf_check_mark;
  aid_class->advance = nf_check_advance;
  aid_class->follow = nf_check_follow;
}

static void
nf_check_init (NfCheck *self)
{
}
