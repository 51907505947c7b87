/* Where a puzzle comes from, and what comes with it. An origin is made for everything that is
 * opened, and handed to nf_document_open(). */
#pragma once

#include "app/model/document/exercise.h"
#include "app/model/document/loader.h"
#include "storage/draft.h"
#include "storage/kept-game.h"

typedef struct
{
  NfGame game;
  char *name;   /* (nullable) */
  char *notice; /* (nullable) to show with it */
  /* The puzzle exists nowhere else, or at least not as a file, so it starts as unsaved. */
  gboolean is_unsaved;
  gboolean opens_in_play;
  gboolean stays_in_compare;

  /* Each of the rest is NULL where it does not apply. */

  GFile *file;          /* never a picture's or a PDF's, so that nothing can write to that */
  const char *strategy; /* the id of one that it is to be solved with, for as long as it is open */

  char *etag;
  gboolean is_plain; /* @file holds one plain grid, in @dialect */
  NfDialect dialect;

  NfLoader *loader; /* of a file, a paste or a picture */
  guint index;      /* of the record, where @loader has many */
  NfPictureReading *reading;
  NfExercise *exercise;

  /* The document takes these two out when it opens. */
  NfKeptGame *kept;
  NfDraft *draft;
} NfOrigin;

/* The empty grid, an example or a new puzzle. @name may be NULL. */
NfOrigin *nf_origin_new (const NfPuzzle *puzzle, const char *name);
/* @loader is ready. A record that cannot be read gives an empty grid, and a notice. */
NfOrigin *nf_origin_new_for_record (NfLoader *loader, guint index);
/* Each of these takes its last argument. */
NfOrigin *nf_origin_new_for_picture (NfLoader *loader, guint index, NfPictureReading *reading);
NfOrigin *nf_origin_new_for_exercise (NfExercise *exercise);
NfOrigin *nf_origin_new_for_kept_game (NfKeptGame *kept);
NfOrigin *nf_origin_new_for_draft (NfDraft *draft);
void nf_origin_free (NfOrigin *self);

/* (transfer none): NULL unless the puzzle is one of a collection. */
NfLoader *nf_origin_get_collection (const NfOrigin *self);
/* Whether it is, and has not been saved to a file of its own. */
gboolean nf_origin_is_record (const NfOrigin *self);
/* Whether @next follows it in a run of pastes or of pictures. Whoever brings those one after
 * another has them all somewhere else. */
gboolean nf_origin_gives_way_to (const NfOrigin *self, const NfOrigin *next);

/* (transfer full): its name, with its number in a collection, for a heading. */
char *nf_origin_describe (const NfOrigin *self);
/* (transfer full): its name without the extension, followed by @suffix. */
char *nf_origin_suggest_file_name (const NfOrigin *self, const char *suffix);

typedef enum
{
  /* To the origin's own file, failing with G_IO_ERROR_WRONG_ETAG if it changed on disk. */
  NF_SAVE_IF_UNCHANGED,
  /* The user has agreed to replace whatever is there. */
  NF_SAVE_REPLACING,
} NfSaveMode;

/* Writes @puzzle to @file in @task's thread. */
void nf_origin_save (const NfOrigin *self, const NfPuzzle *puzzle, GFile *file, NfSaveMode mode,
                     GTask *task);
/* Once that has gone well, makes the file the origin. Returns the puzzle that was written. */
NfPuzzle nf_origin_take_saved (NfOrigin *self, GTask *task);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfOrigin, nf_origin_free)
