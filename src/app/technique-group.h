/* The preferences' switches for techniques, family by family. */
#pragma once

#include <adwaita.h>

AdwPreferencesGroup *nf_technique_group_new (GSettings *settings);
