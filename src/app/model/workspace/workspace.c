#include "app/model/workspace/workspace-private.h"

#include "app/model/aids/practice.h"
#include "app/model/base/logic-settings.h"
#include "app/model/base/properties.h"
#include "app/model/base/signals.h"
#include "app/model/workspace/help.h"
#include "diagnosis/mistakes.h"

G_DEFINE_ENUM_TYPE (NfMode, nf_mode, G_DEFINE_ENUM_VALUE (NF_MODE_EDIT, "edit"),
                    G_DEFINE_ENUM_VALUE (NF_MODE_PLAY, "play"),
                    G_DEFINE_ENUM_VALUE (NF_MODE_EXPLAIN, "explain"),
                    G_DEFINE_ENUM_VALUE (NF_MODE_COMPARE, "compare"))

G_DEFINE_FINAL_TYPE (NfWorkspace, nf_workspace, G_TYPE_OBJECT)

enum
{
  PROP_MODE = 1,
  PROP_DOCUMENT,
  PROP_ROOM,
  PROP_ALTERNATIVES,
  PROP_CURSOR,
  /* From here on they are flags, any of which may change with the scene. */
  PROP_IN_GAME,
  PROP_PRACTISING,
  PROP_EXERCISE_OPEN,
  PROP_EXERCISE_ANSWERED,
  PROP_VEILED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_CAN_FLIP,
  PROP_CAN_SWITCH,
  PROP_CAN_OPEN_ALTERNATIVES,
  PROP_CAN_SKIP_DEAD_END,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

static guint aid_changed_signal;
static guint scene_changed_signal;

const char *
nf_mode_id (NfMode mode)
{
  return g_enum_get_value (g_type_class_peek (NF_TYPE_MODE), (int) mode)->value_nick;
}

static gboolean
is_in_mode (GBinding *binding, const GValue *mode, GValue *result, gpointer wanted)
{
  g_value_set_boolean (result, g_value_get_enum (mode) == GPOINTER_TO_INT (wanted));
  return TRUE;
}

void
nf_workspace_bind_mode (NfWorkspace *self, NfMode mode, gpointer target, const char *property)
{
  g_object_bind_property_full (self, "mode", target, property, G_BINDING_SYNC_CREATE, is_in_mode,
                               NULL, GINT_TO_POINTER (mode), NULL);
}

NfCellSet
nf_workspace_get_selection (const NfWorkspace *self)
{
  const NfCellSet selection = self->pen->selection;

  return nf_cells_is_empty (selection) ? nf_cells_of (self->cursor) : selection;
}

void
nf_workspace_emit_scene_changed (NfWorkspace *self)
{
  for (guint id = PROP_IN_GAME; id < N_PROPERTIES; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, scene_changed_signal, 0);
}

/* (nullable) */
static const NfFrame *
get_frame_on_show (const NfWorkspace *self)
{
  return self->mode == NF_MODE_EXPLAIN && !self->veiled ? nf_playback_get_frame (self->playback)
                                                        : NULL;
}

/* The step that is being explained: the run's in Explain, and the aid's in Play. */
static void
update_shown_step (NfWorkspace *self)
{
  const NfFrame *frame = get_frame_on_show (self);
  g_auto (NfAidPage) page = { 0 };

  if (frame != NULL)
    {
      NfStep *alternative = self->alternatives->chosen;

      page.step = alternative != NULL ? alternative : nf_playback_get_step_to_show (self->playback);
      page.position = frame->step != NULL ? &frame->before : &frame->after;
    }
  else if (self->mode == NF_MODE_PLAY && self->aid != NULL)
    nf_aid_describe (self->aid, &page);
  nf_shown_step_set (self->shown_step, page.step != NULL ? page.step : page.sketch,
                     page.step == NULL, page.position);
}

static void
aid_changed_cb (NfWorkspace *self)
{
  if (self->mode == NF_MODE_PLAY)
    update_shown_step (self);
  g_signal_emit (self, aid_changed_signal, 0);
  nf_workspace_emit_scene_changed (self);
}

void
nf_workspace_set_aid (NfWorkspace *self, NfAid *aid)
{
  if (aid == self->aid)
    return;
  g_clear_object (&self->aid);
  self->aid = aid;
  if (aid != NULL)
    nf_observe (aid, "changed", aid_changed_cb, self);
  aid_changed_cb (self);
}

/* Logic ends within seconds, but a search might go on for ever with nobody to see it. */
static void
rest_run (NfPlayback *playback)
{
  if (playback->playing)
    nf_playback_set_playing (playback, FALSE);
  if (nf_playback_is_running (playback) && playback->strategy != NF_STRATEGY_LOGIC)
    nf_playback_stop (playback);
}

void
nf_workspace_show_mode (NfWorkspace *self, NfMode mode)
{
  self->played = self->played || mode == NF_MODE_PLAY;
  if (mode == self->mode)
    return;
  self->mode = mode;
  self->veiled = mode == NF_MODE_EXPLAIN && nf_workspace_keeps_back (self, NF_SPOILER_SOLUTION);
  if (mode == NF_MODE_EXPLAIN && NF_IS_PRACTICE (self->aid))
    nf_practice_note_help (NF_PRACTICE (self->aid));
  if (mode == NF_MODE_EXPLAIN && !self->veiled)
    nf_document_note_help (self->document, NF_HELP_SOLUTION);
  update_shown_step (self);
  nf_assessment_set_sample (self->assessment, NF_NO_SAMPLE);
  nf_alternatives_close (self->alternatives);
  if (mode == NF_MODE_PLAY)
    nf_assessment_end_typing (self->assessment);
  if (mode != NF_MODE_EXPLAIN)
    rest_run (self->playback);
  nf_messages_dismiss_toast (self->messages);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
  nf_workspace_emit_scene_changed (self);
}

static void
start_run (NfWorkspace *self, NfStartMode start)
{
  NfPuzzle puzzle = *nf_document_get_puzzle (self->document);
  NfGame game = *nf_document_get_game (self->document);

  if (self->explains_game)
    {
      NfMistakes mistakes;

      nf_mistakes_find (&game, &mistakes);
      nf_mistakes_remove (&mistakes, &game);

      const NfPosition position = nf_game_position (&game);

      puzzle = (NfPuzzle){ position.grid, TRUE, position.candidates };
    }
  nf_playback_start (self->playback, &puzzle, start);
}

void
nf_workspace_set_mode (NfWorkspace *self, NfMode mode)
{
  if (mode == NF_MODE_EXPLAIN && self->playback->run == NULL)
    start_run (self, NF_START_PAUSED);
  /* Play follows the document, which may first have to take up another game. */
  if (mode != NF_MODE_PLAY)
    nf_workspace_show_mode (self, mode);
  nf_document_set_playing (self->document, mode == NF_MODE_PLAY);
}

void
nf_workspace_rest (NfWorkspace *self)
{
  nf_workspace_set_mode (self, NF_MODE_EDIT);
  nf_workspace_set_aid (self, NULL);
  nf_playback_close (self->playback);
}

void
nf_workspace_unveil (NfWorkspace *self)
{
  if (!self->veiled)
    return;

  self->veiled = FALSE;
  self->seen = NF_SPOILER_SOLUTION | NF_SPOILER_TECHNIQUE;
  nf_document_note_help (self->document, NF_HELP_SOLUTION);
  update_shown_step (self);
}

void
nf_workspace_explain (NfWorkspace *self, gboolean from_game, NfStartMode start)
{
  self->explains_game = from_game;
  start_run (self, start);
  nf_workspace_set_mode (self, NF_MODE_EXPLAIN);
  nf_workspace_unveil (self);
}

gboolean
nf_workspace_shows_branch (const NfWorkspace *self)
{
  return get_frame_on_show (self) != NULL && nf_playback_get_taken_step (self->playback) != 0;
}

void
nf_workspace_open_alternatives (NfWorkspace *self)
{
  const NfFrame *frame = get_frame_on_show (self);

  if (!nf_frame_has_alternatives (frame) || nf_alternatives_is_open (self->alternatives))
    return;
  nf_playback_seek (self->playback, frame->index);
  nf_alternatives_open (self->alternatives, frame, &self->playback->options);
}

void
nf_workspace_choose_strategy (NfWorkspace *self, NfStrategy strategy)
{
  if (strategy == self->playback->strategy)
    return;
  self->own_strategy = NF_NO_STRATEGY;
  g_settings_set_string (self->settings, "strategy", nf_strategy_id (strategy));
  if (self->mode != NF_MODE_EXPLAIN)
    nf_playback_close (self->playback);
  nf_playback_set_strategy (self->playback, strategy);
}

void
nf_workspace_show_panel (NfWorkspace *self)
{
  if (!g_settings_get_boolean (self->settings, "side-panel"))
    g_settings_set_boolean (self->settings, "side-panel", TRUE);
}

void
nf_workspace_reveal_panel (NfWorkspace *self)
{
  nf_workspace_show_panel (self);
  g_object_set (self->room, "sheet-raised", self->room->narrow, NULL);
}

static void
frame_changed_cb (NfWorkspace *self)
{
  if (self->mode != NF_MODE_EXPLAIN)
    return;
  nf_alternatives_close (self->alternatives);
  update_shown_step (self);
}

/* A new run is followed at once, so that no view sees it beside the last run's step. */
static void
run_changed_cb (NfWorkspace *self)
{
  frame_changed_cb (self);
  nf_messages_dismiss_toast (self->messages);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
}

static void
settings_changed_cb (NfWorkspace *self)
{
  const NfLogicOptions options = nf_settings_get_logic_options (self->settings);

  nf_playback_set_options (self->playback, &options);
  nf_playback_set_speed (self->playback, g_settings_get_uint (self->settings, "speed"));
  nf_workspace_emit_scene_changed (self);
}

/* Whoever picks a link means to read it. */
static void
link_lit_cb (NfWorkspace *self)
{
  if (self->shown_step->link != NF_NO_LINK && self->mode == NF_MODE_EXPLAIN)
    nf_playback_set_playing (self->playback, FALSE);
}

NfWorkspace *
nf_workspace_new (GSettings *settings)
{
  NfWorkspace *self = g_object_new (NF_TYPE_WORKSPACE, NULL);
  g_autofree char *remembered = g_settings_get_string (settings, "strategy");
  NfStrategy strategy;

  self->settings = g_object_ref (settings);
  nf_observe (settings, "changed", settings_changed_cb, self);
  settings_changed_cb (self);
  if (nf_strategy_from_id (remembered, &strategy, NULL))
    nf_playback_set_strategy (self->playback, strategy);
  return self;
}

static gboolean
get_flag (const NfWorkspace *self, guint id)
{
  const NfVerdict *verdict = nf_assessment_get_latest_verdict (self->assessment);
  const NfFrame *frame = get_frame_on_show (self);
  const gboolean practising = NF_IS_PRACTICE (self->aid);
  const gboolean answered = practising && NF_PRACTICE (self->aid)->state.step != NULL;
  const gboolean flags[N_PROPERTIES] = {
    [PROP_IN_GAME] = self->mode == NF_MODE_PLAY && !practising,
    [PROP_PRACTISING] = practising,
    [PROP_EXERCISE_OPEN] = practising && !answered,
    [PROP_EXERCISE_ANSWERED] = answered,
    [PROP_VEILED] = self->veiled,
    [PROP_CAN_UNDO] = nf_document_can_undo (self->document) || nf_workspace_shows_branch (self),
    [PROP_CAN_REDO] = nf_document_can_redo (self->document),
    [PROP_CAN_FLIP] =
        self->mode != NF_MODE_EXPLAIN && verdict != NULL && verdict->kind == NF_VERDICT_MULTIPLE,
    [PROP_CAN_SWITCH] =
        nf_document_get_origin (self->document)->reading != NULL
        && nf_game_grid (nf_document_get_game (self->document)).digits[self->cursor] != 0,
    [PROP_CAN_OPEN_ALTERNATIVES] = nf_frame_has_alternatives (frame),
    [PROP_CAN_SKIP_DEAD_END] =
        frame != NULL && frame->depth > 0
        && !nf_cells_equal (nf_grid_filled_cells (&frame->after.grid), NF_ALL_CELLS),
  };

  return flags[id];
}

static void
nf_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const NfWorkspace *self = NF_WORKSPACE (object);
  const gpointer models[] = { [PROP_DOCUMENT] = self->document,
                              [PROP_ROOM] = self->room,
                              [PROP_ALTERNATIVES] = self->alternatives };

