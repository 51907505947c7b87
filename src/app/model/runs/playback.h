/* Makes a run in the background, and keeps one of its steps on show. The playback has no clock of
 * its own: the window advances it once a frame.
 *
 * Properties:
 *   running  the solver is at work
 *   playing
 *
 * Signals:
 *   run-changed    there is another run, or none
 *   progressed     the summary differs
 *   frame-changed  another step is on show, or the outcome
 *   state-changed  playing or running began or ended, or the strategy differs
 *   jumped         (NfJumpReport) a jump has landed, or has found nowhere to go */
#pragma once

#include "app/model/runs/pace.h"

#define NF_TYPE_PLAYBACK (nf_playback_get_type ())
G_DECLARE_FINAL_TYPE (NfPlayback, nf_playback, NF, PLAYBACK, GObject)

/* Only the functions below change it. */
struct _NfPlayback
{
  GObject parent_instance;
  NfStrategy strategy;
  NfLogicOptions options;
  NfRun *run;          /* (nullable) */
  guint64 target;      /* the step last asked for: the frame's, unless a long replay is under way */
  gboolean at_outcome; /* the outcome is on show, which has the frame of the last step */
  gboolean playing;
  gboolean following; /* the newest step is kept on show */
  guint64 peak_heat; /* the most backtracks that any cell has by the end of the run; 0 until then */

  /*< private >*/
  NfSummary summary;
  GCancellable *solver_job;
  GCancellable *stop; /* apart from the job's, as a stopped run is kept */
  GCancellable *branch_job;
  GPtrArray *forks; /* of NfPlaybackPlace: where each step of the reader's own was taken */

  NfFrame frame;
  gboolean outcome_wanted; /* in place of the last step, which is then the target */
  GCancellable *replay_job;
  GCancellable *jump_job;
  GArray *moves; /* of NfPlaybackMove: those that wait to start from where the jump lands */

  guint speed;
  NfPace *pace; /* made at the first tick of playing */
  gint64 last_tick_us;
};

typedef enum
{
  /* Keep the newest step on show, and in the end the outcome. */
  NF_START_SOLVING,
  /* Play from the first step. */
  NF_START_WATCHING,
  /* Wait at the first step. */
  NF_START_PAUSED,
} NfStartMode;

typedef struct
{
  NfJump jump;
  guint64 to;   /* 0 where there is no such step */
  guint64 cost; /* of a dead end: the steps from its guess to its backtrack, both included */
} NfJumpReport;

/* A run on show is made again, and goes on as it was: playing, paused or to its end. */
void nf_playback_set_strategy (NfPlayback *self, NfStrategy strategy);
/* Likewise, if it is one of logic. */
void nf_playback_set_options (NfPlayback *self, const NfLogicOptions *options);

/* Drops any run before it. Only the workspace starts and closes runs, as its mode goes with them.
 */
void nf_playback_start (NfPlayback *self, const NfPuzzle *puzzle, NfStartMode start);
/* Stops the solver, and leaves its steps to browse. */
void nf_playback_stop (NfPlayback *self);
/* Drops the run. */
void nf_playback_close (NfPlayback *self);

/* (transfer none): each is NULL while there is no run. */
const NfSummary *nf_playback_get_summary (NfPlayback *self);
const NfFrame *nf_playback_get_frame (NfPlayback *self);
/* (transfer none) (nullable): the frame's. An outcome leaves the board clean, unless a
 * contradiction is there to be seen. */
NfStep *nf_playback_get_step_to_show (NfPlayback *self);

gboolean nf_playback_is_running (NfPlayback *self);
/* Whether it has been so for long enough to be worth a word, and a Stop button. */
gboolean nf_playback_is_slow (NfPlayback *self);
/* Whether the step on show changes unasked: it is playing or following. */
gboolean nf_playback_is_moving (NfPlayback *self);
/* Whether the steps pass too quickly to be read out. */
gboolean nf_playback_is_hurried (NfPlayback *self);

/* In steps a second, or NF_SPEED_AUTO. */
void nf_playback_set_speed (NfPlayback *self, guint speed);

/* From the outcome, playing starts again. */
void nf_playback_set_playing (NfPlayback *self, gboolean playing);

/* These pause. An @index beyond the last step stands for the outcome, if there is one. */
void nf_playback_seek (NfPlayback *self, guint64 index);
void nf_playback_seek_last (NfPlayback *self);
/* These pause too, and start from where a jump that is under way will land. */
void nf_playback_step (NfPlayback *self, int steps);
void nf_playback_jump (NfPlayback *self, NfJump jump);

/* Takes @step in place of the one on show, which rests on no guess. The earlier steps are kept, and
 * logic goes on from it. The run stays on show until its branch is ready. */
void nf_playback_take_step (NfPlayback *self, NfStep *step);
gboolean nf_playback_is_branching (NfPlayback *self);
/* Returns to the path as it was before the latest of those. */
void nf_playback_undo_taken_step (NfPlayback *self);
/* Its number, or 0 where there is none. */
guint64 nf_playback_get_taken_step (NfPlayback *self);

/* Reads the solver's progress and moves the playhead. Needed only while running or playing. */
void nf_playback_advance (NfPlayback *self, gint64 now_us);

/* Frees a job's data that begins with a reference to a run, and owns nothing else. */
void nf_run_request_free (gpointer request);
