#include "app/window/modes.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

static const struct
{
  const NfModeParts *parts;
  const char *name;
  const char *tooltip;
  const char *icon;
} modes[NF_MODES] = {
  [NF_MODE_EDIT] = { &nf_clues_parts, NC_ ("mode", "Clues"), N_ ("Enter and Check the Puzzle"),
                     "view-grid-symbolic" },
  [NF_MODE_PLAY] = { &nf_play_parts, NC_ ("mode", "Play"), N_ ("Solve It Yourself, with Hints"),
                     "document-edit-symbolic" },
  [NF_MODE_EXPLAIN] = { &nf_explain_parts, NC_ ("mode", "Explain"), N_ ("See How It Is Solved"),
                        "dialog-information-symbolic" },
  [NF_MODE_COMPARE] = { &nf_compare_parts, NC_ ("mode", "Compare"),
                        N_ ("See What Each Strategy Costs"), "nf-compare-symbolic" },
};

const NfModeParts *
nf_mode_get_parts (NfMode mode)
{
  return modes[mode].parts;
}

static GtkWidget *
make_button (NfMode mode, NfSwitcherPlace place)
{
  const char *name = g_dpgettext2 (NULL, "mode", modes[mode].name);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "has-frame",
                                    FALSE, "tooltip-text", _ (modes[mode].tooltip), NULL);
  GtkWidget *label = gtk_label_new (name);
  GtkWidget *content = label;

  if (place == NF_SWITCHER_AT_BOTTOM)
    {
      content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      gtk_box_append (GTK_BOX (content),
                      g_object_new (GTK_TYPE_IMAGE, "icon-name", modes[mode].icon,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      gtk_box_append (GTK_BOX (content), label);
    }
  gtk_button_set_child (GTK_BUTTON (button), content);
  nf_accessible_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", nf_mode_id (mode));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.mode");
  return button;
}

GtkWidget *
nf_mode_switcher_new (NfSwitcherPlace place)
{
  GtkWidget *switcher =
      g_object_new (GTK_TYPE_BOX, "homogeneous", place == NF_SWITCHER_AT_BOTTOM, "spacing", 3,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (switcher,
                            place == NF_SWITCHER_AT_BOTTOM ? "mode-bar" : "mode-switcher");
  nf_accessible_set_name (switcher, _ ("Modes"));
  for (NfMode mode = 0; mode < NF_MODES; mode++)
    gtk_box_append (GTK_BOX (switcher), make_button (mode, place));
  return switcher;
}
