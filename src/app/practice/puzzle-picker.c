#include "app/practice/puzzle-picker.h"

#include "app/practice/picker.h"
#include "generate/spec.h"
#include "words/names.h"

#include <glib/gi18n.h>

static AdwActionRow *
make_row (const char *title, const char *subtitle, const char *id)
{
  g_autofree char *action = g_strconcat ("generate::", id, NULL);

  return nf_picker_row_new (title, subtitle, action);
}

static GtkWidget *
mark_as_last (AdwActionRow *row)
{
  nf_picker_row_add_remark (row, _ ("Last time"));
  return GTK_WIDGET (row);
}

/* (nullable): the row of the @last choice. A technique's stands among the levels, to be in sight.
 */
static GtkWidget *
add_levels (AdwPreferencesGroup *group, const char *last)
{
  static const char *const summaries[] = {
    [NF_LEVEL_EASY] = N_ ("No notes needed"),
    [NF_LEVEL_MEDIUM] = N_ ("Naked singles and intersections"),
    [NF_LEVEL_HARD] = N_ ("Pairs, triples, fish and wings"),
    [NF_LEVEL_EXPERT] = N_ ("Chains and almost locked sets"),
    [NF_LEVEL_EXTREME] = N_ ("The longest chains, and nets"),
  };
  const NfTechnique technique = nf_technique_from_id (last);
  GtkWidget *marked = NULL;

  for (NfLevel level = 0; level < G_N_ELEMENTS (summaries); level++)
    {
      AdwActionRow *row =
          make_row (nf_level_name (level), _ (summaries[level]), nf_level_id (level));

      adw_preferences_group_add (group, GTK_WIDGET (row));
      if (g_str_equal (last, nf_level_id (level)))
        marked = mark_as_last (row);
    }
  if ((nf_rating_techniques () & nf_technique_bit (technique)) != 0)
    {
      marked = mark_as_last (make_row (nf_technique_name (technique), NULL, last));
      adw_preferences_group_add (group, marked);
    }
  return marked;
}

static void
add_symmetry (AdwPreferencesGroup *group, GSettings *settings)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Symmetric Clues"), "subtitle",
                                    _ ("The rarest techniques take longer with this"),
                                    "activatable-widget", toggle, NULL);

  g_settings_bind (settings, "symmetric-clues", toggle, "active", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (row, toggle);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static void
add_family (AdwPreferencesGroup *group, NfFamily family)
{
  const NfTechniqueSet techniques = nf_family_techniques (family) & nf_rating_techniques ();

  if (techniques == 0)
    return;

  AdwExpanderRow *row =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", nf_family_name (family), NULL);

  NF_FOR_EACH_TECHNIQUE (technique, techniques)
    adw_expander_row_add_row (row, GTK_WIDGET (make_row (nf_technique_name (technique), NULL,
                                                         nf_technique_info (technique)->id)));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

void
nf_puzzle_picker_show (GtkWindow *parent, GSettings *settings)
{
  AdwPreferencesPage *page = nf_picker_new (parent, _ ("New Puzzle"));
  g_autofree char *last = g_settings_get_string (settings, "new-puzzle");
  GtkWidget *focus = add_levels (nf_picker_add_group (page, NULL), last);

  add_symmetry (nf_picker_add_group (page, NULL), settings);

  AdwPreferencesGroup *families = nf_picker_add_group (page, _ ("By Its Hardest Technique"));

  for (NfFamily family = 0; nf_family_techniques (family) != 0; family++)
    add_family (families, family);
  nf_picker_present (page, focus);
}
