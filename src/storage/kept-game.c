#include "storage/kept-game.h"

#include "storage/history-text.h"

#define GROUP "Game"

enum
{
  /* Version 1 is the same without "Opened", new starts of the clock, the notes' memory, and the
   * records for a review. */
  FORMAT_VERSION = 2
};

NfKeptGame *
nf_kept_game_copy (const NfKeptGame *game)
{
  NfKeptGame *copy = g_memdup2 (game, sizeof *game);

  copy->id = g_strdup (game->id);
  copy->title = g_strdup (game->title);
  copy->history = nf_history_copy (game->history);
  return copy;
}

void
nf_kept_game_free (NfKeptGame *game)
{
  if (game == NULL)
    return;
  g_free (game->id);
  g_free (game->title);
  g_clear_pointer (&game->history, nf_history_free);
  g_free (game);
}

char *
nf_kept_games_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "ninefold", "games", NULL);
}

static void
write_records (GKeyFile *keys, const NfHistory *history)
{
  const guint count = nf_history_count_states (history);
  g_autoptr (GArray) times = g_array_sized_new (FALSE, FALSE, sizeof (int), count);
  g_autoptr (GArray) help = g_array_new (FALSE, FALSE, sizeof (int));
  g_auto (GStrv) undone = nf_history_undone_to_strings (history);

  for (guint i = 0; i < count; i++)
    {
      g_array_append_vals (times, &(int){ nf_history_get_time (history, i) }, 1);
      if (nf_history_get_help (history, i) != NF_HELP_NONE)
        g_array_append_vals (help, (int[]){ (int) i, (int) nf_history_get_help (history, i) }, 2);
    }
  g_key_file_set_integer_list (keys, GROUP, "Times", (int *) times->data, count);
  if (help->len > 0)
    g_key_file_set_integer_list (keys, GROUP, "Help", (int *) help->data, help->len);
  if (undone[0] != NULL)
    g_key_file_set_string_list (keys, GROUP, "Undone", (const char *const *) undone,
                                g_strv_length (undone));
}

static void
write_unsure (GKeyFile *keys, NfCellSet unsure)
{
  int cells[NF_CELLS];
  gsize count = 0;

  NF_FOR_EACH_CELL (cell, unsure)
    cells[count++] = cell;
  if (count > 0)
    g_key_file_set_integer_list (keys, GROUP, "Unsure", cells, count);
}

GBytes *
nf_kept_game_serialize (const NfKeptGame *game)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *valid_title = g_utf8_make_valid (game->title, -1);
  g_autofree char *opened = nf_state_to_string (&(NfGameState){ .game = game->opened });
  g_auto (GStrv) states = nf_history_to_strings (game->history);
  const guint count = nf_history_count_states (game->history);
  gsize length = 0;

  g_key_file_set_integer (keys, GROUP, "Version", FORMAT_VERSION);
  g_key_file_set_string (keys, GROUP, "Title", valid_title);
  g_key_file_set_int64 (keys, GROUP, "Seconds", game->seconds);
  g_key_file_set_int64 (keys, GROUP, "Played", game->played);
  if (!g_str_equal (opened, states[0]))
    g_key_file_set_string (keys, GROUP, "Opened", opened);
  g_key_file_set_integer (keys, GROUP, "Current", nf_history_get_index (game->history));
  g_key_file_set_string_list (keys, GROUP, "States", (const char *const *) states, count);
  write_records (keys, game->history);
  write_unsure (keys, game->unsure);
  /* Last, so that a file that was cut short shows it. */
  g_key_file_set_integer (keys, GROUP, "Count", count);

  char *text = g_key_file_to_data (keys, &length, NULL);

  return g_bytes_new_take (text, length);
}

/* -1 where there is no such number. */
static gint64
get_number (GKeyFile *keys, const char *key)
{
  g_autoptr (GError) error = NULL;
  const gint64 number = g_key_file_get_int64 (keys, GROUP, key, &error);

  return error == NULL ? number : -1;
}

/* (transfer full): without any keys where @contents are damaged. */
static GKeyFile *
parse (GBytes *contents)
{
  GKeyFile *keys = g_key_file_new ();

  if (contents != NULL && g_bytes_get_size (contents) > 0
      && !g_key_file_load_from_bytes (keys, contents, G_KEY_FILE_NONE, NULL))
    g_key_file_remove_group (keys, GROUP, NULL);
  return keys;
}

