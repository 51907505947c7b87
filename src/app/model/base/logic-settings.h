/* What the user lets logic use, as it is kept in the settings. */
#pragma once

#include "logic/options.h"

#include <gio/gio.h>

/* Follows the keys "techniques-off" and "easiest-first". */
NfLogicOptions nf_settings_get_logic_options (GSettings *settings);
void nf_settings_allow_techniques (GSettings *settings, NfTechniqueSet techniques,
                                   gboolean allowed);
