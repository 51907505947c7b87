#include "ui/harness/window.h"

#include <string.h>

#define MAIN_WINDOW "* – Ninefold"
/* A label that only the file chooser has. */
#define CHOOSER_LABEL "Other Locations"

char *
csv_from_line (const char *line)
{
  GString *csv = g_string_new (NULL);

  for (int cell = 0; cell < NF_CELLS; cell++)
    g_string_append_printf (csv, "%c%c", line[cell] == '.' ? '0' : line[cell],
                            cell % NF_SIDE == NF_SIDE - 1 ? '\n' : ',');
  return g_string_free (csv, FALSE);
}

void
write_puzzle (const Program *program, const char *name, const char *line)
{
  g_autofree char *csv = csv_from_line (line);

  write_file (program, name, csv);
}

void
wait_for_puzzle_file (Program *program, const char *name, const char *line)
{
  g_autofree char *csv = csv_from_line (line);

  wait_for_file (program, name, csv);
}

void
start_with_puzzle (Program *program, const char *line, const char *strategy)
{
  write_puzzle (program, "puzzle.csv", line);
  program_start (program, "puzzle.csv", strategy != NULL ? "--strategy" : NULL, strategy, NULL);
  WAIT_UNTIL (program, shows_board (program, line) && find (program, ROLE_ANY, "puzzle.csv"));
}

void
discard_until_board (Program *program, const char *line)
{
  WAIT_UNTIL (program, shows_board (program, line) || find (program, ROLE_ANY, "Save Changes?"));
  if (find (program, ROLE_ANY, "Save Changes?") != NULL)
    answer (program, "Save Changes?", "Discard");
  wait_for_board (program, line);
  wait_for_focused_window (program, MAIN_WINDOW);
}

void
paste_puzzle (Program *program, const char *line)
{
  set_clipboard (line);
  press ("ctrl+v");
  discard_until_board (program, line);
}

/* From a name such as "Row 1, column 2: clue 3" or "Row 1, column 3: blank, candidates 1 2". */
static char
get_digit (const Accessible *cell)
{
  const char *contents = strchr (cell->name, ':');
  const char *digit = strpbrk (contents, "123456789");

  return digit == NULL || g_str_has_prefix (contents, ": blank") ? '.' : *digit;
}

gboolean
shows_board (const Program *program, const char *pattern)
{
  char board[NF_CELLS + 1] = { 0 };
  int cells = 0;

  for (guint i = 0; i < program->tree->len; i++)
    if (accessible_matches (program->tree->pdata[i], ROLE_CELL, "Row ?, column ?: *"))
      {
        board[cells++ % NF_CELLS] = get_digit (program->tree->pdata[i]);
        if (cells % NF_CELLS == 0 && g_pattern_match_simple (pattern, board))
          return TRUE;
      }
  return FALSE;
}

void
wait_for_board (Program *program, const char *pattern)
{
  const gint64 began = g_get_monotonic_time ();

  do
    program_look (program, began, pattern);
  while (!shows_board (program, pattern));
}

void
wait_for_cursor (Program *program, int row, int column)
{
  g_autofree char *name = g_strdup_printf ("Row %d, column %d:*", row, column);

  WAIT_UNTIL (program, has_state (program, ROLE_CELL, name, ATSPI_STATE_FOCUSED));
}

/* One of the two numbers of "41 / 7,411". */
static gint64
read_position (const Program *program, gboolean second)
{
  const Accessible *label = find (program, ATSPI_ROLE_LABEL, "* / *");
  gint64 number = 0;

  if (label == NULL)
    return -1;
  for (const char *c = second ? strchr (label->name, '/') + 1 : label->name;
       *c != '\0' && *c != '/'; c++)
    if (g_ascii_isdigit (*c))
      number = number * 10 + g_ascii_digit_value (*c);
  return number;
}

gint64
get_step (const Program *program)
{
  return read_position (program, FALSE);
}

gint64
get_step_count (const Program *program)
{
  return read_position (program, TRUE);
}

void
wait_for_step (Program *program, gint64 step)
{
  g_autofree char *awaited = g_strdup_printf ("step %" G_GINT64_FORMAT, step);
  const gint64 began = g_get_monotonic_time ();

  do
    program_look (program, began, awaited);
  while (get_step (program) != step);
}

void
go_to_step (Program *program, const char *number)
{
  press ("ctrl+g");
  wait_for_text (program, "Go to a step from*");
  type_text (number);
  press ("Return");
  wait_until_gone (program, ROLE_ANY, "Go to a step from*");
}

void
click_button (Program *program, const char *label)
{
  /* GTK 4.8 puts a label with its mnemonic, "_Save", before the plain one. */
  g_autofree char *doubled = g_strconcat ("*_* ", label, NULL);

  WAIT_UNTIL (program, find (program, ROLE_BUTTON, label) || find (program, ROLE_BUTTON, doubled));
  click (program, ROLE_BUTTON, find (program, ROLE_BUTTON, doubled) ? doubled : label);
}

void
click_main_menu (Program *program, ...)
{
  va_list labels;

  click_button (program, "Main Menu");
  va_start (labels, program);
  for (const char *label; (label = va_arg (labels, const char *)) != NULL;)
    click (program, ROLE_ANY, label);
  va_end (labels);
  wait_until_gone (program, ATSPI_ROLE_MENU, "*");
}

void
click_strategy (Program *program, const char *name)
{
  click (program, ATSPI_ROLE_COMBO_BOX, "*");
  wait_for_text (program, "GtkPopover");
  click (program, ROLE_ROW, name);
  wait_until_gone (program, ROLE_ANY, "GtkPopover");
}

void
answer (Program *program, const char *heading, const char *button)
{
  wait_for_text (program, heading);
  click_button (program, button);
  wait_until_gone (program, ROLE_ANY, heading);
}

void
choose_file (Program *program, const char *title, const char *name, Means means)
{
  const gboolean opening = g_str_has_prefix (title, "Open");
  g_autofree char *path = home_path (program, name);

  program->used_file_chooser = TRUE;
  wait_for_focused_window (program, title);
  press (opening ? "ctrl+l" : "ctrl+a");
  type_text (path);
  wait_for_entry (program, path);
  locate (program, ROLE_BUTTON, opening ? "*Open" : "*Save");
  if (means == BY_MOUSE)
    click_button (program, opening ? "Open" : "Save");
  else
    press ("Return");
  wait_until_gone (program, ATSPI_ROLE_LABEL, CHOOSER_LABEL);
}

void
click_first_file (Program *program)
{
  const gint64 began = g_get_monotonic_time ();

  program->used_file_chooser = TRUE;
  wait_for_focused_window (program, "Open Puzzle");
  click (program, ATSPI_ROLE_LABEL, "Home");

  /* The files are no accessible objects, and come when the folder has been read. */
  const cairo_rectangle_int_t heading = locate (program, ATSPI_ROLE_LABEL, "Name");

  do
    {
      click_at (heading.x + heading.width, heading.y + heading.height * 2 + 4);
      program_look (program, began, "a file to be selected");
    }
  while (!has_state (program, ROLE_BUTTON, "*_Open*", ATSPI_STATE_SENSITIVE)
         && find (program, ATSPI_ROLE_LABEL, CHOOSER_LABEL) != NULL);
  /* Two of those clicks may have made a double click. */
  if (find (program, ATSPI_ROLE_LABEL, CHOOSER_LABEL) != NULL)
    click_button (program, "Open");
}