gint64
nf_kept_game_read_played (GBytes *contents)
{
  g_autoptr (GKeyFile) keys = parse (contents);

  return get_number (keys, "Played");
}

/* Returns all the help that was taken, and gives it to @history (nullable). */
static NfHelp
read_help (GKeyFile *keys, NfHistory *history)
{
  gsize length = 0;
  g_autofree int *pairs = g_key_file_get_integer_list (keys, GROUP, "Help", &length, NULL);
  NfHelp all = g_key_file_has_key (keys, GROUP, "Times", NULL) ? NF_HELP_NONE : NF_HELP_UNKNOWN;

  if (history != NULL)
    nf_history_add_help (history, 0, all);
  for (gsize i = 0; pairs != NULL && i + 1 < length; i += 2)
    {
      all |= pairs[i + 1] & NF_HELP_STORED;
      if (history != NULL && (guint) pairs[i] < nf_history_count_states (history))
        nf_history_add_help (history, pairs[i], pairs[i + 1] & NF_HELP_STORED);
    }
  return all;
}

/* A damaged record is left out, since the game is whole without it. */
static void
read_records (GKeyFile *keys, NfHistory *history)
{
  gsize length = 0;
  g_autofree int *times = g_key_file_get_integer_list (keys, GROUP, "Times", &length, NULL);
  g_auto (GStrv) undone = g_key_file_get_string_list (keys, GROUP, "Undone", NULL, NULL);

  for (guint i = 0; i < nf_history_count_states (history); i++)
    nf_history_set_time (history, i,
                         times != NULL && i < length ? MAX (times[i], NF_NO_TIME) : NF_NO_TIME);
  for (guint i = 0; undone != NULL && undone[i] != NULL; i++)
    nf_history_read_undone (history, undone[i]);
  read_help (keys, history);
}

static NfCellSet
read_unsure (GKeyFile *keys)
{
  gsize count = 0;
  g_autofree int *cells = g_key_file_get_integer_list (keys, GROUP, "Unsure", &count, NULL);
  NfCellSet unsure = NF_NO_CELLS;

  for (gsize i = 0; cells != NULL && i < count; i++)
    if (cells[i] >= 0 && cells[i] < NF_CELLS)
      nf_cells_add (&unsure, cells[i]);
  return unsure;
}

/* A game's file, read through once. */
typedef struct
{
  NfKeptGame *game; /* without its history */
  GStrv states;
  guint current;
  gint64 version;
  GKeyFile *keys;
} Scan;

static void
scan_clear (Scan *scan)
{
  g_clear_pointer (&scan->game, nf_kept_game_free);
  g_clear_pointer (&scan->states, g_strfreev);
  g_clear_pointer (&scan->keys, g_key_file_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scan, scan_clear)

static gboolean
walk_states (Scan *scan, const char *opened, const NfPuzzle *wanted)
{
  NfGameState state = { 0 };

  if (!nf_state_read_changes (&state, opened))
    return FALSE;
  scan->game->opened = state.game;

  gboolean is_wanted = wanted == NULL || nf_puzzle_equal (wanted, &state.game.puzzle);

  state = (NfGameState){ 0 };
  for (guint i = 0; scan->states[i] != NULL; i++)
    {
      if (!nf_state_read_changes (&state, scan->states[i]))
        return FALSE;
      is_wanted = is_wanted || nf_puzzle_equal (wanted, &state.game.puzzle);
      if (i == scan->current)
        scan->game->state = state;
    }
  scan->game->help =
      read_help (scan->keys, NULL) | nf_help_implied (&scan->game->opened, &scan->game->state);
  return is_wanted;
}

/* FALSE where @contents are missing, damaged or newer, or never had @wanted (nullable). */
static gboolean
scan_contents (Scan *scan, GBytes *contents, const NfPuzzle *wanted)
{
  GKeyFile *keys = parse (contents);
  g_autofree char *opened = g_key_file_get_string (keys, GROUP, "Opened", NULL);
  const gint64 version = get_number (keys, "Version");
  const gint64 count = get_number (keys, "Count");
  const gint64 current = get_number (keys, "Current");
  NfKeptGame *game = g_new0 (NfKeptGame, 1);

  game->title = g_key_file_get_string (keys, GROUP, "Title", NULL);
  game->seconds = get_number (keys, "Seconds");
  game->played = get_number (keys, "Played");
  game->unsure = read_unsure (keys);
  *scan = (Scan){ .game = game,
                  .states = g_key_file_get_string_list (keys, GROUP, "States", NULL, NULL),
                  .current = current,
                  .version = version,
                  .keys = keys };

  return version >= 1 && version <= FORMAT_VERSION && game->title != NULL && game->seconds >= 0
         && game->played >= 0 && scan->states != NULL && g_strv_length (scan->states) == count
         && current >= 0 && current < count
         && walk_states (scan, opened != NULL ? opened : scan->states[0], wanted);
}

/* (transfer full) (nullable) */
static GBytes *
load_contents (const char *id)
{
  g_autofree char *folder = nf_kept_games_folder ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, id, NF_KEPT_GAME_FILE, NULL);

  return g_uuid_string_is_valid (id) ? g_file_load_bytes (file, NULL, NULL, NULL) : NULL;
}

