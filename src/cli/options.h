/* Options whose values are checked as they are parsed, and those that several commands share. */
#pragma once

#include "cli/command.h"
#include "strategy/strategy.h"

/* The error need not name the option. */
typedef gboolean (*NfOptionReader) (const char *text, gpointer value, GError **error);

/* @help and @placeholder are untranslated. */
GOptionEntry nf_option (const char *name, NfOptionReader read, gpointer value, const char *help,
                        const char *placeholder);

/* A guint64, from 0 or from 1. */
gboolean nf_read_number (const char *text, gpointer number, GError **error);
gboolean nf_read_ordinal (const char *text, gpointer number, GError **error);
/* Adds to an NfTechniqueSet: ids of techniques or of families, with commas between them. */
gboolean nf_read_techniques (const char *text, gpointer techniques, GError **error);

/* For readers: the index of @text among @ids, which end with NULL; and a failure, which is FALSE.
 */
gboolean nf_read_id (const char *text, const char *const *ids, int *index, GError **error);
gboolean nf_option_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

GOptionEntry nf_json_option (gboolean *as_json);
GOptionEntry nf_max_steps_option (guint64 *max_steps);
/* @strategy holds the default. */
GOptionEntry nf_strategy_option (NfStrategy *strategy);
GOptionEntry nf_without_option (NfTechniqueSet *switched_off);

/* The option --threads, and its value: one for each core unless it is given. */
GOptionEntry nf_threads_option (void);
guint nf_command_count_threads (void);
