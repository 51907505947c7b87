/* Finding things in the window, waiting for them, and clicking them. */
#include "ui/harness/program.h"

#include <string.h>

const Accessible *
find (const Program *program, AtspiRole role, const char *pattern)
{
  for (guint i = 0; i < program->tree->len; i++)
    if (accessible_matches (program->tree->pdata[i], role, pattern))
      return program->tree->pdata[i];
  return NULL;
}

guint
count (const Program *program, AtspiRole role, const char *pattern)
{
  guint found = 0;

  for (guint i = 0; i < program->tree->len; i++)
    found += accessible_matches (program->tree->pdata[i], role, pattern);
  return found;
}

gboolean
has_state (const Program *program, AtspiRole role, const char *pattern, AtspiStateType state)
{
  for (guint i = 0; i < program->tree->len; i++)
    if (accessible_matches (program->tree->pdata[i], role, pattern)
        && accessible_has_state (program->tree->pdata[i], state))
      return TRUE;
  return FALSE;
}

const Accessible *
wait_for (Program *program, AtspiRole role, const char *pattern)
{
  const gint64 began = g_get_monotonic_time ();

  for (;;)
    {
      program_look (program, began, pattern);

      const Accessible *found = find (program, role, pattern);

      if (found != NULL)
        return found;
    }
}

void
wait_for_text (Program *program, const char *pattern)
{
  wait_for (program, ROLE_ANY, pattern);
}

void
wait_until_gone (Program *program, AtspiRole role, const char *pattern)
{
  g_autofree char *awaited = g_strconcat ("the end of ", pattern, NULL);
  const gint64 began = g_get_monotonic_time ();

  do
    program_look (program, began, awaited);
  while (program->tree->len == 0 || find (program, role, pattern) != NULL);
}

static gboolean
has_entry (const Program *program, const char *text)
{
  for (guint i = 0; i < program->tree->len; i++)
    if (accessible_matches (program->tree->pdata[i], ATSPI_ROLE_TEXT, "*"))
      {
        g_autofree char *found = reader_get_text (program->reader, program->tree->pdata[i]);

        if (g_str_equal (found, text))
          return TRUE;
      }
  return FALSE;
}

void
wait_for_entry (Program *program, const char *text)
{
  const gint64 began = g_get_monotonic_time ();

  do
    program_look (program, began, text);
  while (!has_entry (program, text));
}

void
wait_for_focused_window (Program *program, const char *pattern)
{
  const gint64 began = g_get_monotonic_time ();

  for (;;)
    {
      g_autofree char *title = get_focused_title ();

      program_look (program, began, pattern);
      if (g_pattern_match_simple (pattern, title))
        return;
    }
}

void
wait_for_file (Program *program, const char *name, const char *contents)
{
  const gint64 began = g_get_monotonic_time ();

  for (;;)
    {
      g_autofree char *found = read_file (program, name);

      if (g_pattern_match_simple (contents, found))
        return;

      g_autofree char *awaited =
          g_strdup_printf ("%s to hold\n%s\nand not\n%s", name, contents, found);

      program_look (program, began, awaited);
    }
}

/* A window or a pop-up: something with a surface of its own. */
static gboolean
is_native (const Accessible *accessible)
{
  return accessible->parent->parent == NULL || accessible->role == ATSPI_ROLE_MENU
         || g_str_equal (accessible->name, "GtkPopover");
}

/* GTK tells places within the window only, and pop-ups as if they lay at their parent's corner. */
static gboolean
find_on_screen (Program *program, const Accessible *accessible, cairo_rectangle_int_t *place)
{
  const Accessible *native = accessible;
  cairo_rectangle_int_t contents, surface;

  while (!is_native (native))
    native = native->parent;
  if (!reader_get_extents (program->reader, accessible, place) || place->width == 0
      || !reader_get_extents (program->reader, native, &contents)
      || !find_surface (contents.width, contents.height, &surface))
    return FALSE;

  place->x += surface.x + (surface.width - contents.width) / 2 - contents.x;
  place->y += surface.y + (surface.height - contents.height) / 2 - contents.y;
  return TRUE;
}

/* The first match that a person could click: sensitive, laid out, and behind no dialog. */
static gboolean
find_clickable (Program *program, AtspiRole role, const char *pattern, cairo_rectangle_int_t *place)
{
  const Accessible *front = NULL;

  for (guint i = 0; i < program->tree->len; i++)
    if (front == NULL || accessible_has_state (program->tree->pdata[i], ATSPI_STATE_MODAL))
      front = program->tree->pdata[i];

  for (guint i = 0; i < program->tree->len; i++)
    {
      const Accessible *accessible = program->tree->pdata[i];

      if (accessible_matches (accessible, role, pattern) && accessible_is_inside (accessible, front)
          && accessible_has_state (accessible, ATSPI_STATE_SENSITIVE)
          && find_on_screen (program, accessible, place))
        return TRUE;
    }
  return FALSE;
}

cairo_rectangle_int_t
locate (Program *program, AtspiRole role, const char *pattern)
{
  const gint64 began = g_get_monotonic_time ();
  cairo_rectangle_int_t before = { 0 }, place;

  for (;;)
    {
      program_look (program, began, pattern);
      if (!find_clickable (program, role, pattern, &place))
        continue;
      if (memcmp (&place, &before, sizeof place) == 0)
        return place;
      before = place;
    }
}

void
click (Program *program, AtspiRole role, const char *pattern)
{
  park_mouse ();

  const cairo_rectangle_int_t place = locate (program, role, pattern);

  click_at (place.x + place.width / 2, place.y + place.height / 2);
}
