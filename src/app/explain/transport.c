#include "app/explain/transport.h"

#include "app/model/runs/speeds.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

struct _NfTransport
{
  NfView parent_instance;
  GtkOrientable *rows;
  GtkRange *slider;
  GtkWidget *buttons;
  GtkButton *play_button;
  GtkMenuButton *position_button;
  GtkLabel *position_label;
  GtkEditable *step_entry;
  GtkLabel *step_range;
  GtkLabel *speed_label;
  GtkMenuButton *speed_button;
  gboolean updating;
};

NF_DEFINE_VIEW (NfTransport, nf_transport, "transport.ui")

static void
update_position (NfTransport *self)
{
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfSummary *summary = nf_playback_get_summary (playback);

  if (summary == NULL)
    return;

  g_autofree char *index = nf_format_count (nf_playback_get_frame (playback)->index);
  g_autofree char *total = nf_format_count (summary->steps);
  const gboolean is_stacked = summary->steps >= 1000000;
  const double digits = log10 ((double) MAX (summary->steps, 99) + 1);
  g_autofree char *text = g_strdup_printf ("%s%s / %s", index, is_stacked ? "\n" : "", total);
  g_autofree char *spoken = g_strdup_printf (_ ("Step %s of %s"), index, total);

  gtk_label_set_text (self->position_label, text);
  /* Room for the widest value, so that the slider does not move under the pointer. */
  gtk_label_set_width_chars (self->position_label,
                             (int) ((is_stacked ? 1 : 2) * digits * 1.16) + 3);
  nf_widget_set_css_class (self->position_label, "stacked", is_stacked);
  self->updating = TRUE;
  gtk_adjustment_configure (gtk_range_get_adjustment (self->slider), (double) playback->target, 0,
                            (double) summary->steps, 1, ceil ((double) summary->steps / 20), 0);
  self->updating = FALSE;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  spoken, -1);
}

static void
update_play_button (NfTransport *self)
{
  const gboolean playing = nf_view_get_workspace (self)->playback->playing;
  const char *name = playing ? _ ("Pause") : _ ("Play the Steps");

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  nf_accessible_set_name (self->play_button, name);
}

static void
slider_moved_cb (NfTransport *self)
{
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const guint64 index = (guint64) round (gtk_range_get_value (self->slider));

  /* The slider's far end is the outcome. */
  if (!self->updating)
    nf_playback_seek (playback, index + (index == nf_playback_get_summary (playback)->steps));
}

static void
popover_shown_cb (NfTransport *self)
{
  const NfSummary *summary = nf_playback_get_summary (nf_view_get_workspace (self)->playback);
  g_autofree char *total = nf_format_count (summary != NULL ? summary->steps : 0);
  g_autofree char *range = g_strdup_printf (_ ("Go to a step from 0 to %s"), total);

  gtk_label_set_text (self->step_range, range);
  gtk_editable_set_text (self->step_entry, "");
  gtk_widget_remove_css_class (GTK_WIDGET (self->step_entry), "error");
}

static void
step_entered_cb (NfTransport *self)
{
  guint64 index;

  if (!nf_parse_count (gtk_editable_get_text (self->step_entry), &index))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->step_entry), "error");
      gtk_label_set_text (self->step_range, _ ("A step is a whole number"));
      return;
    }
  gtk_menu_button_popdown (self->position_button);
  nf_playback_seek (nf_view_get_workspace (self)->playback, index);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-board", NULL);
}

void
nf_transport_ask_for_step (NfTransport *self)
{
  gtk_menu_button_popup (self->position_button);
}

void
nf_transport_set_orientation (NfTransport *self, GtkOrientation orientation)
{
  gtk_orientable_set_orientation (self->rows, orientation);
}

static guint
get_speed (NfTransport *self)
{
  return g_settings_get_uint (nf_view_get_workspace (self)->settings, "speed");
}

static void
update_speed (NfTransport *self)
{
  g_autofree char *label = nf_speed_label (get_speed (self));

  gtk_label_set_text (self->speed_label, label);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (self->speed_button))),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, label, -1);
}

static void
make_speed_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenuModel) menu = nf_speed_menu_new (get_speed (self));

  gtk_menu_button_set_menu_model (button, menu);
}

static void
nf_transport_bind (NfTransport *self, NfWorkspace *workspace)
{
  nf_widget_keep_left_to_right (GTK_WIDGET (self->slider));
  nf_widget_keep_left_to_right (self->buttons);
  nf_widget_keep_left_to_right (GTK_WIDGET (self->position_label));
  gtk_menu_button_set_create_popup_func (self->speed_button, make_speed_menu, self, NULL);
  nf_observe (workspace->settings, "changed::speed", update_speed, self);
  nf_observe (workspace->playback, "progressed", update_position, self);
  nf_observe (workspace->playback, "frame-changed", update_position, self);
  nf_observe (workspace->playback, "notify::playing", update_play_button, self);
  update_speed (self);
  update_position (self);
  update_play_button (self);
}

static void
nf_transport_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfTransport, slider);
  gtk_widget_class_bind_template_child (klass, NfTransport, buttons);
  gtk_widget_class_bind_template_child (klass, NfTransport, play_button);
  gtk_widget_class_bind_template_child (klass, NfTransport, rows);
  gtk_widget_class_bind_template_child (klass, NfTransport, position_button);
  gtk_widget_class_bind_template_child (klass, NfTransport, position_label);
  gtk_widget_class_bind_template_child (klass, NfTransport, step_entry);
  gtk_widget_class_bind_template_child (klass, NfTransport, step_range);
  gtk_widget_class_bind_template_child (klass, NfTransport, speed_label);
  gtk_widget_class_bind_template_child (klass, NfTransport, speed_button);
  gtk_widget_class_bind_template_callback (klass, slider_moved_cb);
  gtk_widget_class_bind_template_callback (klass, popover_shown_cb);
  gtk_widget_class_bind_template_callback (klass, step_entered_cb);
}
