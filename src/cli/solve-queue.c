#include "cli/solve-queue.h"

#include "engine/engine.h"

#include <stdio.h>
#include <string.h>

enum
{
  /* Chunks are sized to take about this long: enough to keep the engine's lanes full, and little
   * enough that the threads finish together. */
  CHUNK_MICROSECONDS = 2000,
  MIN_CHUNK_SIZE = 64,
  MAX_CHUNK_SIZE = 2048,
  CHUNKS_PER_THREAD = 3,
  /* These two bound the memory. */
  MAX_THREADS = 64,
  MAX_PUZZLES_HELD = 32768,
  LINE_LENGTH = NF_CELLS + 1
};

typedef enum
{
  ENTRY_GRID,
  ENTRY_POSITION,
  ENTRY_INVALID,
} EntryKind;

typedef struct
{
  GByteArray *kinds; /* an EntryKind for each line to be printed */
  GArray *grids;
  GArray *positions;
  GArray *results; /* for the grids, and then for the positions */
  GString *text;
  gboolean all_unique;
  gint64 microseconds;
  gboolean is_solved; /* under the queue's lock */
} Chunk;

struct NfSolveQueue
{
  GThreadPool *pool; /* NULL for one thread */
  GMutex lock;
  GCond solved;

  /* A ring. Those from @n_printed up to @n_submitted belong to the pool, and the next is filling.
   */
  Chunk *chunks;
  guint n_chunks;
  guint64 n_printed;
  guint64 n_submitted;

  guint chunk_size;
  gboolean all_unique;
};

static char *
write_result (char *restrict line, const NfSolutions *restrict result)
{
  if (result->count != 1)
    return g_stpcpy (line, result->count == 0 ? "none\n" : "multiple\n");

  /* Whole vectors and then the last cell, which compilers do better than 81 bytes. */
  for (int cell = 0; cell < NF_CELLS - 1; cell++)
    line[cell] = '0' + result->solution.digits[cell];
  line[NF_CELLS - 1] = '0' + result->solution.digits[NF_CELLS - 1];
  line[NF_CELLS] = '\n';
  return line + LINE_LENGTH;
}

static void
write_results (Chunk *chunk)
{
  guint next[] = { [ENTRY_GRID] = 0, [ENTRY_POSITION] = chunk->grids->len };
  char *end = g_string_set_size (chunk->text, chunk->kinds->len * LINE_LENGTH)->str;

  chunk->all_unique = TRUE;
  for (guint i = 0; i < chunk->kinds->len; i++)
    if (chunk->kinds->data[i] == ENTRY_INVALID)
      end = g_stpcpy (end, "invalid\n");
    else
      {
        const NfSolutions *result =
            &g_array_index (chunk->results, NfSolutions, next[chunk->kinds->data[i]]++);

        end = write_result (end, result);
        chunk->all_unique &= result->count == 1;
      }
  g_string_truncate (chunk->text, end - chunk->text->str);
}

static void
solve_chunk (gpointer data, gpointer user_data)
{
  Chunk *chunk = data;
  NfSolveQueue *queue = user_data;
  const gint64 start = g_get_monotonic_time ();
  NfSolutions *results = (NfSolutions *) g_array_set_size (chunk->results, chunk->kinds->len)->data;

  nf_engine_count_grids ((NfGrid *) chunk->grids->data, chunk->grids->len, 2, results, NULL);
  nf_engine_count ((NfPosition *) chunk->positions->data, chunk->positions->len, 2,
                   results + chunk->grids->len, NULL);
  write_results (chunk);
  chunk->microseconds = g_get_monotonic_time () - start;

  g_mutex_lock (&queue->lock);
  chunk->is_solved = TRUE;
  g_cond_signal (&queue->solved);
  g_mutex_unlock (&queue->lock);
}

static void
fit_chunk_size (NfSolveQueue *queue, const Chunk *solved)
{
  const gint64 fitting =
      (gint64) solved->kinds->len * CHUNK_MICROSECONDS / (solved->microseconds + 1);
  const gint64 largest = MIN (MAX_CHUNK_SIZE, MAX_PUZZLES_HELD / queue->n_chunks);

  queue->chunk_size = CLAMP (fitting, MIN_CHUNK_SIZE, largest);
}

