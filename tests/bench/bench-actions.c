/* The longest that each action holds the UI thread. Every action of the window and the application
 * is timed in every scene where it is enabled, and so is every menu. Globs in $NINEFOLD_SCENES
 * and $NINEFOLD_ACTIONS choose fewer, and the second has the quick ones listed too. */
#include "app/widgets/widgets.h"
#include "bench/holds.h"
#include "logic/samples.h"
#include "picture/drawn.h"
#include "storage/kept-game.h"
#include "support/puzzles.h"
#include "window/harness.h"

#include <stdio.h>
#include <unistd.h>

#define GAMES ".local/state/ninefold/games"
#define LONG_GAME_ID "00000000-0000-4000-8000-000000000000"
#define CONTINUE_LONG_GAME ("win.continue-game::" LONG_GAME_ID)
#define PUZZLE_OPEN                                                                                \
  ".........98.....6..6.9.1.3.....87.5.47.1..39.6..4...2...586.1.....7.............."
#define PHOTO_ENTRIES                                                                              \
  "..42.7..1........................................................................"

enum
{
  AIM_MS = 50,
  LISTED_FROM_MS = 30,
  RECORDS = 1000000,
  KEPT_GAMES = 3000,
  LONG_GAME = 2000
};

/* Each action that takes a parameter needs at least one. */
static const char *const with_parameters[] = {
  "app.practise::x-wing",
  "win.apply-fix(0)",
  "win.ask-to-watch-strategy::backtracking",
  "win.change-speed(1)",
  "win.choose-strategy::backtracking",
  "win.choose-strategy::logic",
  "win.colour(1)",
  CONTINUE_LONG_GAME,
  "win.enter(4)",
  "win.export::game",
  "win.export::png",
  "win.export::solution",
  "win.export::walkthrough",
  "win.extend-selection((0, 1))",
  "win.flip(1)",
  "win.generate::hard",
  "win.guide::nested-forcing-net",
  "win.guide::x-wing",
  "win.insert-cell::grid",
  "win.mode::compare",
  "win.mode::edit",
  "win.mode::explain",
  "win.mode::play",
  "win.move-cursor((0, 1))",
  "win.open-example(uint32 4)",
  "win.open-record(uint32 900000)",
  "win.open-uri::file:///missing.csv",
  "win.pass-over((0, 1))",
  "win.pick-digit(4)",
  "win.point-at(40)",
  "win.practise::x-wing",
  "win.press-digit(4)",
  "win.remove-cell::grid",
  "win.seek(uint64 80000000)",
  "win.show-page::code",
  "win.show-page::search",
  "win.show-page::steps",
  "win.speed(uint32 1000000)",
  "win.toggle-note(4)",
  "win.visit-doubt(1)",
  "win.watch-strategy::backtracking",
};

typedef struct
{
  const char *name;
  /* Writes its files, and returns the one to open, or NULL. */
  const char *(*prepare) (void);
  /* What leads to it: actions, and buttons to click. An action after "&" is not waited for. */
  const char *steps[8];
  /* (nullable): the last step is taken again until this text is on show. */
  const char *goal;
} Scene;

typedef struct
{
  char *what;
  const char *scene;
  Hold hold;
} Timing;

static const Scene *scene;
static GArray *timings; /* the worst of each action, menu and button */

/* Timing */

static Timing *
find_timing (const char *what)
{
  for (guint i = 0; i < timings->len; i++)
    if (g_str_equal (g_array_index (timings, Timing, i).what, what))
      return &g_array_index (timings, Timing, i);
  return NULL;
}

/* Ends what hold_begin() began. Returns whether the program came to rest. */
static gboolean
record (const char *what)
{
  const Hold hold = hold_finish ();
  Timing *worst = find_timing (what);

  if (worst == NULL)
    g_array_append_vals (timings, &(Timing){ g_strdup (what), scene->name, hold }, 1);
  else if (hold.work > worst->hold.work)
    *worst = (Timing){ worst->what, scene->name, hold };
  return hold.settled;
}

/* An action may belong to a view, rather than to the window. */
static gboolean
activate_within (GtkWidget *widget, const char *action)
{
  if (nf_widget_activate_detailed (widget, action))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && activate_within (child, action))
      return TRUE;
  return FALSE;
}

static gboolean
time_action (const char *action)
{
  GtkWidget *window = GTK_WIDGET (get_front_window ());

  hold_begin ();
  assert_true (activate_within (window, action));
  if (!record (action))
    return FALSE;
  if (!has_chooser ("*"))
    return TRUE;
  write_puzzle ("chosen.csv", PUZZLE_EASY);
  hold_begin ();
  choose_file ("*", "chosen.csv");
  return record (action);
}

