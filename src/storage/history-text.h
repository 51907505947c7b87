/* A history as text: each state is written as how it differs from the one before, such as
 * “e12=5 n13=272”: a letter for the field, the cell from 0, and the new value. Since no move is
 * replayed, a stored game does not depend on what moves do. Private to storage/. */
#pragma once

#include "core/history.h"

/* (transfer full): @state, as it differs from an empty one. */
char *nf_state_to_string (const NfGameState *state);
/* Takes @state to the one that @text describes. FALSE where @text is damaged. */
gboolean nf_state_read_changes (NfGameState *state, const char *text);

/* (transfer full): a string for each state. */
GStrv nf_history_to_strings (const NfHistory *history);

/* (transfer full): NULL where @strings are not such states, or do not reach @index. If they
 * were written without the memory of the notes, it is worked out from the moves. */
NfHistory *nf_history_from_strings (char *const *strings, guint index, gboolean lacks_memory);

/* (transfer full): a string for each undone mistake: its move, cell and two times, and then its
 * state as that differs from the one before the move. */
GStrv nf_history_undone_to_strings (const NfHistory *history);
/* Adds one of those. FALSE where @text is damaged. */
gboolean nf_history_read_undone (NfHistory *history, const char *text);
