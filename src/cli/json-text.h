/* Pieces of JSON, appended to a line as it is built. None depends on the locale. */
#pragma once

#include "core/position.h"

/* Puts a comma first unless this is the first member or element. */
void nf_json_append_separator (GString *json);
/* A separator, then `"key":`. */
void nf_json_append_key (GString *json, const char *key);
void nf_json_append_string (GString *json, const char *text);

void nf_json_add_string (GString *json, const char *key, const char *text);
void nf_json_add_integer (GString *json, const char *key, guint64 number);
/* A list of [row, column, digit]. */
void nf_json_add_candidates (GString *json, const char *key, const NfCandidate *candidates,
                             int count);
void nf_json_add_candidate_set (GString *json, const char *key, const NfCandidateSet *set);
/* A list of [row, column]. */
void nf_json_add_cells (GString *json, const char *key, NfCellSet cells);
