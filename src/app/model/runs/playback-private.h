/* What playback.c, which keeps a frame on show, shares with playback-runs.c, which makes the runs,
 * and playback-moves.c, which decides where to go in them. */
#pragma once

#include "app/model/runs/pace.h"
#include "app/model/runs/playback.h"

/* A jump, or else so many steps. */
typedef struct
{
  gboolean is_jump;
  NfJump jump;
  int steps;
} NfPlaybackMove;

/* A step of a run that has ended, or is about to. */
typedef struct
{
  NfRun *run;
  guint64 index;
  guint64 peak_heat;
} NfPlaybackPlace;

struct _NfPlayback
{
  GObject parent_instance;

  NfStrategy strategy;
  NfLogicOptions options;
  NfRun *run;
  NfSummary summary;
  guint64 peak_heat;
  GCancellable *solver_job;
  GCancellable *stop; /* apart from the job's, as a stopped run is kept */
  GCancellable *branch_job;
  GPtrArray *forks; /* of NfPlaybackPlace: where each step of the reader's own was taken */

  NfFrame frame;
  gboolean at_outcome;
  guint64 target;
  gboolean outcome_wanted; /* in place of the last step, which is then the target */
  GCancellable *replay_job;
  GCancellable *jump_job;
  GArray *moves; /* of NfPlaybackMove: those that wait to start from where the jump lands */

  gboolean following;
  gboolean playing;
  guint speed;
  NfPace *pace; /* made at the first tick of playing */
  gint64 last_tick_us;
};

void nf_playback_emit_state_changed (NfPlayback *self);
void nf_playback_drop_run (NfPlayback *self);
/* Takes the step of @frame. */
void nf_playback_show_frame (NfPlayback *self, NfFrame *frame);
void nf_playback_show_target (NfPlayback *self);
void nf_playback_set_motion (NfPlayback *self, gboolean playing, gboolean following);
void nf_playback_read_progress (NfPlayback *self);
void nf_playback_cancel_moves (NfPlayback *self);
