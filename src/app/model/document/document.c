/* What the document holds, and its properties. */
#include "app/model/document/document-private.h"

#include "app/model/base/properties.h"
#include "app/model/base/signals.h"

G_DEFINE_FINAL_TYPE (NfDocument, nf_document, G_TYPE_OBJECT)

enum
{
  PROP_EMPTY = 1,
  PROP_FINISHED,
  PROP_HAS_MARKS,
  PROP_SAVING,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_HAS_PICTURE,
  PROP_HAS_DOUBTS,
  PROP_IN_COLLECTION,
  PROP_HAS_PREVIOUS,
  PROP_HAS_NEXT,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

const NfOrigin *
nf_document_get_origin (NfDocument *self)
{
  return self->origin;
}

const NfOrigin *
nf_document_get_latest_origin (NfDocument *self)
{
  return self->next != NULL ? self->next : self->origin;
}

const NfPuzzle *
nf_document_get_puzzle (NfDocument *self)
{
  return &self->work->now.puzzle;
}

const NfGameState *
nf_document_get_state (NfDocument *self)
{
  return &self->work->now.state;
}

const NfGame *
nf_document_get_game (NfDocument *self)
{
  return &self->work->now.state.game;
}

const NfHistory *
nf_document_get_history (NfDocument *self)
{
  return self->work->history;
}

const NfMistakes *
nf_document_get_mistakes (NfDocument *self)
{
  return &self->mistakes;
}

const NfExercise *
nf_document_get_exercise (NfDocument *self)
{
  return nf_work_was_edited (self->work) ? NULL : self->origin->exercise;
}

NfCellSet
nf_document_get_doubts (NfDocument *self)
{
  const NfGrid digits = nf_game_grid (nf_document_get_game (self));
  NfCellSet doubts = self->doubts;

  NF_FOR_EACH_CELL (cell, self->doubts)
    if (digits.digits[cell] != self->doubted.digits[cell])
      nf_cells_remove (&doubts, cell);
  return doubts;
}

NfCellSet
nf_document_get_unsure (NfDocument *self)
{
  const NfPictureReading *reading = self->origin->reading;

  return nf_cells_and (nf_document_get_doubts (self),
                       reading != NULL ? nf_picture_reading_find_unsure (reading) : NF_ALL_CELLS);
}

GArray *
nf_document_list_puzzles (NfDocument *self)
{
  return nf_work_list_puzzles (self->work);
}

gboolean
nf_document_is_empty (NfDocument *self)
{
  return nf_puzzle_equal (nf_document_get_puzzle (self), &(NfPuzzle){ 0 });
}

gboolean
nf_document_is_finished (NfDocument *self)
{
  return nf_game_is_finished (nf_document_get_game (self));
}

gboolean
nf_document_is_pristine (NfDocument *self)
{
  return nf_document_is_empty (self) && self->origin->name == NULL && self->next == NULL
         && !nf_work_can_undo_edit (self->work);
}

char *
nf_document_describe_problem (NfDocument *self)
{
  return nf_keeper_describe_problem (self->keeper);
}

gboolean
nf_document_is_playing (NfDocument *self)
{
  return self->playing;
}

gboolean
nf_document_can_undo (NfDocument *self)
{
  return self->playing ? nf_history_can_undo (self->work->history)
                       : nf_work_can_undo_edit (self->work);
}

gboolean
nf_document_can_redo (NfDocument *self)
{
  return self->playing ? nf_history_can_redo (self->work->history)
                       : nf_work_can_redo_edit (self->work);
}

NfStopwatch *
nf_document_get_stopwatch (NfDocument *self)
{
  return self->stopwatch;
}

gint64
nf_document_get_seconds (NfDocument *self)
{
  return nf_stopwatch_get_seconds (self->stopwatch) - nf_document_get_state (self)->clock_start;
}

gboolean
nf_document_can_overwrite (NfDocument *self)
{
  return self->origin->is_plain && !nf_document_get_puzzle (self)->has_marks;
}

gboolean
nf_document_is_saving (NfDocument *self)
{
  return self->saving;
}

void
nf_document_notify_all (NfDocument *self)
{
  nf_notify_all (self, properties, N_PROPERTIES);
}

static void
nf_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NfDocument *self = NF_DOCUMENT (object);
  NfLoader *loader = nf_origin_get_collection (self->origin);
  const guint records = loader != NULL ? nf_collection_get_status (loader->collection).records : 0;
  const gboolean values[N_PROPERTIES] = {
    [PROP_EMPTY] = nf_document_is_empty (self),
    [PROP_FINISHED] = nf_document_is_finished (self),
    [PROP_HAS_MARKS] = nf_document_get_puzzle (self)->has_marks,
    [PROP_SAVING] = self->saving,
    [PROP_CAN_UNDO] = nf_document_can_undo (self),
    [PROP_CAN_REDO] = nf_document_can_redo (self),
    [PROP_HAS_PICTURE] =
        self->origin->loader != NULL && nf_loader_get_picture (self->origin->loader) != NULL,
    [PROP_HAS_DOUBTS] = !nf_cells_is_empty (self->doubts),
    [PROP_IN_COLLECTION] = loader != NULL,
    [PROP_HAS_PREVIOUS] = loader != NULL && self->origin->index > 0,
    [PROP_HAS_NEXT] = self->origin->index + 1 < records,
  };

  g_value_set_boolean (value, values[id]);
}

static void
nf_document_finalize (GObject *object)
{
  NfDocument *self = NF_DOCUMENT (object);

  g_clear_pointer (&self->next, nf_origin_free);
  nf_kept_game_free (self->found);
  g_object_unref (self->keeper);
  g_object_unref (self->stopwatch);
  nf_work_free (self->work);
  nf_origin_free (self->origin);
  G_OBJECT_CLASS (nf_document_parent_class)->finalize (object);
}

static void
nf_document_class_init (NfDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_document_get_property;
  object_class->finalize = nf_document_finalize;

  properties[PROP_EMPTY] = nf_param_flag ("empty");
  properties[PROP_FINISHED] = nf_param_flag ("finished");
  properties[PROP_HAS_MARKS] = nf_param_flag ("has-marks");
  properties[PROP_SAVING] = nf_param_flag ("saving");
  properties[PROP_CAN_UNDO] = nf_param_flag ("can-undo");
  properties[PROP_CAN_REDO] = nf_param_flag ("can-redo");
  properties[PROP_HAS_PICTURE] = nf_param_flag ("has-picture");
  properties[PROP_HAS_DOUBTS] = nf_param_flag ("has-doubts");
  properties[PROP_IN_COLLECTION] = nf_param_flag ("in-collection");
  properties[PROP_HAS_PREVIOUS] = nf_param_flag ("has-previous");
  properties[PROP_HAS_NEXT] = nf_param_flag ("has-next");
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  nf_signal_new_with (klass, "changed", G_TYPE_UINT);
  nf_signal_new_with (klass, "ask", G_TYPE_UINT);
  nf_signal_new (klass, "closed");
  nf_signal_new_with (klass, "found-game", G_TYPE_STRING);
}

static void
nf_document_init (NfDocument *self)
{
  self->keeper = g_object_new (NF_TYPE_KEEPER, NULL);
  self->stopwatch = g_object_new (NF_TYPE_STOPWATCH, NULL);
}
