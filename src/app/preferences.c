#include "app/preferences.h"

#include "app/dialogs.h"
#include "app/model/base/logic-settings.h"
#include "app/widgets/widgets.h"
#include "words/names.h"

#include <glib/gi18n.h>

enum
{
  WIDTH = 560,
  HEIGHT = 680
};

static const struct
{
  const char *key;
  const char *title;
  const char *subtitle;
} playing[] = {
  { "check-as-you-go", N_ ("Check as You Go"), N_ ("Mark a wrong digit as soon as it is entered") },
  { "clear-notes", N_ ("Entries Clear Notes"),
    N_ ("Take the digit from the notes of its row, column and box") },
  { "light-digit", N_ ("Light the Selected Digit"), N_ ("In cells and in notes") },
  { "show-clock", N_ ("Show the Clock"), N_ ("It stops while the window is not in use") },
};

/* A switch or a check button, which is active while any of its techniques is allowed. */
typedef struct
{
  GtkWidget *widget;
  GSettings *settings;
  NfTechniqueSet techniques;
  AdwExpanderRow *family_row; /* (nullable) tells how many are */
} Toggle;

static NfTechniqueSet
get_allowed (const Toggle *toggle)
{
  return nf_settings_get_logic_options (toggle->settings).techniques & toggle->techniques;
}

static void
show_setting (Toggle *toggle)
{
  const NfTechniqueSet allowed = get_allowed (toggle);
  const gboolean is_mixed = allowed != 0 && allowed != toggle->techniques;
  /* Translators: how many of a family's techniques are switched on. */
  g_autofree char *share = g_strdup_printf (_ ("%d of %d in use"), __builtin_popcountll (allowed),
                                            __builtin_popcountll (toggle->techniques));

  g_object_set (toggle->widget, "active", allowed != 0, NULL);
  if (toggle->family_row != NULL)
    adw_expander_row_set_subtitle (toggle->family_row, is_mixed ? share : "");
}

static void
toggled_cb (Toggle *toggle)
{
  gboolean active;

  g_object_get (toggle->widget, "active", &active, NULL);
  if (active != (get_allowed (toggle) != 0))
    nf_settings_allow_techniques (toggle->settings, toggle->techniques, active);
}

static void
toggle_free (gpointer data, GClosure *closure)
{
  Toggle *toggle = data;

  g_signal_handlers_disconnect_by_data (toggle->settings, toggle);
  g_object_unref (toggle->settings);
  g_free (toggle);
}

/* (transfer none): it lasts as long as its widget. */
static Toggle *
wire_toggle (Toggle model, const char *name)
{
  Toggle *toggle = g_memdup2 (&model, sizeof model);

  g_object_ref (toggle->settings);
  gtk_widget_set_valign (toggle->widget, GTK_ALIGN_CENTER);
  nf_accessible_set_name (toggle->widget, name);
  g_signal_connect_swapped (toggle->settings, "changed::techniques-off", G_CALLBACK (show_setting),
                            toggle);
  show_setting (toggle);
  g_signal_connect_data (toggle->widget, "notify::active", G_CALLBACK (toggled_cb), toggle,
                         toggle_free, G_CONNECT_SWAPPED);
  return toggle;
}

static GtkWidget *
make_technique_row (GSettings *settings, NfTechnique technique)
{
  GtkWidget *check = gtk_check_button_new ();
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), nf_technique_name (technique));
  adw_action_row_set_subtitle (row, _ (nf_technique_info (technique)->summary));
  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  wire_toggle ((Toggle){ check, settings, nf_technique_bit (technique), NULL },
               nf_technique_name (technique));
  nf_accessible_name_controls (GTK_WIDGET (row));
  return GTK_WIDGET (row);
}

/* Only when it is first expanded: all families' rows would take longer than the whole dialog. */
static void
fill_family_row (Toggle *family)
{
  g_signal_handlers_disconnect_by_data (family->family_row, family);
  NF_FOR_EACH_TECHNIQUE (technique, family->techniques)
    adw_expander_row_add_row (family->family_row, make_technique_row (family->settings, technique));
}

static GtkWidget *
make_family_row (GSettings *settings, NfFamily family)
{
  const NfTechniqueSet techniques = nf_family_techniques (family);
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
  GtkWidget *toggle = gtk_switch_new ();

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), nf_family_name (family));
  adw_expander_row_add_action (row, toggle);
  g_signal_connect_swapped (
      row, "notify::expanded", G_CALLBACK (fill_family_row),
      wire_toggle ((Toggle){ toggle, settings, techniques, row }, nf_family_name (family)));
  return GTK_WIDGET (row);
}

void
nf_preferences_show (GtkWindow *parent, GSettings *settings)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = nf_page_add_group (page, _ ("Playing"));

  for (gsize i = 0; i < G_N_ELEMENTS (playing); i++)
    nf_group_add_switch (group, _ (playing[i].title), _ (playing[i].subtitle), settings,
                         playing[i].key);

  group = nf_page_add_group (page, _ ("Techniques"));
  adw_preferences_group_set_description (
      group, _ ("Human Logic and hints use only what is switched on. Ratings stay the same."));
  for (NfFamily family = 0; nf_family_techniques (family) != 0; family++)
    adw_preferences_group_add (group, make_family_row (settings, family));
  gtk_window_present (nf_dialog_new_for_page (parent, _ ("Preferences"), page, WIDTH, HEIGHT));
}