/* Without the pointer, and so without the harness's own searching, which takes time. */
static void
time_click (const char *name)
{
  WAIT_FOR_THIS (name, find (BUTTON, name) != NULL || find (ROW, name) != NULL);

  GtkWidget *widget = find (BUTTON, name) != NULL ? find (BUTTON, name) : find (ROW, name);

  hold_begin ();
  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else
    gtk_widget_activate (widget);
  record (name);
}

static void
time_step (const char *step)
{
  if (step[0] == '&')
    {
      activate (step + 1);
      return;
    }
  if (g_str_has_prefix (step, "win.") || g_str_has_prefix (step, "app."))
    WAIT_FOR_THIS (step, is_enabled (step));
  if (strchr (step, '.') != NULL)
    time_action (step);
  else
    time_click (step);
}

static void
time_menus (GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget) && gtk_widget_get_mapped (widget))
    {
      g_autofree char *name = get_name (widget);
      g_autofree char *what = g_strconcat ("Menu: ", name, NULL);

      hold_begin ();
      gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
      record (what);
      gtk_menu_button_popdown (GTK_MENU_BUTTON (widget));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    time_menus (child);
}

/* Going through the actions */

static void
list_group (GPtrArray *actions, const char *prefix, GActionGroup *group)
{
  g_auto (GStrv) names = g_action_group_list_actions (group);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *action = g_strconcat (prefix, *name, NULL);
      const guint before = actions->len;

      if (g_action_group_get_action_parameter_type (group, *name) == NULL)
        g_ptr_array_add (actions, g_strdup (action));
      for (gsize i = 0; i < G_N_ELEMENTS (with_parameters); i++)
        if (g_str_has_prefix (with_parameters[i], action)
            && strcspn (with_parameters[i], ":(") == strlen (action))
          g_ptr_array_add (actions, g_strdup (with_parameters[i]));
      if (actions->len == before)
        fail_msg ("%s needs a parameter to be timed with", action);
    }
}

static GPtrArray *
list_actions (void)
{
  GPtrArray *actions = g_ptr_array_new_with_free_func (g_free);

  list_group (actions, "app.", G_ACTION_GROUP (g_application_get_default ()));
  list_group (actions, "win.", G_ACTION_GROUP (get_front_window ()));
  return actions;
}

static gboolean
is_chosen (const char *action)
{
  const char *pattern = g_getenv ("NINEFOLD_ACTIONS");

  return pattern == NULL || g_pattern_match_simple (pattern, action);
}

/* In a new window, so that each view is shown for the first time. */
static void
enter (const Scene *next)
{
  scene = next;
  start_afresh ();
  launch (scene->prepare != NULL ? scene->prepare () : NULL, NULL);
  /* The window itself is the business of the benchmark "startup". */
  settle ();
  hold_begin ();
  record ("Opening");
  for (const char *const *step = scene->steps; *step != NULL; step++)
    do
      time_step (*step);
    while (step[1] == NULL && scene->goal != NULL && find (LABEL, scene->goal) == NULL);
}

/* The scene is entered again after each action that has changed what is on show. */
static void
time_everything_in (const Scene *chosen)
{
  enter (chosen);
  time_menus (GTK_WIDGET (get_front_window ()));

  g_autoptr (GPtrArray) actions = list_actions ();

  for (guint i = 0; i < actions->len; i++)
    if (is_chosen (actions->pdata[i]) && is_enabled (actions->pdata[i]))
      {
        g_autofree char *before = describe_windows ();
        const gboolean settled = time_action (actions->pdata[i]);
        g_autofree char *after = describe_windows ();

        if (!settled || !g_str_equal (before, after))
          enter (chosen);
      }
}

/* Inputs */

static const char *
write_input (const char *line)
{
  write_puzzle ("puzzle.csv", line);
  return "puzzle.csv";
}

static const char *
write_easy (void)
{
  return write_input (PUZZLE_EASY);
}

static const char *
write_slip (void)
{
  return write_input (PUZZLE_SLIP);
}

static const char *
write_open (void)
{
  return write_input (PUZZLE_OPEN);
}

static const char *
write_hardest (void)
{
  g_autofree char *path = corpus_path ("puzzles/hardest_1106.txt");

  return path != NULL ? g_intern_string (path) : write_input (PUZZLE_NESTED_NET);
}

static const char *
write_long_search (void)
{
  return write_input (PUZZLE_LONG_SEARCH);
}

/* Large inputs lie outside the home folder, which is emptied, so that they are written once. */
static const char *
get_lasting_path (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), name, NULL);

  return g_intern_string (path);
}

