#pragma once

#include <gio/gio.h>

/* (transfer full): the settings of @application, which is registered. */
GSettings *nf_settings_open (GApplication *application);