static void
print_oldest (NfSolveQueue *queue)
{
  Chunk *chunk = &queue->chunks[queue->n_printed++ % queue->n_chunks];

  g_mutex_lock (&queue->lock);
  while (!chunk->is_solved)
    g_cond_wait (&queue->solved, &queue->lock);
  chunk->is_solved = FALSE;
  g_mutex_unlock (&queue->lock);

  (void) fwrite (chunk->text->str, 1, chunk->text->len, stdout);
  queue->all_unique &= chunk->all_unique;
  fit_chunk_size (queue, chunk);
  g_byte_array_set_size (chunk->kinds, 0);
  g_array_set_size (chunk->grids, 0);
  g_array_set_size (chunk->positions, 0);
}

static Chunk *
filling_chunk (const NfSolveQueue *queue)
{
  return &queue->chunks[queue->n_submitted % queue->n_chunks];
}

static void
submit (NfSolveQueue *queue, gboolean to_pool)
{
  Chunk *chunk = filling_chunk (queue);

  if (to_pool)
    g_thread_pool_push (queue->pool, chunk, NULL);
  else
    solve_chunk (chunk, queue);
  if (++queue->n_submitted - queue->n_printed == queue->n_chunks)
    print_oldest (queue);
}

static void
add_entries (NfSolveQueue *queue, EntryKind kind, guint count)
{
  GByteArray *kinds = filling_chunk (queue)->kinds;

  g_byte_array_set_size (kinds, kinds->len + count);
  memset (kinds->data + kinds->len - count, kind, count);
  if (kinds->len >= queue->chunk_size)
    submit (queue, queue->pool != NULL);
}

void
nf_solve_queue_add_grids (NfSolveQueue *queue, const NfGrid *grids, gsize count)
{
  while (count > 0)
    {
      Chunk *chunk = filling_chunk (queue);
      const guint taken = MIN (count, queue->chunk_size - chunk->kinds->len);

      g_array_append_vals (chunk->grids, grids, taken);
      add_entries (queue, ENTRY_GRID, taken);
      grids += taken;
      count -= taken;
    }
}

void
nf_solve_queue_add_puzzle (NfSolveQueue *queue, const NfPuzzle *puzzle)
{
  NfPosition position;

  if (puzzle == NULL)
    add_entries (queue, ENTRY_INVALID, 1);
  else if (!puzzle->has_marks)
    nf_solve_queue_add_grids (queue, &puzzle->clues, 1);
  else
    {
      nf_position_init (&position, puzzle);
      g_array_append_val (filling_chunk (queue)->positions, position);
      add_entries (queue, ENTRY_POSITION, 1);
    }
}

gboolean
nf_solve_queue_flush (NfSolveQueue *queue)
{
  /* Solved here, so that a short input starts no thread. */
  if (filling_chunk (queue)->kinds->len > 0)
    submit (queue, FALSE);
  while (queue->n_printed < queue->n_submitted)
    print_oldest (queue);
  return queue->all_unique;
}

NfSolveQueue *
nf_solve_queue_new (guint n_threads)
{
  NfSolveQueue *queue = g_new0 (NfSolveQueue, 1);

  n_threads = MIN (n_threads, MAX_THREADS);
  if (n_threads > 1)
    queue->pool = g_thread_pool_new (solve_chunk, queue, n_threads, FALSE, NULL);
  g_mutex_init (&queue->lock);
  g_cond_init (&queue->solved);
  queue->n_chunks = n_threads > 1 ? CHUNKS_PER_THREAD * n_threads : 1;
  queue->chunks = g_new (Chunk, queue->n_chunks);
  for (guint i = 0; i < queue->n_chunks; i++)
    queue->chunks[i] = (Chunk){
      .kinds = g_byte_array_new (),
      .grids = g_array_new (FALSE, FALSE, sizeof (NfGrid)),
      .positions = g_array_new (FALSE, FALSE, sizeof (NfPosition)),
      .results = g_array_new (FALSE, FALSE, sizeof (NfSolutions)),
      .text = g_string_new (NULL),
    };
  queue->chunk_size = MIN_CHUNK_SIZE;
  queue->all_unique = TRUE;
  return queue;
}

void
nf_solve_queue_free (NfSolveQueue *queue)
{
  if (queue->pool != NULL)
    g_thread_pool_free (queue->pool, FALSE, TRUE);
  for (guint i = 0; i < queue->n_chunks; i++)
    {
      g_byte_array_unref (queue->chunks[i].kinds);
      g_array_unref (queue->chunks[i].grids);
      g_array_unref (queue->chunks[i].positions);
      g_array_unref (queue->chunks[i].results);
      g_string_free (queue->chunks[i].text, TRUE);
    }
  g_free (queue->chunks);
  g_cond_clear (&queue->solved);
  g_mutex_clear (&queue->lock);
  g_free (queue);
}
