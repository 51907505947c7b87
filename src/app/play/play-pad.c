#include "app/play/play-views.h"
#include "app/widgets/digit-pad.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _NfPlayPad
{
  NfView parent_instance;
  NfDigitPad *digits;
  GtkWidget *finish;
  GtkLabel *finish_label;
};

NF_DEFINE_VIEW (NfPlayPad, nf_play_pad, "play-pad.ui")

/* A digit that is used up can still be pressed, since one of its nine may be wrong. */
static void
update_digits (NfPlayPad *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfGrid grid = nf_game_grid (nf_document_get_game (workspace->document));
  int counts[NF_SIDE + 1] = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    counts[grid.digits[cell]]++;
  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      GtkWidget *button = nf_digit_pad_get_button (self->digits, digit);
      const int left = MAX (0, NF_SIDE - counts[digit]);
      g_autofree char *text = left == 0
                                  ? g_strdup (_ ("Used up"))
                                  /* Translators: how many of a digit are still to be placed. */
                                  : g_strdup_printf (ngettext ("%d left", "%d left", left), left);
      g_autofree char *tooltip =
          g_strjoin ("\n", text, _ ("Hold to pick it, then tap cells"), NULL);

      nf_widget_set_css_class (button, "used-up", left == 0);
      gtk_widget_set_tooltip_text (button, tooltip);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      text, -1);
    }
}

static void
update_pen (NfPlayPad *self)
{
  NfPen *pen = nf_view_get_workspace (self)->pen;

  nf_widget_set_css_class (self->digits, "notes", pen->notes || pen->colour != 0);
  for (int digit = 1; digit <= NF_SIDE; digit++)
    nf_widget_set_css_class (nf_digit_pad_get_button (self->digits, digit), "suggested-action",
                             digit == pen->held_digit);
  gtk_widget_set_sensitive (GTK_WIDGET (self), !pen->paused);
}

static void
pick_cb (GtkGesture *gesture)
{
  GtkWidget *button = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action_variant (
      button, "win.pick-digit", gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));
}

static void
pick_on (GtkWidget *button, GtkGesture *gesture, guint mouse_button)
{
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (gesture), mouse_button);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (gesture), GTK_PHASE_CAPTURE);
  g_signal_connect (gesture, "pressed", G_CALLBACK (pick_cb), NULL);
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (gesture));
}

static void
update_finish (NfPlayPad *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  if (!nf_document_is_finished (workspace->document))
    return;

  g_autofree char *clock = nf_format_clock (nf_document_get_seconds (workspace->document));
  g_autofree char *text = g_settings_get_boolean (workspace->settings, "show-clock")
                              /* Translators: a time such as 12:03. */
                              ? g_strdup_printf (_ ("Finished in %s"), clock)
                              : g_strdup (_ ("Finished"));

  gtk_label_set_text (self->finish_label, text);
  nf_accessible_set_name (self->finish, text);
}

static void
document_changed_cb (NfPlayPad *self, NfChanges changes)
{
  if (changes == 0)
    return;
  update_digits (self);
  update_finish (self);
}

static void
nf_play_pad_bind (NfPlayPad *self, NfWorkspace *workspace)
{
  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      GtkWidget *button = nf_digit_pad_get_button (self->digits, digit);

      pick_on (button, gtk_gesture_long_press_new (), GDK_BUTTON_PRIMARY);
      pick_on (button, gtk_gesture_click_new (), GDK_BUTTON_SECONDARY);
    }
  nf_observe (workspace->document, "changed", document_changed_cb, self);
  nf_observe (workspace->settings, "changed::show-clock", update_finish, self);
  nf_observe (workspace->pen, "notify", update_pen, self);
  update_digits (self);
  update_finish (self);
  update_pen (self);
}

static void
nf_play_pad_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfPlayPad, digits);
  gtk_widget_class_bind_template_child (klass, NfPlayPad, finish);
  gtk_widget_class_bind_template_child (klass, NfPlayPad, finish_label);
}
