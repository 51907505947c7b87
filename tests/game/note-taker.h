/* Players who write their notes by hand, a digit at a time, in the ways that people do. */
#pragma once

#include "core/history.h"

typedef enum
{
  STYLE_FILLED,   /* Fill In All Notes */
  STYLE_BY_CELL,  /* all candidates, a cell after another */
  STYLE_BY_DIGIT, /* all candidates, a digit after another */
  STYLE_PAIRS,    /* only cells with two candidates */
  STYLE_SNYDER,
  STYLE_SHARP_SNYDER, /* who sees pointing pairs, and so notes more digits */
  STYLE_SNYDER_THEN_PAIRS,
  STYLE_PAIRS_THEN_SNYDER,
  STYLE_BY_BOX,    /* each box in one of the three styles */
  STYLE_PATCHWORK, /* Snyder's, and all candidates in two cells of three */
  STYLES,
} NoteStyle;

/* Adds the notes that such a player would now have. */
void take_notes (NfHistory *history, NoteStyle style);
/* The same, but without the note @omitted. */
void take_notes_except (NfHistory *history, NoteStyle style, NfCandidate omitted);