static const char *
write_collection (void)
{
  const char *path = get_lasting_path ("collection.txt");
  g_autoptr (GString) lines = g_string_new (NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return path;
  for (int i = 0; i < RECORDS; i++)
    g_string_append (lines, i % 2 == 0 ? PUZZLE_EASY "\n" : PUZZLE_XY_WING "\n");
  write_file (path, lines->str);
  return path;
}

/* Notes, and a wrong digit early on. With a @solution, that is mended and the rest filled in. */
static void
write_game (const char *folder, const char *id, const NfPuzzle *puzzle, guint moves,
            const char *solution)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (moves);
  g_autoptr (NfHistory) history = nf_history_new (&(NfGameState){ .game.puzzle = *puzzle });
  g_autofree char *path = g_build_filename (folder, id, NF_KEPT_GAME_FILE, NULL);
  char title[] = "Sudoku";

  play_move (history, &(NfMove){ .kind = NF_MOVE_ENTER, .cell = 2, .digit = 8 });
  while (nf_history_get_index (history) < moves)
    play_move (history, &(NfMove){ .kind = NF_MOVE_TOGGLE_NOTE,
                                   .cell = g_rand_int_range (rand, 0, NF_CELLS),
                                   .digit = g_rand_int_range (rand, 1, NF_SIDE + 1) });
  for (int cell = 0; solution != NULL && cell < NF_CELLS; cell++)
    play_move (history,
               &(NfMove){ .kind = NF_MOVE_ENTER, .cell = cell, .digit = solution[cell] - '0' });
  for (guint move = 1; move <= nf_history_get_index (history); move++)
    nf_history_set_time (history, move, 4 * (int) move);

  g_autoptr (GBytes) contents = nf_kept_game_serialize (&(NfKeptGame){
      .title = title, .played = g_get_real_time (), .opened.puzzle = *puzzle, .history = history });
  g_autofree char *text =
      g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));

  write_file (path, text);
}

static const char *
write_long_game (void)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_OPEN);

  write_game (GAMES, LONG_GAME_ID, &puzzle, LONG_GAME, NULL);
  return NULL;
}

static const char *
write_finished_game (void)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);

  write_game (GAMES, LONG_GAME_ID, &puzzle, LONG_GAME, SOLUTION_EASY);
  return NULL;
}

static const char *
write_many_games (void)
{
  const char *folder = get_lasting_path ("games");
  const gboolean written = g_file_test (folder, G_FILE_TEST_EXISTS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < KEPT_GAMES && !written; i++)
    {
      g_autofree char *id = g_uuid_string_random ();
      NfPuzzle puzzle = { .clues = random_full_grid (rand) };

      for (int blank = 0; blank < NF_CELLS; blank++)
        puzzle.clues.digits[g_rand_int_range (rand, 0, NF_CELLS)] = 0;
      write_game (folder, id, &puzzle, 30, NULL);
    }
  assert_int_equal (g_mkdir_with_parents (".local/state/ninefold", 0700), 0);
  assert_int_equal (symlink (folder, GAMES), 0);
  return NULL;
}

/* Of 12 megapixels, and with wrong digits written in, so that there is something to doubt. */
static const char *
write_photo (void)
{
  const char *path = get_lasting_path ("photo.jpg");

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return path;

  g_autoptr (NfPicture) photo = draw_picture (&(Drawing){ .clues = PUZZLE_EASY,
                                                          .entries = PHOTO_ENTRIES,
                                                          .has_handwriting = TRUE,
                                                          .cell = 280,
                                                          .is_photo = TRUE });
  g_autoptr (GBytes) jpeg = encode_picture (photo, "jpeg");

  assert_true (g_file_set_contents (path, g_bytes_get_data (jpeg, NULL),
                                    (gssize) g_bytes_get_size (jpeg), NULL));
  return path;
}

static const char *
write_marks (void)
{
  g_autoptr (GString) marks = g_string_new (NULL);

  for (int cell = 0; cell < NF_CELLS; cell++)
    g_string_append_printf (marks, "%s%c", cell == 0 ? "12" : "123456789",
                            cell % NF_SIDE == NF_SIDE - 1 ? '\n' : ' ');
  write_file ("marks.txt", marks->str);
  return "marks.txt";
}

/* Scenes */

static const Scene scenes[] = {
  { .name = "empty grid" },
  { .name = "easy puzzle", .prepare = write_easy },
  { .name = "easy game",
    .prepare = write_easy,
    .steps = { "win.mode::play", "win.fill-notes", "win.hint" } },
  { .name = "easy run",
    .prepare = write_easy,
    .steps = { "win.solve", "win.first-step", "win.other-deductions" } },
  { .name = "exercise", .steps = { "win.practise::x-wing" } },
  { .name = "huge collection",
    .prepare = write_collection,
    .steps = { "win.next-puzzle", "win.mode::compare" } },
  { .name = "long game",
    .prepare = write_long_game,
    .steps = { CONTINUE_LONG_GAME, "win.check", "win.check" } },
  { .name = "long review",
    .prepare = write_finished_game,
    .steps = { CONTINUE_LONG_GAME, "win.review" } },
  { .name = "hardest run",
    .prepare = write_hardest,
    .steps = { "win.solve", "win.first-step", "win.next-non-single" },
    .goal = "Nested Forcing Net" },
  { .name = "long search",
    .prepare = write_long_search,
    .steps = { "win.choose-strategy::backtracking", "win.solve", "win.seek(uint64 60000000)",
               "win.show-page::search" } },
  { .name = "photo", .prepare = write_photo },
};

