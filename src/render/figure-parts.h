/* What a figure is made of. Private to render/. */
#pragma once

#include "core/step.h"

typedef enum
{
  NF_UNIT_AFFECTED,
  NF_UNIT_DECIDING,
  NF_UNIT_DEAD,
  NF_UNIT_ROLES
} NfUnitRole;

/* What a candidate stands for. */
typedef enum
{
  NF_ROLE_NONE,
  NF_ROLE_PATTERN,
  NF_ROLE_FIN,
  NF_ROLE_DEADLY,
  NF_ROLE_EXTRA,     /* what keeps a pattern from being deadly */
  NF_ROLE_CONTESTED, /* a restricted common */
  NF_ROLE_FROM_LINE, /* a Sue de Coq's digits */
  NF_ROLE_FROM_BOX,
  NF_ROLE_FROM_ROW, /* a big locked set's digits */
  NF_ROLE_FROM_COLUMN,
  NF_ROLE_GUARDIAN,
  NF_ROLE_OUTSIDE, /* an Exocet's base digits in its cross-lines, outside the band */
  NF_ROLE_EITHER,  /* one of these is true */
  NF_ROLE_TRUE,
  NF_ROLE_FALSE,
  NF_ROLE_SUPPOSED_TRUE,
  NF_ROLE_SUPPOSED_FALSE,
  NF_ROLE_PLACED,
  NF_ROLE_ELIMINATED,
  NF_ROLES
} NfRole;

typedef enum
{
  NF_EMPHASIS_NORMAL,
  NF_EMPHASIS_FADED, /* said earlier */
  NF_EMPHASIS_LIT,   /* being said */
} NfEmphasis;

typedef struct
{
  guint8 role;     /* NfRole */
  guint8 emphasis; /* NfEmphasis */
} NfMark;

typedef struct
{
  NfNode from;
  NfNode to;
  gboolean strong;
  NfEmphasis emphasis;
} NfArrow;

typedef enum
{
  NF_ENCLOSURE_PATTERN,
  NF_ENCLOSURE_BLOCKER, /* a filled cell that takes places from a hidden single's digit */
  NF_ENCLOSURE_PIVOT,
  NF_ENCLOSURE_PINCER,
  NF_ENCLOSURE_BASE, /* the parts of an Exocet */
  NF_ENCLOSURE_TARGET,
  NF_ENCLOSURE_MIRROR,
  NF_ENCLOSURE_SET,
  NF_ENCLOSURE_DEAD_END,
  NF_ENCLOSURE_OBSTACLE, /* a digit that takes an option from a dead end */
  NF_ENCLOSURE_CULPRIT,  /* the one that took its last */
} NfEnclosureKind;

typedef struct
{
  NfEnclosureKind kind;
  NfCellSet cells;
  char letter; /* a set's, which also gives its colour; else 0 */
} NfEnclosure;

typedef struct
{
  NfCandidate beside;
  int number; /* as the sentences count links */
} NfLinkNumber;

typedef struct NfFigure
{
  NfUnitSet units[NF_UNIT_ROLES];
  NfMark marks[NF_CELLS][NF_SIDE];
  GArray *enclosures; /* of NfEnclosure */
  GArray *groups;     /* of NfNode */
  GArray *arrows;     /* of NfArrow */
  GArray *numbers;    /* of NfLinkNumber */
} NfFigure;

/* A later mark replaces an earlier one. */
void nf_figure_mark (NfFigure *figure, NfNode node, NfRole role, NfEmphasis emphasis);
void nf_figure_enclose (NfFigure *figure, NfEnclosureKind kind, NfCellSet cells, char letter);
/* Ties the candidates of @node together, where they are neighbours in one line of a box. */
void nf_figure_group (NfFigure *figure, NfNode node);
void nf_figure_link (NfFigure *figure, NfNode from, NfNode to, gboolean strong,
                     NfEmphasis emphasis);
/* Outlines the cell or unit of @fact, as the reason for something or as a dead end. */
void nf_figure_show_fact (NfFigure *figure, NfFact fact, gboolean dead);
void nf_figure_show_conclusion (NfFigure *figure, const NfStep *step);

/* All of a deduction, and its links alone. @link is as for nf_figure_new(). */
void nf_figure_show_pattern (NfFigure *figure, const NfStep *step, const NfPosition *before,
                             int link);
void nf_figure_show_links (NfFigure *figure, const NfStep *step, const NfPosition *before,
                           int link);
