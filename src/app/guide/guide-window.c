#include "app/guide/guide-window.h"

#include "app/dialogs.h"
#include "app/guide/contents-list.h"
#include "app/guide/contents.h"
#include "app/guide/lesson-bar.h"
#include "app/model/aids/progress.h"
#include "app/widgets/selectable-text.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  WIDTH = 1080,
  HEIGHT = 780,
  NARROW_WIDTH = 680,
};

struct _NfGuideWindow
{
  AdwWindow parent_instance;
  GtkWidget *bin;
  GtkWidget *contents_pane;
  AdwHeaderBar *contents_bar;
  GtkEditable *search;
  GtkListBox *list;
  GtkWidget *reset;
  GtkWidget *separator;
  GtkWidget *page_pane;
  AdwHeaderBar *page_bar;
  AdwWindowTitle *page_title;
  GtkWidget *back;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
  AdwBin *bottom;
  GtkWindow *owner;
  GSettings *settings;
  int index;
  guint reveal_id;
  gboolean narrow;
  gboolean reading; /* where only one fits: the page rather than the contents */
};

G_DEFINE_FINAL_TYPE (NfGuideWindow, nf_guide_window, ADW_TYPE_WINDOW)

static void
update_panes (NfGuideWindow *self)
{
  gtk_widget_set_visible (self->contents_pane, !self->narrow || !self->reading);
  gtk_widget_set_visible (self->page_pane, !self->narrow || self->reading);
  gtk_widget_set_visible (self->separator, !self->narrow);
  gtk_widget_set_visible (self->back, self->narrow);
  gtk_widget_set_hexpand (self->contents_pane, self->narrow);
  adw_header_bar_set_show_end_title_buttons (self->contents_bar, self->narrow);
  adw_header_bar_set_show_start_title_buttons (self->page_bar, self->narrow);
  nf_widget_set_css_class (self, "narrow", self->narrow);
}

static void
resized_cb (NfGuideWindow *self)
{
  self->narrow = gtk_widget_get_width (self->bin) < NARROW_WIDTH;
  update_panes (self);
}

static GtkWidget *
make_next_button (guint index)
{
  const NfGuidePage next = nf_guide_get_page (index);
  /* Translators: the title of the guide's next page. */
  g_autofree char *label = g_strdup_printf (_ ("Next: %s"), next.title);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "halign", GTK_ALIGN_END, NULL);

  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", next.id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "guide.open");
  gtk_widget_add_css_class (button, "next-page");
  return button;
}

static void
turn_to (NfGuideWindow *self, guint index, NfVariant variant)
{
  const NfTechnique technique = nf_guide_get_page (index).technique;
  GtkBox *page = nf_guide_make_page (index, variant);

  if (index + 1 < nf_guide_count_pages ())
    gtk_box_append (page, make_next_button (index + 1));
  nf_accessible_name_controls (GTK_WIDGET (page));
  self->index = (int) index;
  adw_clamp_set_child (self->clamp, GTK_WIDGET (page));
  adw_bin_set_child (self->bottom, technique != NF_TECHNIQUE_NONE
                                       ? nf_lesson_bar_new (technique, self->settings)
                                       : NULL);
  nf_accessible_name_controls (GTK_WIDGET (self->bottom));
  adw_window_title_set_title (self->page_title, nf_guide_get_page (index).title);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static gboolean
read_page (NfGuideWindow *self)
{
  self->reading = TRUE;
  update_panes (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  return gtk_widget_child_focus (GTK_WIDGET (self->clamp), GTK_DIR_TAB_FORWARD);
}

static void
row_selected_cb (NfGuideWindow *self, GtkListBoxRow *row)
{
  if (row != NULL && gtk_list_box_row_get_index (row) != self->index)
    turn_to (self, gtk_list_box_row_get_index (row), NF_VARIANT_NONE);
}

static void
reveal_row (gpointer data)
{
  NfGuideWindow *self = data;
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, self->index));

  self->reveal_id = 0;
  if (gtk_widget_get_mapped (row))
    nf_widget_scroll_into_view (row, 2, 2);
}

/* The rows have no places until the list is laid out, and it cannot scroll during that. */
static void
queue_reveal_row (NfGuideWindow *self)
{
  if (self->reveal_id == 0)
    self->reveal_id = g_idle_add_once (reveal_row, self);
}

void
nf_guide_window_open (NfGuideWindow *self, const char *address)
{
  NfVariant variant;
  const guint index = nf_guide_look_up (address, &variant);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_editable_set_text (self->search, "");
  turn_to (self, index, variant);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, self->index));
  queue_reveal_row (self);
  read_page (self);
}

static void
open_activated (GtkWidget *widget, const char *action, GVariant *address)
{
  nf_guide_window_open (NF_GUIDE_WINDOW (widget), g_variant_get_string (address, NULL));
}

static void
contents_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NfGuideWindow *self = NF_GUIDE_WINDOW (widget);

  self->reading = FALSE;
  update_panes (self);
  gtk_widget_grab_focus (
      g_str_equal (action, "guide.search")
          ? GTK_WIDGET (self->search)
          : GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, self->index)));
}

