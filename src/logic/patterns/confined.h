/* The one search behind naked subsets, hidden subsets and fish: n of nine items that have only n
 * options between them. The items are cells and the options digits, or digits and cells, or rows
 * and columns. */
#pragma once

#include "core/cell-set.h"
#include "core/digits.h"

enum
{
  NF_MAX_CONFINED = 126 /* the most ways to choose some number of nine */
};

/* Sets of nine, as bits. */
typedef struct
{
  guint16 items;
  guint16 options;
  guint16 fresh; /* the options that no smaller confined set among @items takes up already */
} NfConfined;

/* Writes each confined set of @size items, and returns how many there are. Items with fewer than
 * two options are left to the singles, and all the items together rule nothing out. */
int nf_confined_find (const guint16 options[NF_SIDE], int size, NfConfined found[NF_MAX_CONFINED]);

/* The options of those proper parts of @items that have at most @slack more options than items. */
guint nf_confined_parts (const guint16 options[NF_SIDE], guint items, int slack);