  if (id == PROP_MODE)
    g_value_set_enum (value, (int) self->mode);
  else if (id == PROP_CURSOR)
    g_value_set_int (value, self->cursor);
  else if (id >= PROP_IN_GAME)
    g_value_set_boolean (value, get_flag (self, id));
  else
    g_value_set_object (value, models[id]);
}

static void
nf_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NF_WORKSPACE (object)->cursor = g_value_get_int (value);
  g_object_notify_by_pspec (object, properties[PROP_CAN_SWITCH]);
}

static void
nf_workspace_finalize (GObject *object)
{
  NfWorkspace *self = NF_WORKSPACE (object);

  g_object_unref (self->room);
  g_object_unref (self->messages);
  g_object_unref (self->shown_step);
  g_clear_object (&self->aid);
  g_object_unref (self->pen);
  g_object_unref (self->alternatives);
  g_object_unref (self->playback);
  g_object_unref (self->assessment);
  g_object_unref (self->document);
  g_object_unref (self->settings);
  g_free (self->problem);
  G_OBJECT_CLASS (nf_workspace_parent_class)->finalize (object);
}

static void
nf_workspace_class_init (NfWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_workspace_get_property;
  object_class->set_property = nf_workspace_set_property;
  object_class->finalize = nf_workspace_finalize;

  properties[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, NF_TYPE_MODE, NF_MODE_EDIT, NF_PARAM_READABLE);
  properties[PROP_DOCUMENT] = nf_param_model ("document", NF_TYPE_DOCUMENT);
  properties[PROP_ROOM] = nf_param_model ("room", NF_TYPE_ROOM);
  properties[PROP_ALTERNATIVES] = nf_param_model ("alternatives", NF_TYPE_ALTERNATIVES);

  properties[PROP_CURSOR] = g_param_spec_int ("cursor", NULL, NULL, 0, NF_CELLS - 1, 0,
                                              G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_IN_GAME] = nf_param_flag ("in-game");
  properties[PROP_PRACTISING] = nf_param_flag ("practising");
  properties[PROP_EXERCISE_OPEN] = nf_param_flag ("exercise-open");
  properties[PROP_EXERCISE_ANSWERED] = nf_param_flag ("exercise-answered");
  properties[PROP_VEILED] = nf_param_flag ("veiled");
  properties[PROP_CAN_SWITCH] = nf_param_flag ("can-switch");
  properties[PROP_CAN_UNDO] = nf_param_flag ("can-undo");
  properties[PROP_CAN_REDO] = nf_param_flag ("can-redo");
  properties[PROP_CAN_FLIP] = nf_param_flag ("can-flip");
  properties[PROP_CAN_OPEN_ALTERNATIVES] = nf_param_flag ("can-open-alternatives");
  properties[PROP_CAN_SKIP_DEAD_END] = nf_param_flag ("can-skip-dead-end");
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  aid_changed_signal = nf_signal_new (klass, "aid-changed");
  scene_changed_signal = nf_signal_new (klass, "scene-changed");
}

