/* The ways of solving a puzzle: human logic, and the searches, each of which is a recipe of four
 * choices. */
#pragma once

#include "core/step.h"
#include "logic/options.h"

typedef enum
{
  NF_CHOICE_FIRST,  /* an NfSingles */
  NF_CHOICE_BRANCH, /* an NfBranching */
  NF_CHOICE_AHEAD,  /* an NfAhead */
  NF_CHOICE_DIGITS, /* an NfDigitOrder */
  NF_CHOICES
} NfChoice;

/* The singles that are filled once, before the search. */
typedef enum
{
  NF_SINGLES_NONE,
  NF_SINGLES_NAKED,
  NF_SINGLES_HIDDEN,
  NF_SINGLES_BOTH,
} NfSingles;

/* What is done before each guess. Each includes those above it. */
typedef enum
{
  NF_AHEAD_NONE,
  NF_AHEAD_CHECK,   /* any cell without a candidate is a dead end */
  NF_AHEAD_NAKED,   /* naked singles are filled */
  NF_AHEAD_SINGLES, /* so are hidden ones, and a digit without a place is a dead end */
} NfAhead;

typedef enum
{
  NF_DIGITS_RISING,
  NF_DIGITS_FALLING,
} NfDigitOrder;

/* Two bits for each choice, so that it is compared and passed on as a number. */
typedef guint NfStrategy;

#define NF_RECIPE(first, branch, ahead) ((first) | (branch) << 2 | (ahead) << 4)

enum
{
  NF_STRATEGY_BACKTRACKING = 0,
  NF_STRATEGY_NAKED_SINGLES = NF_RECIPE (NF_SINGLES_NAKED, 0, 0),
  NF_STRATEGY_HIDDEN_SINGLES = NF_RECIPE (NF_SINGLES_HIDDEN, 0, 0),
  NF_STRATEGY_FEWEST_CANDIDATES = NF_RECIPE (0, NF_BRANCH_FEWEST, NF_AHEAD_SINGLES),
  NF_STRATEGY_EXACT_COVER = NF_RECIPE (0, NF_BRANCH_COVER, 0),
  NF_STRATEGY_LOGIC = 1 << 2 * NF_CHOICES,
  NF_STRATEGY_DEFAULT = NF_STRATEGY_LOGIC,
  NF_NO_STRATEGY,
};

enum
{
  NF_NAMED_STRATEGIES = 6,
  NF_RECIPES = 96
};

/* Those that have a name of their own, logic last. */
NfStrategy nf_named_strategy (guint index);
/* Every search, plain backtracking first. */
NfStrategy nf_recipe_at (guint index);

static inline guint
nf_strategy_get (NfStrategy strategy, NfChoice choice)
{
  return strategy >> 2 * choice & 3;
}

static inline NfStrategy
nf_strategy_with (NfStrategy strategy, NfChoice choice, guint option)
{
  return (strategy & ~(3U << 2 * choice)) | option << 2 * choice;
}

/* The one choice in which two searches differ. NF_CHOICES for any other pair of strategies. */
NfChoice nf_strategy_find_change (NfStrategy a, NfStrategy b);

guint nf_choice_count_options (NfChoice choice);
/* Translated: "Before Each Guess", and "Forward Checking". */
const char *nf_choice_name (NfChoice choice);
const char *nf_choice_option_name (NfChoice choice, guint option);

/* "hidden-singles", or for a recipe without a name "first=hidden,ahead=check". */
const char *nf_strategy_id (NfStrategy strategy);
/* Translated: a name such as "Hidden Singles First", and a line on how it works. */
const char *nf_strategy_name (NfStrategy strategy);
const char *nf_strategy_description (NfStrategy strategy);
/* Translated: one word where it has a name of its own, for a narrow column. */
const char *nf_strategy_short_name (NfStrategy strategy);

/* (transfer full): the ids of the named strategies, separated by commas. */
char *nf_strategy_list_ids (void);

/* Reads an id or a recipe. The error names what there is to choose from. */
gboolean nf_strategy_from_id (const char *id, NfStrategy *strategy, GError **error);

/* What the reader asks of human logic. The other strategies take no notice of it. */
typedef struct
{
  NfLogicOptions options;
  GPtrArray *opening; /* (nullable) of NfStep: those that the path begins with */
} NfSteering;
