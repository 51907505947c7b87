/* Small services that many widgets need. */
#pragma once

#include "render/plot-painter.h"

#include <adwaita.h>

/* The "width-chars" of a long text that may break within words. Without one, its label is measured
 * with a line for each letter. */
#define NF_LEAST_CHARS 12

/* The palette of the desktop's present style. */
NfPalette nf_current_palette (void);
/* Redraws @widget whenever that palette changes. */
void nf_widget_follow_palette (GtkWidget *widget);
/* A drawing area that does so. Without a @name it is a mere ornament. */
GtkWidget *nf_drawing_area_new (const char *name, GtkDrawingAreaDrawFunc draw, gpointer data);
/* Gives @window the class "high-contrast" while the palette is so. */
void nf_window_follow_contrast (GtkWindow *window);
/* A painter with that palette, and @widget's font. */
NfPlotPainter nf_plot_painter_for_widget (GtkWidget *widget, cairo_t *cr);

/* For what runs the way the board and the arrow keys do, in any locale. */
void nf_widget_keep_left_to_right (GtkWidget *widget);
void nf_widget_set_css_class (gpointer widget, const char *css_class, gboolean set);
/* @widget is within a viewport. @above and @below are margins, in units of its height. */
void nf_widget_scroll_into_view (GtkWidget *widget, double above, double below);

/* Takes @action. (transfer none): the key's controller, whose phase and scope may be changed. */
gpointer nf_widget_add_key (GtkWidget *widget, const char *trigger, GtkShortcutAction *action);
/* By a name such as "win.mode::play". Returns whether there is such an action. */
gboolean nf_widget_activate_detailed (gpointer widget, const char *action);

/* In place of a horizontal box, for rows whose text wraps. A box asks each child for its width at
 * the row's height, which a label finds by wrapping its text over and over. */
GtkGrid *nf_line_new (int spacing);
void nf_line_append (GtkGrid *line, GtkWidget *child);

/* These make the popover when it is first opened, as its rows would delay the start. @menu must
 * outlive the button. */
void nf_menu_button_set_lazy_menu (GtkMenuButton *button, GMenuModel *menu);
void nf_split_button_set_lazy_menu (AdwSplitButton *button, GMenuModel *menu);

void nf_accessible_set_name (gpointer accessible, const char *name);
/* Names the buttons and rows in the tree of @widget for their labels or tooltips. GTK 4.8 reads a
 * label twice, with its underscore, and a menu's button as "GtkToggleButton". */
void nf_accessible_name_controls (GtkWidget *widget);
/* Has a screen reader say @text, where GTK can. */
void nf_accessible_announce (gpointer accessible, const char *text);

/* Shows one page and hides the others outright, or GTK 4.8 would still read them out. */
void nf_stack_show_only (GtkStack *stack, const char *name);

/* Removes all but the first @count rows. */
void nf_list_box_truncate (GtkListBox *list, int count);

/* Shows @text (nullable) as plain text, and hides the label where there is none. */
void nf_label_show_text (GtkLabel *label, const char *text);

/* Reads a count as people type it, grouped or not. */
gboolean nf_parse_count (const char *text, guint64 *count);
