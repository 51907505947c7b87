#include "app/model/workspace/help.h"

#include "app/model/aids/check.h"
#include "app/model/aids/doubt.h"
#include "app/model/aids/hint.h"
#include "app/model/aids/practice.h"
#include "app/model/aids/reviewer.h"
#include "app/model/workspace/workspace-private.h"
#include "words/game-text.h"

#include <glib/gi18n.h>

static void
advance_check (NfWorkspace *self)
{
  NfAid *doubt = nf_doubt_new (self->document);

  /* It may still say that there are no mistakes. */
  nf_messages_dismiss_toast (self->messages);
  if (doubt != NULL)
    {
      nf_workspace_set_aid (self, doubt);
      nf_workspace_show_panel (self);
      return;
    }
  nf_document_note_help (self->document, NF_HELP_CHECK);
  if (NF_IS_CHECK (self->aid))
    nf_aid_advance (self->aid);
  else
    nf_workspace_set_aid (self, nf_check_new (nf_document_get_game (self->document),
                                              nf_document_get_mistakes (self->document)));
  nf_workspace_show_panel (self);
}

/* FALSE on an empty grid, where Play's panel offers puzzles instead. */
static gboolean
go_to_game (NfWorkspace *self)
{
  nf_workspace_set_mode (self, NF_MODE_PLAY);
  if (!nf_document_is_empty (self->document))
    return TRUE;
  nf_workspace_show_panel (self);
  return FALSE;
}

void
nf_workspace_hint (NfWorkspace *self)
{
  if (!go_to_game (self))
    return;
  if (nf_mistakes_exist (nf_document_get_mistakes (self->document)))
    advance_check (self);
  else if (NF_IS_HINT (self->aid) || NF_IS_PRACTICE (self->aid))
    nf_aid_advance (self->aid);
  else
    nf_workspace_set_aid (self, nf_hint_new (self->document, self->settings, &self->offered));

  if (NF_IS_HINT (self->aid) && NF_HINT (self->aid)->stage == NF_HINT_THINKING)
    nf_document_note_help (self->document, NF_HELP_HINT);
  nf_workspace_show_panel (self);
}

void
nf_workspace_review (NfWorkspace *self)
{
  if (!go_to_game (self))
    return;
  if (NF_IS_REVIEWER (self->aid))
    nf_aid_advance (self->aid);
  else
    nf_workspace_set_aid (self, nf_reviewer_new (self->document));
  nf_workspace_show_panel (self);
}

void
nf_workspace_check (NfWorkspace *self)
{
  if (!go_to_game (self))
    return;

  const NfMistakes *mistakes = nf_document_get_mistakes (self->document);
  g_autofree char *text = nf_document_is_finished (self->document)
                              ? g_strdup (_ ("The puzzle is solved."))
                              : nf_mistakes_text (mistakes, NF_CHECK_WHETHER);

  nf_document_note_help (self->document, NF_HELP_CHECK);
  /* Good news needs no panel, unless there is a catch. */
  if (mistakes->kind == NF_VERDICT_UNIQUE && !nf_mistakes_exist (mistakes))
    nf_messages_show_toast (self->messages, text);
  else
    advance_check (self);
}

void
nf_workspace_confirm_reading (NfWorkspace *self)
{
  if (!NF_IS_DOUBT (self->aid))
    return;
  nf_document_confirm (self->document, NF_DOUBT (self->aid)->cell);
  advance_check (self);
}

gboolean
nf_workspace_end_help (NfWorkspace *self)
{
  if (self->aid == NULL || NF_IS_PRACTICE (self->aid))
    return FALSE;
  nf_workspace_set_aid (self, NULL);
  return TRUE;
}

gboolean
nf_workspace_is_picking (const NfWorkspace *self)
{
  return self->mode == NF_MODE_PLAY && NF_IS_PRACTICE (self->aid)
         && nf_practice_is_picking (NF_PRACTICE (self->aid));
}

void
nf_workspace_move (NfWorkspace *self, const NfMove *move)
{
  nf_workspace_set_mode (self, NF_MODE_PLAY);

  if (!NF_IS_PRACTICE (self->aid) || !nf_practice_take_move (NF_PRACTICE (self->aid), move))
    nf_document_move (self->document, move);
}

void
nf_workspace_move_selection (NfWorkspace *self, const NfMove *move)
{
  NfGameState state = *nf_document_get_state (self->document);
  NfMove moves[NF_CELLS];
  const int count = nf_move_spread (*move, nf_workspace_get_selection (self), &state, moves);

  if (count == 0
      || (NF_IS_PRACTICE (self->aid) && nf_practice_take_move (NF_PRACTICE (self->aid), &moves[0])))
    return;
  for (int i = 0; i < count; i++)
    nf_move_apply (&moves[i], &state);
  nf_document_move_to (self->document, &state);
}

void
nf_workspace_make_entries (NfWorkspace *self)
{
  const NfLaterDigits later = self->assessment->later;

  if (later.count == 0)
    return;
  nf_document_edit (self->document, &later.puzzle);
  for (int i = 0; i < later.count; i++)
    nf_workspace_move (self, &(NfMove){ .kind = NF_MOVE_ENTER,
                                        .cell = later.digits[i].cell,
                                        .digit = later.digits[i].digit });
  nf_workspace_check (self);
}

gboolean
nf_workspace_keeps_back (const NfWorkspace *self, NfSpoilers spoiler)
{
  const NfGame *game = nf_document_get_game (self->document);
  /* The marks that came with a position are nobody's work. */
  const gboolean has_work =
      nf_game_has_entries (game)
      || (nf_game_has_notes (game) && !nf_document_get_puzzle (self->document)->has_marks);
  /* After a mere look at Play, Solve is still one click. */
  const gboolean begun =
      has_work || (spoiler == NF_SPOILER_TECHNIQUE ? self->played : self->mode == NF_MODE_PLAY);

  return (self->seen & spoiler) == 0 && begun && !nf_game_is_finished (game)
         && !nf_document_is_empty (self->document)
         && nf_document_get_exercise (self->document) == NULL;
}

void
nf_workspace_give_away (NfWorkspace *self, NfSpoilers spoilers)
{
  self->seen |= spoilers;
  nf_workspace_emit_scene_changed (self);
}