/* Of these, only the steps are timed: the other actions would do there what they do above. */
static const Scene paths[] = {
  { .name = "slip",
    .prepare = write_slip,
    .steps = { "win.apply-fix(0)", "win.undo", "win.redo" } },
  { .name = "several solutions",
    .prepare = write_open,
    .steps = { "win.flip(1)", "win.toggle-solutions" } },
  { .name = "given marks", .prepare = write_marks, .steps = { "win.discard-marks" } },
  { .name = "many games", .prepare = write_many_games, .steps = { "win.all-games" } },
  { .name = "preferences", .steps = { "app.preferences", "Fish", "Chains*" } },
  { .name = "every lesson", .steps = { "win.help", "Next: *" }, .goal = "About Big Patterns" },
  { .name = "stopped search",
    .prepare = write_long_search,
    .steps = { "win.choose-strategy::backtracking", "&win.solve", "win.stop" } },
  { .name = "links",
    .steps = { "win.practise::xy-chain", "win.show-answer", "win.next-link", "win.whole-step" } },
  { .name = "plot",
    .prepare = write_long_search,
    .steps = { "win.choose-strategy::backtracking", "win.solve", "win.show-page::search",
               "plot.copy", "plot.export::png", "plot.export::svg" } },
  { .name = "tree",
    .prepare = write_long_search,
    .steps = { "win.choose-strategy::backtracking", "win.solve", "win.show-page::search",
               "picture.copy", "picture.export::png", "picture.export::svg" } },
  { .name = "chart",
    .prepare = write_easy,
    .steps = { "win.mode::compare", "chart.copy", "chart.export::png", "chart.export::svg" } },
  { .name = "ladder",
    .prepare = write_easy,
    .steps = { "win.mode::compare", "Add a Strategy", "The Ladder*" } },
  { .name = "whole collection",
    .prepare = write_collection,
    .steps = { "win.mode::compare", "Collection", "Compare All" } },
};

static int
compare_timings (gconstpointer a, gconstpointer b)
{
  const double first = ((const Timing *) a)->hold.work, second = ((const Timing *) b)->hold.work;

  return (first < second) - (first > second);
}

static void
print_timings (void)
{
  guint over = 0, over_with_pixels = 0;

  g_array_sort (timings, compare_timings);
  printf ("%-44s %-18s %6s %12s\n", "Longest hold of the UI thread", "Worst in", "ms",
          "with pixels");
  for (guint i = 0; i < timings->len; i++)
    {
      const Timing *timing = &g_array_index (timings, Timing, i);

      over += timing->hold.work > AIM_MS;
      over_with_pixels += timing->hold.with_pixels > AIM_MS;
      if (timing->hold.with_pixels >= LISTED_FROM_MS || g_getenv ("NINEFOLD_ACTIONS") != NULL)
        printf ("%-44s %-18s %6.0f %12.0f\n", timing->what, timing->scene, timing->hold.work,
                timing->hold.with_pixels);
    }
  printf ("Of %u, %u are over %d ms, and %u with pixels.\n", timings->len, over, AIM_MS,
          over_with_pixels);
}

static gboolean
is_wanted (const Scene *candidate)
{
  const char *pattern = g_getenv ("NINEFOLD_SCENES");

  return pattern == NULL || g_pattern_match_simple (pattern, candidate->name);
}

WINDOW_TEST (every_action)
{
  timings = g_array_new (FALSE, FALSE, sizeof (Timing));
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    if (is_wanted (&scenes[i]))
      time_everything_in (&scenes[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    if (is_wanted (&paths[i]))
      enter (&paths[i]);
  print_timings ();
  if (g_getenv ("NINEFOLD_SCENES") != NULL)
    return;

  enter (&scenes[0]);

  g_autoptr (GPtrArray) actions = list_actions ();
  g_autoptr (GString) missed = g_string_new (NULL);

  for (guint i = 0; i < actions->len; i++)
    if (is_chosen (actions->pdata[i]) && find_timing (actions->pdata[i]) == NULL)
      g_string_append_printf (missed, " %s", (const char *) actions->pdata[i]);
  if (missed->len > 0)
    fail_msg ("Enabled in no scene:%s", missed->str);
}
