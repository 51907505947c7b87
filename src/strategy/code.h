/* A search as a Python program, put together from the parts of its recipe. */
#pragma once

#include "strategy/strategy.h"

/* The step that a line carries out. */
typedef enum
{
  NF_LINE_OTHER,
  NF_LINE_FIRST_SINGLE,
  NF_LINE_SINGLE,
  NF_LINE_GUESS,
  NF_LINE_BACKTRACK,
  NF_LINE_SOLVED,
} NfLineRole;

typedef struct
{
  const char *text;
  NfLineRole role;
} NfCodeLine;

/* (transfer full): the NfCodeLines of the search itself, without what reads and prints. */
GArray *nf_recipe_list_code (NfStrategy recipe);

/* (transfer full): the whole program, which solves a CSV file and prints its counts. */
char *nf_recipe_write_program (NfStrategy recipe);
