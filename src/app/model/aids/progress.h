/* How many exercises of each technique the user has solved unaided, which techniques gave trouble
 * in their games, and so what to learn next. It is kept in the settings, whose signal
 * NF_PROGRESS_CHANGED tells of it, among other things. */
#pragma once

#include "core/technique.h"

#include <gio/gio.h>

#define NF_PROGRESS_CHANGED "changed"

guint nf_progress_get (GSettings *settings, NfTechnique technique);
void nf_progress_add (GSettings *settings, NfTechnique technique);
gboolean nf_progress_exists (GSettings *settings);
void nf_progress_reset (GSettings *settings);

/* The player needed help with @technique in a game, or stalled on it. That stands until they have
 * solved a few more of its exercises unaided. */
void nf_progress_note_trouble (GSettings *settings, NfTechnique technique);
gboolean nf_progress_has_trouble (GSettings *settings, NfTechnique technique);

/* Whether so many are solved that it is time to go on to another. */
gboolean nf_progress_is_learnt (GSettings *settings, NfTechnique technique);
NfTechnique nf_progress_suggest (GSettings *settings);
/* (transfer full): "3 solved unaided", and whether it gave trouble; NULL with nothing to tell. */
char *nf_progress_describe (GSettings *settings, NfTechnique technique);