NfKeptGame *
nf_kept_game_read (GBytes *contents)
{
  g_auto (Scan) scan = { 0 };

  if (!scan_contents (&scan, contents, NULL))
    return NULL;
  scan.game->history = nf_history_from_strings (scan.states, scan.current, scan.version == 1);
  if (scan.game->history == NULL)
    return NULL;
  read_records (scan.keys, scan.game->history);
  scan.game->state = *nf_history_get_current (scan.game->history);
  return g_steal_pointer (&scan.game);
}

NfKeptGame *
nf_kept_game_load (const char *id)
{
  g_autoptr (GBytes) contents = load_contents (id);
  NfKeptGame *game = nf_kept_game_read (contents);

  if (game != NULL)
    game->id = g_strdup (id);
  return game;
}

/* A game, and enough of its history to tell whether another is a copy of its beginning. */
typedef struct
{
  NfKeptGame *game;
  GArray *digests; /* of guint64: for each state, a hash of the history up to there */
  guint current;
} Listed;

static void
listed_clear (gpointer data)
{
  Listed *listed = data;

  nf_kept_game_free (listed->game);
  g_array_unref (listed->digests);
}

/* FNV-1a, as GLib's own hashes have only 32 bits or cannot be read half-way. */
static GArray *
digest_states (GStrv states)
{
  GArray *digests = g_array_sized_new (FALSE, FALSE, sizeof (guint64), g_strv_length (states));
  guint64 digest = 0xcbf29ce484222325;

  for (GStrv state = states; *state != NULL; state++)
    {
      const char *next = *state;

      do
        digest = (digest ^ (guchar) *next) * 0x100000001b3;
      while (*next++ != '\0');
      g_array_append_val (digests, digest);
    }
  return digests;
}

static int
latest_first (gconstpointer a, gconstpointer b)
{
  const gint64 first = ((const Listed *) a)->game->played;
  const gint64 second = ((const Listed *) b)->game->played;

  return (first < second) - (first > second);
}

/* (transfer full): of Listed, the latest first. With @wanted, only those that have had it. */
static GArray *
scan_all (const NfPuzzle *wanted, GCancellable *cancellable)
{
  g_autofree char *folder = nf_kept_games_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Listed));
  const char *id;

  g_array_set_clear_func (all, listed_clear);
  while (entries != NULL && !g_cancellable_is_cancelled (cancellable)
         && (id = g_dir_read_name (entries)) != NULL)
    {
      g_autoptr (GBytes) contents = load_contents (id);
      g_auto (Scan) scan = { 0 };

      if (!scan_contents (&scan, contents, wanted))
        continue;
      scan.game->id = g_strdup (id);
      g_array_append_vals (
          all, &(Listed){ g_steal_pointer (&scan.game), digest_states (scan.states), scan.current },
          1);
    }
  g_array_sort (all, latest_first);
  return all;
}

