#include "app/compare/lineup-menu.h"

#include <glib/gi18n.h>

enum
{
  /* They all run at once, and share a slide. */
  MOST_ROWS = 16
};

NfLineup
nf_settings_get_lineup (GSettings *settings)
{
  g_autoptr (GVariantIter) rows = NULL;
  const char *id = NULL;
  const char *made_from = NULL;
  NfLineup lineup = { 0 };

  g_settings_get (settings, NF_LINEUP_KEY, "a(ss)", &rows);
  while (lineup.count < MOST_ROWS && g_variant_iter_next (rows, "(&s&s)", &id, &made_from))
    {
      NfLineupRow row = { NF_NO_STRATEGY, NF_NO_STRATEGY };

      nf_strategy_from_id (made_from, &row.made_from, NULL);
      if (nf_strategy_from_id (id, &row.strategy, NULL))
        lineup.rows[lineup.count++] = row;
    }
  return lineup.count > 0 ? lineup : nf_lineup_ready (NF_LINEUP_NAMED);
}

void
nf_settings_set_lineup (GSettings *settings, const NfLineup *lineup)
{
  GVariantBuilder rows = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));

  for (const NfLineupRow *row = lineup->rows; row < lineup->rows + lineup->count; row++)
    g_variant_builder_add (&rows, "(ss)", nf_strategy_id (row->strategy),
                           row->made_from != NF_NO_STRATEGY ? nf_strategy_id (row->made_from) : "");
  g_settings_set_value (settings, NF_LINEUP_KEY, g_variant_builder_end (&rows));
}

static GMenuModel *
list_changes (const NfLineup *lineup, NfStrategy from)
{
  GMenu *menu = g_menu_new ();

  for (NfChoice choice = 0; choice < NF_CHOICES; choice++)
    {
      g_autoptr (GMenu) section = g_menu_new ();

      for (guint option = 0; option < nf_choice_count_options (choice); option++)
        {
          const NfStrategy changed = nf_strategy_with (from, choice, option);
          g_autofree char *action =
              g_strdup_printf ("lineup.add((uint32 %u, uint32 %u))", changed, from);

          if (nf_lineup_find (lineup, changed) == NF_NO_ROW)
            g_menu_append (section, nf_choice_option_name (choice, option), action);
        }
      if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
        g_menu_append_section (menu, nf_choice_name (choice), G_MENU_MODEL (section));
    }
  return G_MENU_MODEL (menu);
}

static void
add_ready_set (GMenu *menu, const char *label, NfReadyLineup which)
{
  g_autofree char *action = g_strdup_printf ("lineup.ready(%d)", which);

  g_menu_append (menu, label, action);
}

GMenuModel *
nf_lineup_menu_new (const NfLineup *lineup)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) rows = g_menu_new ();
  g_autoptr (GMenu) ready = g_menu_new ();

  for (int row = 0; row < lineup->count && lineup->count < MOST_ROWS; row++)
    if (lineup->rows[row].strategy != NF_STRATEGY_LOGIC)
      {
        g_autoptr (GMenuModel) changes = list_changes (lineup, lineup->rows[row].strategy);

        g_menu_append_submenu (rows, nf_strategy_name (lineup->rows[row].strategy), changes);
      }
  add_ready_set (ready, _ ("The Ladder, One Change at a Time"), NF_LINEUP_LADDER);
  add_ready_set (ready, _ ("The Usual Strategies"), NF_LINEUP_NAMED);
  g_menu_append_section (menu,
                         lineup->count < MOST_ROWS ? _ ("Change One Choice Of")
                                                   : _ ("Remove a Row to Add Another"),
                         G_MENU_MODEL (rows));
  g_menu_append_section (menu, _ ("Replace the Rows With"), G_MENU_MODEL (ready));
  return G_MENU_MODEL (menu);
}
