#include "window/harness.h"

#include "ui/desktop.h"

#include <gdk/x11/gdkx.h>

static const char *const kind_names[] = {
  [ANY] = "widget",    [BUTTON] = "button", [CELL] = "cell",
  [ENTRY] = "entry",   [LABEL] = "label",   [ROW] = "row",
  [SLIDER] = "slider", [STATUS] = "status", [WINDOW] = "window",
};

/* Types come first, since the roles of GTK's own widgets differ between its versions. */
static Kind
get_kind (GtkWidget *widget)
{
  if (GTK_IS_WINDOW (widget))
    return WINDOW;
  if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget))
    return BUTTON;
  if (GTK_IS_TEXT (widget))
    return ENTRY;

  switch ((int) gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)))
    {
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO:
      return BUTTON;
    case GTK_ACCESSIBLE_ROLE_GRID_CELL:
      return CELL;
    case GTK_ACCESSIBLE_ROLE_LIST_ITEM:
    case GTK_ACCESSIBLE_ROLE_ROW:
      return ROW;
    case GTK_ACCESSIBLE_ROLE_SLIDER:
      return SLIDER;
    case GTK_ACCESSIBLE_ROLE_LOG:
    case GTK_ACCESSIBLE_ROLE_STATUS:
      return STATUS;
    default:
      return GTK_IS_LABEL (widget) ? LABEL : ANY;
    }
}

/* GTK has no getter, but a failed check gives the true value. */
static char *
get_accessible_label (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return NULL;
  return gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
}

static gboolean
is_on_show (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget)
         && !g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow");
}

static const char *
find_first_text (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && *text == '\0';
       child = gtk_widget_get_next_sibling (child))
    if (is_on_show (child) && !GTK_IS_NATIVE (child))
      text = find_first_text (child);
  return text;
}

char *
get_name (GtkWidget *widget)
{
  const Kind kind = get_kind (widget);

  if (kind == LABEL)
    return g_strdup (gtk_label_get_text (GTK_LABEL (widget)));
  if (kind == ENTRY)
    return g_strdup (gtk_editable_get_text (GTK_EDITABLE (widget)));
  if (kind == WINDOW && !ADW_IS_MESSAGE_DIALOG (widget))
    return g_strconcat ("", gtk_window_get_title (GTK_WINDOW (widget)), NULL);

  char *label = get_accessible_label (widget);

  if (label != NULL)
    return label;
  if (kind != ANY && *find_first_text (widget) != '\0')
    return g_strdup (find_first_text (widget));
  return g_strconcat ("", gtk_widget_get_tooltip_text (widget), NULL);
}

static void
collect (GtkWidget *widget, Kind kind, GPatternSpec *pattern, GPtrArray *found)
{
  if (!is_on_show (widget))
    return;
  if (kind == ANY || get_kind (widget) == kind)
    {
      g_autofree char *name = get_name (widget);

      if (g_pattern_spec_match_string (pattern, name))
        g_ptr_array_add (found, widget);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && kind != WINDOW;
       child = gtk_widget_get_next_sibling (child))
    collect (child, kind, pattern, found);
}

GPtrArray *
find_all (Kind kind, const char *pattern)
{
  g_autoptr (GPatternSpec) compiled = g_pattern_spec_new (pattern);
  GListModel *windows = gtk_window_get_toplevels ();
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      collect (window, kind, compiled, found);
    }
  return found;
}

GtkWidget *
find (Kind kind, const char *pattern)
{
  g_autoptr (GPtrArray) found = find_all (kind, pattern);

  return found->len > 0 ? found->pdata[0] : NULL;
}

guint
count (Kind kind, const char *pattern)
{
  g_autoptr (GPtrArray) found = find_all (kind, pattern);

  return found->len;
}

gboolean
is_selected (Kind kind, const char *pattern)
{
  g_autoptr (GPtrArray) found = find_all (kind, pattern);

  for (guint i = 0; i < found->len; i++)
    if (gtk_widget_get_state_flags (found->pdata[i])
        & (GTK_STATE_FLAG_SELECTED | GTK_STATE_FLAG_CHECKED))
      return TRUE;
  return FALSE;
}

GtkWindow *
get_front_window (void)
{
  return GTK_WINDOW (find (WINDOW, "*"));
}

char *
get_focused_name (void)
{
  GtkWidget *focus = gtk_window_get_focus (get_front_window ());

  return focus != NULL ? get_name (focus) : g_strdup ("");
}

char *
describe_windows (void)
{
  g_autoptr (GPtrArray) found = find_all (ANY, "?*");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    {
      GtkWidget *widget = found->pdata[i];
      g_autofree char *name = get_name (widget);

      g_string_append_printf (text, "%s%s “%s”%s%s\n", GTK_IS_WINDOW (widget) ? "" : "  ",
                              kind_names[get_kind (widget)], name,
                              gtk_widget_is_focus (widget) ? " focused" : "",
                              gtk_widget_is_sensitive (widget) ? "" : " insensitive");
    }
  return g_string_free (text, FALSE);
}

GtkWidget *
wait_for (Kind kind, const char *pattern)
{
  GtkWidget *found;

  WAIT_FOR_THIS (pattern, (found = find (kind, pattern)) != NULL);
  return found;
}

void
wait_for_text (const char *pattern)
{
  wait_for (ANY, pattern);
}

void
wait_for_no (Kind kind, const char *pattern)
{
  g_autofree char *description = g_strconcat ("the end of ", pattern, NULL);

  WAIT_FOR_THIS (description, find (kind, pattern) == NULL);
}

static gboolean
has_keyboard (const char *pattern)
{
  GtkWindow *front = get_front_window ();

  return front != NULL && find (WINDOW, pattern) == GTK_WIDGET (front)
         && desktop_has_keyboard (
             gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (front))));
}

void
wait_for_window (const char *pattern)
{
  g_autofree char *description = g_strconcat ("the keyboard in the window ", pattern, NULL);

  WAIT_FOR_THIS (description, has_keyboard (pattern));
  handle_events ();
}
