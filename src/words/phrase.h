/* The names and lists that sentences take as arguments. Private to words/. */
#pragma once

#include "core/link.h"

/* Returned by value, so that a sentence can name many things without owning any. The room is
 * for more eliminations than any step has, in any script. */
typedef struct
{
  char text[2048];
} NfPhrase;

typedef enum
{
  NF_LIST_AND,     /* "1, 2 and 3" */
  NF_LIST_OR,      /* "1, 2 or 3" */
  NF_LIST_PLAIN,   /* "1, 2, 3" */
  NF_LIST_CLAUSES, /* "1 and 2; 3" */
} NfListStyle;

NfPhrase nf_phrase (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Adds the item at @index of a list of @count. */
void nf_phrase_add_item (NfPhrase *list, const char *item, int index, int count, NfListStyle style);

NfPhrase nf_phrase_cells (NfCellSet cells, NfListStyle style);
/* For “… is 4”: one of a group's cells is. */
NfPhrase nf_phrase_any (NfNode node);
NfPhrase nf_phrase_digits (NfDigits digits, NfListStyle style);
/* "row 4" */
NfPhrase nf_phrase_unit (int unit);
/* "rows 1 and 6", "row 2 and box 3" */
NfPhrase nf_phrase_units (NfUnitSet units, NfListStyle style);
/* Some options of @fact: digits for a cell, and cells for a digit in a unit. */
NfPhrase nf_phrase_options (const NfCandidateSet *set, NfFact fact, NfListStyle style);

/* Adds a sentence to a paragraph. */
void nf_say (GString *paragraph, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Ends the paragraph: the next sentence starts a line. */
void nf_say_break (GString *paragraph);