static void
escape_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NfGuideWindow *self = NF_GUIDE_WINDOW (widget);

  if (self->narrow && self->reading)
    gtk_widget_activate_action (GTK_WIDGET (self), "guide.contents", NULL);
  else if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  else
    gtk_window_close (GTK_WINDOW (self));
}

/* Tab would go from row to row, and turn every page on its way. */
static gboolean
list_key_pressed_cb (NfGuideWindow *self, guint keyval)
{
  if (keyval == GDK_KEY_Tab && !self->narrow)
    return read_page (self);
  return (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
         && gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* The owner has an action of the same name. Reading is over, so one window fewer is left open. */
static void
try_activated (GtkWidget *widget, const char *action, GVariant *technique)
{
  GtkWindow *owner = NF_GUIDE_WINDOW (widget)->owner;

  gtk_window_present (owner);
  g_action_group_activate_action (G_ACTION_GROUP (owner), action + strlen ("guide."), technique);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
reset_answered_cb (gpointer self, const char *id)
{
  if (g_str_equal (id, "reset"))
    nf_progress_reset (NF_GUIDE_WINDOW (self)->settings);
}

static void
reset_clicked_cb (NfGuideWindow *self)
{
  const NfQuestion question = {
    .heading = _ ("Reset Your Progress?"),
    .body = _ ("The number of exercises that you solved goes back to zero for every technique."),
    .answers = {
      { .id = "cancel", .label = _ ("_Cancel") },
      { .id = "reset", .label = _ ("_Reset"), .appearance = ADW_RESPONSE_DESTRUCTIVE },
    },
  };

  nf_dialog_ask (self, &question, reset_answered_cb, self);
}

static void
update_progress (NfGuideWindow *self)
{
  nf_contents_list_show_progress (self->list, self->settings);
  gtk_widget_set_visible (self->reset, nf_progress_exists (self->settings));
}

static void
quit_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (NF_GUIDE_WINDOW (widget)->owner), "app.quit", NULL);
}

GtkWindow *
nf_guide_window_get_owner (NfGuideWindow *self)
{
  return self->owner;
}

NfGuideWindow *
nf_guide_window_new (GtkWindow *owner, GSettings *settings)
{
  const int owner_width = gtk_widget_get_width (GTK_WIDGET (owner));
  const gboolean narrow = owner_width > 0 && owner_width < NARROW_WIDTH;
  NfGuideWindow *self = g_object_new (NF_TYPE_GUIDE_WINDOW, "default-width",
                                      narrow ? owner_width : WIDTH, "default-height", HEIGHT, NULL);

  self->owner = owner;
  self->settings = g_object_ref (settings);
  self->narrow = narrow;
  self->reading = TRUE;
  update_panes (self);
  nf_observe (settings, NF_PROGRESS_CHANGED, update_progress, self);
  update_progress (self);
  /* It is not transient, so that it can go behind the board. */
  nf_observe (owner, "unrealize", gtk_window_destroy, self);
  return self;
}

static void
nf_guide_window_dispose (GObject *object)
{
  G_OBJECT_CLASS (nf_guide_window_parent_class)->dispose (object);
  g_clear_handle_id (&NF_GUIDE_WINDOW (object)->reveal_id, g_source_remove);
  g_clear_object (&NF_GUIDE_WINDOW (object)->settings);
}

static void
nf_guide_window_class_init (NfGuideWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_guide_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("guide-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, bin);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, contents_pane);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, contents_bar);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, search);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, list);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, reset);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, separator);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, page_pane);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, page_bar);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, page_title);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, back);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, clamp);
  gtk_widget_class_bind_template_child (widget_class, NfGuideWindow, bottom);
  gtk_widget_class_bind_template_callback (widget_class, escape_activated);
  gtk_widget_class_bind_template_callback (widget_class, list_key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, read_page);
  gtk_widget_class_bind_template_callback (widget_class, reset_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, resized_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);

  gtk_widget_class_install_action (widget_class, "guide.contents", NULL, contents_activated);
  gtk_widget_class_install_action (widget_class, "guide.escape", NULL, escape_activated);
  gtk_widget_class_install_action (widget_class, "guide.generate", "s", try_activated);
  gtk_widget_class_install_action (widget_class, "guide.open", "s", open_activated);
  gtk_widget_class_install_action (widget_class, "guide.practise", "s", try_activated);
  gtk_widget_class_install_action (widget_class, "guide.quit", NULL, quit_activated);
  gtk_widget_class_install_action (widget_class, "guide.search", NULL, contents_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "guide.escape", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "guide.contents",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "guide.search",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "guide.quit",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
nf_guide_window_init (NfGuideWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_contents_list_fill (self->list, self->search);
  nf_observe (gtk_list_box_get_adjustment (self->list), "changed", queue_reveal_row, self);
  nf_observe (self->list, "map", queue_reveal_row, self);
  nf_widget_copy_selected_text (GTK_WIDGET (self->clamp));
  nf_accessible_set_name (self, _ ("Learn"));
  nf_accessible_name_controls (GTK_WIDGET (self));
  nf_window_follow_contrast (GTK_WINDOW (self));
}