NfKeptGame *
nf_kept_game_find (const NfPuzzle *puzzle, GCancellable *cancellable)
{
  g_autoptr (GArray) found = scan_all (puzzle, cancellable);

  return found->len > 0 ? nf_kept_game_load (g_array_index (found, Listed, 0).game->id) : NULL;
}

static guint64 *
get_digest (const Listed *listed, guint state)
{
  return &g_array_index (listed->digests, guint64, state);
}

/* Whether the finished game at @index only repeats an earlier one: it was written again, or its
 * last move was undone and made again. Playing the puzzle anew is a game of its own, even move for
 * move. */
static gboolean
repeats_finish (const GArray *all, guint index, GHashTable *first_finishes)
{
  const Listed *listed = &g_array_index (all, Listed, index);
  const Listed *earlier = index + 1 < all->len ? listed + 1 : NULL;
  const guint64 *finish = get_digest (listed, listed->current);

  if ((listed->game->help & NF_HELP_SECOND_TRY) != 0)
    return g_hash_table_lookup (first_finishes, finish) != listed;
  return earlier != NULL && earlier->game->played == listed->game->played
         && *get_digest (earlier, earlier->current) == *finish;
}

/* (transfer full): either the games that are only @copies, or all the others. An unfinished game is
 * a copy where its moves are all in a later one, as when two windows had it and one played on. */
static GPtrArray *
list_games (gboolean copies, GCancellable *cancellable)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_kept_game_free);
  g_autoptr (GArray) all = scan_all (NULL, cancellable);
  g_autoptr (GHashTable) ends = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) passed = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) first_finishes = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < all->len; i++)
    {
      Listed *listed = &g_array_index (all, Listed, i);

      if (nf_game_is_finished (&listed->game->state.game))
        g_hash_table_insert (first_finishes, get_digest (listed, listed->current), listed);
      g_hash_table_add (ends, get_digest (listed, listed->digests->len - 1));
    }
  for (guint i = 0; i < all->len; i++)
    {
      Listed *listed = &g_array_index (all, Listed, i);
      const gboolean is_copy =
          nf_game_is_finished (&listed->game->state.game)
              ? repeats_finish (all, i, first_finishes)
              : g_hash_table_contains (passed, get_digest (listed, listed->digests->len - 1));

      for (guint state = 0; !is_copy && state < listed->digests->len; state++)
        if (g_hash_table_contains (ends, get_digest (listed, state)))
          g_hash_table_add (passed, get_digest (listed, state));
      if (is_copy == copies)
        g_ptr_array_add (games, g_steal_pointer (&listed->game));
    }
  return games;
}

GPtrArray *
nf_kept_games_list (GCancellable *cancellable)
{
  return list_games (FALSE, cancellable);
}

void
nf_kept_games_tidy (GCancellable *cancellable)
{
  g_autofree char *folder = nf_kept_games_folder ();

  nf_owned_files_tidy (folder, NF_KEPT_GAME_FILE);

  g_autoptr (GPtrArray) copies = list_games (TRUE, cancellable);

  for (guint i = 0; i < copies->len; i++)
    {
      const NfKeptGame *copy = copies->pdata[i];
      g_autoptr (NfOwnedFile) file = nf_owned_file_new (folder, NF_KEPT_GAME_FILE);

      if (nf_kept_game_claim (file, copy->id, copy->played))
        nf_owned_file_write (file, NULL, NULL);
    }
}

gboolean
nf_kept_game_claim (NfOwnedFile *file, const char *id, gint64 played)
{
  if (!nf_owned_file_claim (file, id, NULL))
    return FALSE;

  g_autoptr (NfKeptGame) game = nf_kept_game_load (id);

  if (game != NULL && game->played == played)
    return TRUE;
  nf_owned_file_let_go (file);
  return FALSE;
}

gboolean
nf_kept_game_remove (const char *id, GError **error)
{
  g_autofree char *folder = nf_kept_games_folder ();
  g_autoptr (NfOwnedFile) file = nf_owned_file_new (folder, NF_KEPT_GAME_FILE);

  /* Or a copy that this game hides would take its place. */
  nf_kept_games_tidy (NULL);

  g_autoptr (NfKeptGame) game = nf_kept_game_load (id);

  return game == NULL
         || (nf_owned_file_claim (file, id, error) && nf_owned_file_write (file, NULL, error));
}
