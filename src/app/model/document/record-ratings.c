#include "app/model/document/record-ratings.h"

#include "app/model/base/job.h"
#include "app/model/base/signals.h"
#include "diagnosis/diagnosis.h"
#include "logic/logic.h"
#include "words/names.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum
{
  /* A record has the slot of its index modulo this, so neighbours never displace each other. */
  SLOTS = 4096
};

typedef struct
{
  gboolean is_known;
  guint index;
  NfVerdictKind kind;
  int difficulty; /* of a puzzle with one solution; 0 for a full grid */
} RecordRating;

struct _NfRecordRatings
{
  GObject parent_instance;
  NfCollection *collection;
  GArray *wanted; /* of indexes, the longest waiting first */
  GCancellable *job;
  guint job_index;
  guint idle;
  RecordRating *slots;
};

G_DEFINE_FINAL_TYPE (NfRecordRatings, nf_record_ratings, G_TYPE_OBJECT)

static guint rated_signal;

typedef struct
{
  NfPuzzle puzzle;
  RecordRating answer;
} RatingRequest;

static const RecordRating *
look_up (NfRecordRatings *self, guint index)
{
  const RecordRating *slot = &self->slots[index % SLOTS];

  return slot->is_known && slot->index == index ? slot : NULL;
}

static gpointer
rate_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  RatingRequest *request = data;
  g_autoptr (NfVerdict) verdict = nf_judge (&request->puzzle, cancellable);
  NfRating rating = { 0 };

  if (verdict == NULL)
    return data;
  if (verdict->kind == NF_VERDICT_UNIQUE)
    nf_logic_rate (&request->puzzle, NULL, &rating, cancellable);
  request->answer.kind = verdict->kind;
  request->answer.difficulty = rating.difficulty;
  return data;
}

/* FALSE where @index was not waiting. */
static gboolean
remove_wanted (NfRecordRatings *self, guint index)
{
  for (guint i = 0; i < self->wanted->len; i++)
    if (g_array_index (self->wanted, guint, i) == index)
      {
        g_array_remove_index (self->wanted, i);
        return TRUE;
      }
  return FALSE;
}

static void rate_next (NfRecordRatings *self);

static void
rated_cb (gpointer owner, gpointer data, const GError *error)
{
  NfRecordRatings *self = owner;
  const RecordRating *answer = &((RatingRequest *) data)->answer;

  self->slots[answer->index % SLOTS] = *answer;
  remove_wanted (self, answer->index);
  g_signal_emit (self, rated_signal, 0, answer->index);
  rate_next (self);
}

static void
rate_next (NfRecordRatings *self)
{
  static const NfJob job = { rate_in_thread, rated_cb, g_free, NULL };

  if (self->job != NULL || self->wanted->len == 0)
    return;

  RatingRequest *request = g_new (RatingRequest, 1);
  g_auto (NfEntry) entry = { 0 };

  self->job_index = g_array_index (self->wanted, guint, 0);
  nf_collection_get_entry (self->collection, self->job_index, &entry);
  *request = (RatingRequest){ entry.game.puzzle, { .is_known = TRUE, .index = self->job_index } };
  nf_job_start (&job, self, request, &self->job);
}

/* A scroll wants and drops many rows at once, and only those that stay are worth a thread. */
static void
settled_cb (gpointer data)
{
  NfRecordRatings *self = data;

  self->idle = 0;
  rate_next (self);
}

static void
schedule (NfRecordRatings *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once (settled_cb, self);
}

NfRecordRatings *
nf_record_ratings_new (NfCollection *collection)
{
  NfRecordRatings *self = g_object_new (NF_TYPE_RECORD_RATINGS, NULL);

  self->collection = nf_collection_ref (collection);
  return self;
}

NfCollection *
nf_record_ratings_get_collection (NfRecordRatings *self)
{
  return self->collection;
}

void
nf_record_ratings_want (NfRecordRatings *self, guint index)
{
  if (look_up (self, index) != NULL)
    return;
  g_array_append_val (self->wanted, index);
  schedule (self);
}

void
nf_record_ratings_drop (NfRecordRatings *self, guint index)
{
  if (remove_wanted (self, index) && index == self->job_index)
    {
      nf_job_cancel (&self->job);
      schedule (self);
    }
}

char *
nf_record_ratings_describe (NfRecordRatings *self, guint index)
{
  const RecordRating *rating = look_up (self, index);

  if (rating == NULL)
    return NULL;
  if (rating->kind != NF_VERDICT_UNIQUE)
    return g_strdup (rating->kind == NF_VERDICT_MULTIPLE ? _ ("Several solutions")
                                                         : _ ("No solution"));
  if (rating->difficulty == 0)
    return g_strdup (_ ("Already full"));

  g_autofree char *figure = nf_format_difficulty (rating->difficulty);

  return g_strjoin (" ", nf_level_name (nf_level_for_difficulty (rating->difficulty)), figure,
                    NULL);
}

static void
nf_record_ratings_finalize (GObject *object)
{
  NfRecordRatings *self = NF_RECORD_RATINGS (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_array_unref (self->wanted);
  g_free (self->slots);
  nf_collection_unref (self->collection);
  G_OBJECT_CLASS (nf_record_ratings_parent_class)->finalize (object);
}

static void
nf_record_ratings_class_init (NfRecordRatingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_record_ratings_finalize;
  rated_signal = nf_signal_new_with (klass, "rated", G_TYPE_UINT);
}

static void
nf_record_ratings_init (NfRecordRatings *self)
{
  self->wanted = g_array_new (FALSE, FALSE, sizeof (guint));
  self->slots = g_new0 (RecordRating, SLOTS);
}
