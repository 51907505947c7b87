/* What playback.c, which keeps a frame on show, shares with playback-runs.c, which makes the runs,
 * and playback-moves.c, which decides where to go in them. */
#pragma once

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

void nf_playback_emit_state_changed (NfPlayback *self);
void nf_playback_drop_run (NfPlayback *self);
/* Takes the step of @frame. */
void nf_playback_show_frame (NfPlayback *self, NfFrame *frame);
void nf_playback_show_target (NfPlayback *self);
void nf_playback_set_motion (NfPlayback *self, gboolean playing, gboolean following);
void nf_playback_read_progress (NfPlayback *self);
void nf_playback_cancel_moves (NfPlayback *self);
