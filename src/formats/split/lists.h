/* Nested lists, as any programming language writes them. */
#pragma once

#include "formats/split/fields.h"

#define NF_OPENERS "[{("
#define NF_CLOSERS "]})"

typedef enum
{
  NF_LIST_END,
  NF_LIST_ITEMS,  /* an innermost list, or one of its rows where semicolons part them */
  NF_LIST_CLOSED, /* the end of a list of lists */
  NF_LIST_TOO_DEEP,
} NfListEvent;

/* Steps through @rest, and keeps @depth. Lists of one or two items, such as the sizes in a
 * declaration, are passed over. */
NfListEvent nf_list_next (NfSpan *rest, int *depth, NfFields *items);

/* Whether @line is lists of cells, and around them at most the words of a statement. */
gboolean nf_is_list_line (NfSpan line, NfFields *scratch);

/* Whether @line ends among the items of a list. */
gboolean nf_ends_within_list (NfSpan line);
