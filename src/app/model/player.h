/* Makes a run in the background, and keeps one of its steps on show. Without a run, the window is
 * editing. The player has no clock of its own: the window advances it once a frame.
 *
 * Signals:
 *   run-changed    there is another run, or none
 *   progressed     the summary differs
 *   frame-changed  another step is on show
 *   state-changed  playing or running began or ended, or the strategy differs
 *   jumped         (NfJumpReport) a jump has landed, or has found nowhere to go */
#pragma once

#include "solve/run.h"

#define NF_TYPE_PLAYER (nf_player_get_type ())
G_DECLARE_FINAL_TYPE (NfPlayer, nf_player, NF, PLAYER, GObject)

typedef enum
{
  /* Keep the newest step on show, and so in the end the last. */
  NF_START_SOLVING,
  /* Play from the first step. */
  NF_START_WATCHING,
} NfStartMode;

typedef struct
{
  NfJump jump;
  guint64 to;   /* 0 where there is no such step */
  guint64 cost; /* of a dead end: the steps from its guess to its backtrack, both included */
} NfJumpReport;

NfPlayer *nf_player_new (void);

NfStrategy nf_player_get_strategy (NfPlayer *self);
/* A run on show is made again, and started the way it was. */
void nf_player_set_strategy (NfPlayer *self, NfStrategy strategy);

/* Drops any run before it. */
void nf_player_start (NfPlayer *self, const NfPuzzle *puzzle, NfStartMode mode);
/* Stops the solver, and leaves its steps to browse. */
void nf_player_stop (NfPlayer *self);
/* Drops the run. */
void nf_player_close (NfPlayer *self);

/* (transfer none): each is NULL while there is no run. */
NfRun *nf_player_get_run (NfPlayer *self);
const NfSummary *nf_player_get_summary (NfPlayer *self);
const NfFrame *nf_player_get_frame (NfPlayer *self);
/* The step that was last asked for, which is the frame's unless a long replay is under way. */
guint64 nf_player_get_target (NfPlayer *self);

gboolean nf_player_is_running (NfPlayer *self);
gboolean nf_player_is_playing (NfPlayer *self);
/* Whether the newest step is kept on show. */
gboolean nf_player_is_following (NfPlayer *self);

/* From the last step of a finished run, playing starts again. */
void nf_player_set_playing (NfPlayer *self, gboolean playing);
void nf_player_set_speed (NfPlayer *self, guint steps_per_second);

/* These pause. @index is cut down to the steps that there are. */
void nf_player_seek (NfPlayer *self, guint64 index);
void nf_player_seek_last (NfPlayer *self);
/* These pause too, and start from where a jump that is under way will land. */
void nf_player_step (NfPlayer *self, int steps);
void nf_player_jump (NfPlayer *self, NfJump jump);

/* Reads the solver's progress and moves the playhead. Needed only while running or playing. */
void nf_player_advance (NfPlayer *self, gint64 now_us);
