/* The models behind one window, and its mode. Views and actions hold the workspace, follow its
 * models and change nothing but through them. No model follows another by itself: when the document
 * changes, the workspace brings the others up to date, in one place.
 *
 * Properties:
 *   mode                     an NfMode
 *   document, room, alternatives  for templates to bind to
 *   cursor                   (writable) the board's cell
 *   in-game                  Play is on show with a game, not an exercise
 *   practising               the aid is an exercise
 *   exercise-open, exercise-answered  and it still waits for its answer, or no longer does
 *   can-undo, can-redo       the document's; in Explain, a step of the reader's own is undone first
 *   can-flip                 there are several solutions to flip through
 *   veiled                   as the field
 *   can-switch               the cursor is on a digit that was read from a picture
 *   can-open-alternatives    a deduction at the step on show would be one of the puzzle's
 *   can-skip-dead-end        the step on show rests on a guess, and has not solved the puzzle
 *
 * Signals:
 *   aid-changed    there is another aid or none, or it shows something else
 *   scene-changed  the board is to be drawn again */
#pragma once

#include "app/model/aids/hint.h"
#include "app/model/aids/pen.h"
#include "app/model/base/messages.h"
#include "app/model/base/room.h"
#include "app/model/document/assessment.h"
#include "app/model/runs/alternatives.h"
#include "app/model/runs/playback.h"
#include "app/model/runs/shown-step.h"

typedef enum
{
  /* The clues are on show, and can be typed. */
  NF_MODE_EDIT,
  /* The user solves, with hints. */
  NF_MODE_PLAY,
  /* A run is on show: in this mode the playback always has one. */
  NF_MODE_EXPLAIN,
  /* The strategies' costs are on show, beside the clues. */
  NF_MODE_COMPARE,
} NfMode;

#define NF_MODES (NF_MODE_COMPARE + 1)

#define NF_TYPE_MODE (nf_mode_get_type ())
GType nf_mode_get_type (void);
/* As the action "win.mode" names it. */
const char *nf_mode_id (NfMode mode);

/* What would spoil a game. */
typedef enum
{
  NF_SPOILER_NONE = 0,
  NF_SPOILER_TECHNIQUE = 1 << 0, /* the hardest one that it needs */
  NF_SPOILER_SOLUTION = 1 << 1,
} NfSpoilers;

#define NF_TYPE_WORKSPACE (nf_workspace_get_type ())
G_DECLARE_FINAL_TYPE (NfWorkspace, nf_workspace, NF, WORKSPACE, GObject)

struct _NfWorkspace
{
  GObject parent_instance;

  /* These stay the same for as long as it lives. */
  NfDocument *document;
  NfAssessment *assessment;
  NfPlayback *playback;
  NfAlternatives *alternatives;
  NfPen *pen;
  NfShownStep *shown_step;
  NfMessages *messages;
  NfRoom *room;
  GSettings *settings;

  /* These change only through the functions below, or as properties. */
  NfMode mode;
  NfAid *aid; /* (nullable) */
  int cursor;
  gboolean explains_game; /* Explain starts from the game, not from the clues */
  gboolean
      veiled; /* Explain was entered during a game, so it shows a question in place of the run */

  /*< private >*/
  NfOfferedAsides offered;
  GCancellable *stall_job;
  gboolean played;         /* this puzzle has been in Play */
  NfSpoilers seen;         /* of this game */
  NfStrategy own_strategy; /* while an example has brought another; else NF_NO_STRATEGY */
  char *problem;           /* with the disk, as it was last told */
};

NfWorkspace *nf_workspace_new (GSettings *settings);

/* Keeps a boolean property of @target true in @mode, and false in every other. */
void nf_workspace_bind_mode (NfWorkspace *self, NfMode mode, gpointer target, const char *property);

/* Loses nothing: the run waits until the clues change, and the game follows them. Without a run,
 * Explain starts one, paused at its first step. */
void nf_workspace_set_mode (NfWorkspace *self, NfMode mode);

/* Takes @aid (nullable), which ends the one before. */
void nf_workspace_set_aid (NfWorkspace *self, NfAid *aid);

/* The cells that the player has selected, or else the cursor's. */
NfCellSet nf_workspace_get_selection (const NfWorkspace *self);

/* Goes to Clues, and drops the run and the aid, so that no solver is left at work. */
void nf_workspace_rest (NfWorkspace *self);
/* Starts a new run of the clues, or else @from_game as that stands, without its mistakes. After
 * more moves, Explain then starts from there in turn. */
void nf_workspace_explain (NfWorkspace *self, gboolean from_game, NfStartMode start);

/* Shows the run that was veiled. Asking for a new run does so too. */
void nf_workspace_unveil (NfWorkspace *self);

/* Whether a path with a step of the reader's own is on show. */
gboolean nf_workspace_shows_branch (const NfWorkspace *self);

/* Pauses, and looks for other deductions at the step on show, until that step changes. */
void nf_workspace_open_alternatives (NfWorkspace *self);

/* Shows the panel if it is hidden. The sheet is left as it is, so that the board stays large. */
void nf_workspace_show_panel (NfWorkspace *self);
/* The same, and raises the sheet. */
void nf_workspace_reveal_panel (NfWorkspace *self);

/* Chooses the strategy for this window, and remembers it for the next. */
void nf_workspace_choose_strategy (NfWorkspace *self, NfStrategy strategy);
