/* What stays in sight under a lesson: the learner's progress, and the ways to try it. */
#pragma once

#include "core/technique.h"

#include <gtk/gtk.h>

GtkWidget *nf_lesson_bar_new (NfTechnique technique, GSettings *settings);
