/* The strategies that Compare has as its rows: where they are remembered, and the menu that adds to
 * them. */
#pragma once

#include "compare/lineup.h"

#include <gio/gio.h>

#define NF_LINEUP_KEY "compared-strategies"

/* Never empty. */
NfLineup nf_settings_get_lineup (GSettings *settings);
void nf_settings_set_lineup (GSettings *settings, const NfLineup *lineup);

/* (transfer full): every way to make another row from one of @lineup's by one change, as the action
 * "lineup.add" with an NfLineupRow; and the ready sets, as "lineup.ready". */
GMenuModel *nf_lineup_menu_new (const NfLineup *lineup);
