#include "app/widgets/widgets.h"

#include "app/model/base/signals.h"

NfPalette
nf_current_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return nf_palette_for (adw_style_manager_get_dark (style),
                         adw_style_manager_get_high_contrast (style));
}

void
nf_widget_follow_palette (GtkWidget *widget)
{
  nf_observe (adw_style_manager_get_default (), "notify::dark", gtk_widget_queue_draw, widget);
  nf_observe (adw_style_manager_get_default (), "notify::high-contrast", gtk_widget_queue_draw,
              widget);
}

GtkWidget *
nf_drawing_area_new (const char *name, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkWidget *area = g_object_new (
      GTK_TYPE_DRAWING_AREA, "accessible-role",
      name != NULL ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (name != NULL)
    nf_accessible_set_name (area, name);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, NULL);
  nf_widget_follow_palette (area);
  return area;
}

static void
update_contrast (GtkWindow *window)
{
  nf_widget_set_css_class (window, "high-contrast", nf_current_palette ().high_contrast);
}

void
nf_window_follow_contrast (GtkWindow *window)
{
  nf_observe (adw_style_manager_get_default (), "notify::high-contrast", update_contrast, window);
  update_contrast (window);
}

NfPlotPainter
nf_plot_painter_for_widget (GtkWidget *widget, cairo_t *cr)
{
  return (NfPlotPainter){
    .cr = cr,
    .palette = nf_current_palette (),
    .layout = gtk_widget_create_pango_layout (widget, NULL),
    .pixel = 1.0 / gtk_widget_get_scale_factor (widget),
  };
}

void
nf_widget_keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nf_widget_keep_left_to_right (child);
}

void
nf_widget_set_css_class (gpointer widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
nf_widget_scroll_into_view (GtkWidget *widget, double above, double below)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (viewport), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y - above * bounds.size.height,
                               bounds.origin.y + (1 + below) * bounds.size.height);
}

gpointer
nf_widget_add_key (GtkWidget *widget, const char *trigger, GtkShortcutAction *action)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), action));
  gtk_widget_add_controller (widget, keys);
  return keys;
}

gboolean
nf_widget_activate_detailed (gpointer widget, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  return g_action_parse_detailed_name (action, &name, &target, NULL)
         && gtk_widget_activate_action_variant (widget, name, target);
}

GtkGrid *
nf_line_new (int spacing)
{
  return g_object_new (GTK_TYPE_GRID, "column-spacing", spacing, "valign", GTK_ALIGN_CENTER, NULL);
}

void
nf_line_append (GtkGrid *line, GtkWidget *child)
{
  gtk_grid_attach_next_to (line, child, NULL, GTK_POS_RIGHT, 1, 1);
}

static void
make_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
nf_menu_button_set_lazy_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, make_menu, menu, NULL);
}

void
nf_split_button_set_lazy_menu (AdwSplitButton *button, GMenuModel *menu)
{
  nf_menu_button_set_lazy_menu (GTK_MENU_BUTTON (gtk_widget_get_last_child (GTK_WIDGET (button))),
                                menu);
}

void
nf_accessible_set_name (gpointer accessible, const char *name)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
rename_control (GtkWidget *widget, const char *name)
{
  if (name == NULL)
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  nf_accessible_set_name (widget, name);
}

static const char *
find_name (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (ADW_IS_ACTION_ROW (widget))
    return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget));
  if (GTK_IS_MENU_BUTTON (widget))
    return gtk_widget_get_tooltip_text (widget);
  if (GTK_IS_CHECK_BUTTON (widget) && GTK_IS_LABEL (gtk_widget_get_last_child (widget)))
    return gtk_label_get_text (GTK_LABEL (gtk_widget_get_last_child (widget)));
  if (!GTK_IS_BUTTON (widget))
    return NULL;
  if (GTK_IS_MENU_BUTTON (parent))
    return gtk_widget_get_tooltip_text (parent);
  if (gtk_button_get_label (GTK_BUTTON (widget)) != NULL)
    return gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (widget))));
  if (ADW_IS_SPLIT_BUTTON (parent))
    return gtk_widget_get_tooltip_text (parent);
  return gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL
             ? gtk_widget_get_tooltip_text (widget)
             : NULL;
}

void
nf_accessible_name_controls (GtkWidget *widget)
{
  rename_control (widget, find_name (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nf_accessible_name_controls (child);
}

void
nf_accessible_announce (gpointer accessible, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  GtkATContext *context = gtk_accessible_get_at_context (accessible);

  /* GTK's stand-in for an accessibility bus crashes when it is asked to announce. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (accessible, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  g_clear_object (&context);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  /* Screen readers say the new description of the object that has the focus. */
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
#endif
}

void
nf_stack_show_only (GtkStack *stack, const char *name)
{
  GtkWidget *page = gtk_stack_get_child_by_name (stack, name);

  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (stack, page);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, child == page);
}

void
nf_list_box_truncate (GtkListBox *list, int count)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, count)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
nf_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

gboolean
nf_parse_count (const char *text, guint64 *count)
{
  g_autoptr (GString) digits = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_find_next_char (at, NULL))
    {
      const gunichar character = g_utf8_get_char (at);

      if (g_unichar_isdigit (character))
        g_string_append_c (digits, '0' + g_unichar_digit_value (character));
      else if (!g_unichar_isspace (character) && g_utf8_strchr (",.'’_，", -1, character) == NULL)
        return FALSE;
    }
  return g_ascii_string_to_unsigned (digits->str, 10, 0, G_MAXUINT64, count, NULL);
}
