#pragma once

#include <gtk/gtk.h>

/* Adds the actions that bring Learn up: win.help; win.choose-practice, at what to learn next; and
 * win.guide, at an address such as "x-wing" or "aic/m-wing". Nothing of it is made until then. */
void nf_guide_actions_add (GtkApplicationWindow *window, GSettings *settings);
