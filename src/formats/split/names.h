/* What the name of a column, a member or an element says about its contents. */
#pragma once

#include "formats/record.h"
#include "formats/split/fields.h"

/* In the order in which a puzzle is looked for. */
typedef enum
{
  NF_NAME_PUZZLE,
  NF_NAME_GRID,
  NF_NAME_OTHER,
  NF_NAME_SOLUTION,
} NfNameRank;

typedef enum
{
  NF_TRIPLE_ROW,
  NF_TRIPLE_COLUMN,
  NF_TRIPLE_VALUE,
  NF_TRIPLE_PARTS,
} NfTriplePart;

NfNameRank nf_name_rank (NfSpan name);

/* Whether it names a player's progress or notes. */
gboolean nf_name_is_work (NfSpan name);

/* NF_TRIPLE_PARTS where @name stands for none of them. */
NfTriplePart nf_name_triple_part (NfSpan name);

/* Among @count names of cells from @first, the field of one that is out of order, as c2 is after
 * c3; or 0. */
int nf_names_find_disorder (const NfFields *fields, int first, int count);

/* Returns FALSE. */
gboolean nf_records_refuse_disorder (GArray *records, guint64 line, int field);

/* What a line of text says about the rows below it. */
typedef struct
{
  int width;
  int first_of_nine; /* the field where exactly nine names start, or -1 */
  int disorder;      /* among those, as nf_names_find_disorder() gives it */
  int triple_names;  /* how many parts of a triple it names */
  int triple_fields[NF_TRIPLE_PARTS];
} NfHeading;

#define NF_NO_HEADING ((NfHeading){ .first_of_nine = -1 })

NfHeading nf_heading_read (const NfFields *fields);

/* Among nine letters, C, D and I do not. */
static inline gboolean
nf_heading_names_triples (const NfHeading *heading)
{
  return heading->triple_names == NF_TRIPLE_PARTS && heading->width < NF_SIDE;
}