static void
nf_workspace_init (NfWorkspace *self)
{
  self->own_strategy = NF_NO_STRATEGY;
  self->document = nf_document_new ();
  self->assessment = nf_assessment_new (self->document);
  self->playback = g_object_new (NF_TYPE_PLAYBACK, NULL);
  self->alternatives = g_object_new (NF_TYPE_ALTERNATIVES, NULL);
  self->pen = g_object_new (NF_TYPE_PEN, NULL);
  self->shown_step = g_object_new (NF_TYPE_SHOWN_STEP, NULL);
  self->messages = g_object_new (NF_TYPE_MESSAGES, NULL);
  self->room = g_object_new (NF_TYPE_ROOM, NULL);

  nf_workspace_follow_document (self);
  nf_observe (self->assessment, "changed", nf_workspace_emit_scene_changed, self);
  nf_observe (self->playback, "run-changed", run_changed_cb, self);
  nf_observe (self->playback, "frame-changed", frame_changed_cb, self);
  nf_observe (self->alternatives, "chosen", update_shown_step, self);
  nf_observe (self->pen, "notify", nf_workspace_emit_scene_changed, self);
  nf_observe (self->pen, "selection-changed", nf_workspace_emit_scene_changed, self);
  nf_observe (self->shown_step, "notify::link-lit", link_lit_cb, self);
  nf_observe (self->shown_step, "figure-changed", nf_workspace_emit_scene_changed, self);
}
