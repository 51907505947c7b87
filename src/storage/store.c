#include "storage/store.h"

#include <string.h>

/* A record is a byte of flags and its line, and then those parts that it has. */
enum
{
  HAS_PROBLEM = 1 << 0,
  HAS_WARNING = 1 << 1,
  HAS_MARKS = 1 << 2,
  IS_GAME = 1 << 3,
};

struct NfStore
{
  GStringChunk *packed; /* the records, end to end */
  GPtrArray *records;   /* where each of them starts */
  GStringChunk *causes; /* each once: bad records tend to be bad in the same way */
};

NfStore *
nf_store_new (void)
{
  NfStore *store = g_new0 (NfStore, 1);

  store->packed = g_string_chunk_new (64 * 1024UL);
  store->records = g_ptr_array_new ();
  store->causes = g_string_chunk_new (4096);
  return store;
}

void
nf_store_free (NfStore *store)
{
  g_string_chunk_free (store->packed);
  g_ptr_array_unref (store->records);
  g_string_chunk_free (store->causes);
  g_free (store);
}

static guint8 *
put (guint8 *at, const void *value, gsize size)
{
  memcpy (at, value, size);
  return at + size;
}

static const guint8 *
take (const guint8 *at, void *value, gsize size)
{
  memcpy (value, at, size);
  return at + size;
}

static guint8 *
put_cause (NfStore *store, guint8 *at, const char *cause)
{
  const char *kept = g_string_chunk_insert_const (store->causes, cause);

  return put (at, &kept, sizeof kept);
}

static guint8 *
put_puzzle (guint8 *at, const NfPuzzle *puzzle)
{
  const guint8 *digits = puzzle->clues.digits;

  for (int cell = 0; cell < NF_CELLS - 1; cell += 2)
    *at++ = digits[cell] | digits[cell + 1] << 4;
  *at++ = digits[NF_CELLS - 1];
  for (int cell = 0; puzzle->has_marks && cell < NF_CELLS; cell++)
    if (digits[cell] == 0)
      at = put (at, &puzzle->marks.in[cell], sizeof (NfDigits));
  return at;
}

static void
take_puzzle (const guint8 *at, NfPuzzle *puzzle)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    puzzle->clues.digits[cell] = at[cell / 2] >> (cell % 2 * 4) & 0xf;
  at += (NF_CELLS + 1) / 2;
  for (int cell = 0; puzzle->has_marks && cell < NF_CELLS; cell++)
    if (puzzle->clues.digits[cell] == 0)
      at = take (at, &puzzle->marks.in[cell], sizeof (NfDigits));
}

void
nf_store_append (NfStore *store, const NfRecord *record)
{
  /* Nothing takes more room packed. */
  guint8 bytes[sizeof (NfRecord)];
  guint8 *at = bytes;

  *at++ = (record->problem != NULL ? HAS_PROBLEM : 0) | (record->warning != NULL ? HAS_WARNING : 0)
          | (record->game.puzzle.has_marks ? HAS_MARKS : 0) | (record->is_game ? IS_GAME : 0);
  at = put (at, &record->line, sizeof record->line);
  if (record->warning != NULL)
    {
      at = put_cause (store, at, record->warning);
      at = put (at, &record->warning_line, sizeof record->warning_line);
    }
  if (record->is_game)
    {
      at = put (at, &record->game.entries, sizeof record->game.entries);
      at = put (at, &record->game.notes, sizeof record->game.notes);
      at = put (at, &record->game.memory, sizeof record->game.memory);
    }
  at = record->problem != NULL ? put_cause (store, at, record->problem)
                               : put_puzzle (at, &record->game.puzzle);

  g_ptr_array_add (store->records,
                   g_string_chunk_insert_len (store->packed, (char *) bytes, at - bytes));
}

void
nf_store_get (const NfStore *store, guint index, NfRecord *record)
{
  const guint8 *at = store->records->pdata[index];
  const guint8 flags = *at++;

  *record = (NfRecord){ .game.puzzle.has_marks = (flags & HAS_MARKS) != 0,
                        .is_game = (flags & IS_GAME) != 0 };
  at = take (at, &record->line, sizeof record->line);
  if (flags & HAS_WARNING)
    {
      at = take (at, &record->warning, sizeof record->warning);
      at = take (at, &record->warning_line, sizeof record->warning_line);
    }
  if (flags & IS_GAME)
    {
      at = take (at, &record->game.entries, sizeof record->game.entries);
      at = take (at, &record->game.notes, sizeof record->game.notes);
      at = take (at, &record->game.memory, sizeof record->game.memory);
    }
  if (flags & HAS_PROBLEM)
    take (at, &record->problem, sizeof record->problem);
  else
    take_puzzle (at, &record->game.puzzle);
}
