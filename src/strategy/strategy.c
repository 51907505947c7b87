#include "strategy/strategy.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *id;
  const char *name;
  const char *description; /* of a change from plain backtracking */
} Option;

static const struct
{
  const char *id;
  const char *name;
  guint n_options;
  Option options[4];
} choices[NF_CHOICES] = {
  [NF_CHOICE_FIRST] = { "first",
                        N_ ("Before the Search"),
                        4,
                        {
                            { "none", N_ ("No Singles First"), NULL },
                            { "naked", N_ ("Naked Singles First"),
                              N_ ("Starts by filling cells that have one candidate.") },
                            { "hidden", N_ ("Hidden Singles First"),
                              N_ ("Starts by filling digits that have one place.") },
                            { "singles", N_ ("All Singles First"),
                              N_ ("Starts by filling both kinds of single.") },
                        } },
  [NF_CHOICE_BRANCH] = { "branch",
                         N_ ("Where to Guess"),
                         3,
                         {
                             { "reading", N_ ("Reading Order"), NULL },
                             { "fewest", N_ ("Tightest Cell"),
                               N_ ("Guesses in the cell with the fewest candidates.") },
                             { "cover", N_ ("Exact Cover"),
                               N_ ("Guesses on the cell or digit with the fewest options.") },
                         } },
  [NF_CHOICE_AHEAD] = { "ahead",
                        N_ ("Before Each Guess"),
                        4,
                        {
                            { "none", N_ ("No Looking Ahead"), NULL },
                            { "check", N_ ("Forward Checking"),
                              N_ ("Goes back as soon as any cell has no candidate.") },
                            { "naked", N_ ("Naked Singles Throughout"),
                              N_ ("Fills naked singles before each guess.") },
                            { "singles", N_ ("Singles Throughout"),
                              N_ ("Fills all singles before each guess.") },
                        } },
  [NF_CHOICE_DIGITS] = { "digits",
                         N_ ("Order of Trying"),
                         2,
                         {
                             { "rising", N_ ("Rising Digits"), NULL },
                             { "falling", N_ ("Falling Digits"),
                               N_ ("Tries the last option first.") },
                         } },
};

typedef struct
{
  NfStrategy strategy;
  const char *id;
  const char *short_name;
  /* Where these are left out, they are made from the choices. */
  const char *name;
  const char *description;
} Named;

static const Named named[NF_NAMED_STRATEGIES] = {
  /* Translators: this and the like head narrow columns, one for each strategy. */
  { NF_STRATEGY_BACKTRACKING, "backtracking", NC_ ("strategy", "Plain"), N_ ("Backtracking"),
    N_ ("Tries digits cell by cell, and goes back at each dead end.") },
  { NF_STRATEGY_NAKED_SINGLES, "naked-singles", NC_ ("strategy", "Naked"), NULL, NULL },
  { NF_STRATEGY_HIDDEN_SINGLES, "hidden-singles", NC_ ("strategy", "Hidden"), NULL, NULL },
  { NF_STRATEGY_FEWEST_CANDIDATES, "fewest-candidates", NC_ ("strategy", "Fewest"),
    N_ ("Fewest Candidates"),
    N_ ("Fills singles before each guess, and guesses in the tightest cell.") },
  { NF_STRATEGY_EXACT_COVER, "exact-cover", NC_ ("strategy", "Cover"), NULL, NULL },
  { NF_STRATEGY_LOGIC, "logic", NC_ ("strategy", "Logic"), N_ ("Human Logic"),
    N_ ("Proves each step with a human technique.") },
};

NfStrategy
nf_named_strategy (guint index)
{
  return named[index].strategy;
}

NfStrategy
nf_recipe_at (guint index)
{
  NfStrategy recipe = NF_STRATEGY_BACKTRACKING;

  for (NfChoice choice = 0; choice < NF_CHOICES; index /= choices[choice++].n_options)
    recipe = nf_strategy_with (recipe, choice, index % choices[choice].n_options);
  return recipe;
}

NfChoice
nf_strategy_find_change (NfStrategy a, NfStrategy b)
{
  if (a == b || MAX (a, b) >= NF_STRATEGY_LOGIC)
    return NF_CHOICES;
  for (NfChoice choice = 0; choice < NF_CHOICES; choice++)
    if (nf_strategy_with (a, choice, nf_strategy_get (b, choice)) == b)
      return choice;
  return NF_CHOICES;
}

guint
nf_choice_count_options (NfChoice choice)
{
  return choices[choice].n_options;
}

const char *
nf_choice_name (NfChoice choice)
{
  return _ (choices[choice].name);
}

const char *
nf_choice_option_name (NfChoice choice, guint option)
{
  return _ (choices[choice].options[option].name);
}

static Named
find_named (NfStrategy strategy)
{
  for (guint i = 0; i < NF_NAMED_STRATEGIES; i++)
    if (named[i].strategy == strategy)
      return named[i];
  return (Named){ 0 };
}

typedef enum
{
  IDS,
  NAMES,
  DESCRIPTIONS
} Words;

/* Lists where @recipe differs from plain backtracking. There are few recipes, so the list is
 * interned, and nobody has to free it. */
static const char *
list_changes (NfStrategy recipe, Words words, const char *separator)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (NfChoice choice = 0; choice < NF_CHOICES; choice++)
    {
      const Option *option = &choices[choice].options[nf_strategy_get (recipe, choice)];

      if (option == choices[choice].options)
        continue;
      g_string_append (list, list->len > 0 ? separator : "");
      if (words == IDS)
        g_string_append_printf (list, "%s=%s", choices[choice].id, option->id);
      else
        g_string_append (list, _ (words == NAMES ? option->name : option->description));
    }
  return g_intern_string (list->str);
}

const char *
nf_strategy_id (NfStrategy strategy)
{
  const char *id = find_named (strategy).id;

  return id != NULL ? id : list_changes (strategy, IDS, ",");
}

const char *
nf_strategy_name (NfStrategy strategy)
{
  const char *name = find_named (strategy).name;

  return name != NULL ? _ (name) : list_changes (strategy, NAMES, " + ");
}

const char *
nf_strategy_description (NfStrategy strategy)
{
  const char *description = find_named (strategy).description;

  return description != NULL ? _ (description) : list_changes (strategy, DESCRIPTIONS, " ");
}

const char *
nf_strategy_short_name (NfStrategy strategy)
{
  const char *name = find_named (strategy).short_name;

  return name != NULL ? g_dpgettext2 (NULL, "strategy", name) : nf_strategy_name (strategy);
}

char *
nf_strategy_list_ids (void)
{
  GString *ids = g_string_new (named[0].id);

  for (guint i = 1; i < NF_NAMED_STRATEGIES; i++)
    g_string_append_printf (ids, ", %s", named[i].id);
  return g_string_free (ids, FALSE);
}

/* (transfer full): "first=none|naked|hidden|singles, branch=…". */
static char *
list_options (void)
{
  GString *list = g_string_new (NULL);

  for (NfChoice choice = 0; choice < NF_CHOICES; choice++)
    {
      g_string_append_printf (list, "%s%s", choice > 0 ? ", " : "", choices[choice].id);
      for (guint option = 0; option < choices[choice].n_options; option++)
        g_string_append_printf (list, "%c%s", option > 0 ? '|' : '=',
                                choices[choice].options[option].id);
    }
  return g_string_free (list, FALSE);
}

/* Reads one part of a recipe, such as "ahead=check". @seen has a bit for each choice so far. */
static gboolean
read_choice (const char *part, NfStrategy *recipe, guint *seen, GError **error)
{
  for (NfChoice choice = 0; choice < NF_CHOICES; choice++)
    for (guint option = 0; option < choices[choice].n_options; option++)
      {
        const char *key = choices[choice].id;
        g_autofree char *id = g_strjoin ("=", key, choices[choice].options[option].id, NULL);

        if (!g_str_equal (part, id))
          continue;
        if ((*seen & 1U << choice) != 0)
          {
            g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("the recipe chooses “%s” twice"), key);
            return FALSE;
          }
        *seen |= 1U << choice;
        *recipe = nf_strategy_with (*recipe, choice, option);
        return TRUE;
      }

  g_autofree char *ids = nf_strategy_list_ids ();
  g_autofree char *options = list_options ();

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               /* Translators: the last two list the ids of strategies, and the parts of recipes. */
               _ ("there is no strategy “%s”; choose one of %s, or a recipe of %s"), part, ids,
               options);
  return FALSE;
}

gboolean
nf_strategy_from_id (const char *id, NfStrategy *strategy, GError **error)
{
  for (guint i = 0; i < NF_NAMED_STRATEGIES; i++)
    if (g_str_equal (id, named[i].id))
      {
        *strategy = named[i].strategy;
        return TRUE;
      }

  g_autofree char *valid = g_utf8_make_valid (id, -1);
  /* An empty string has no parts, and would pass for plain backtracking. */
  g_auto (GStrv) parts = g_strsplit (*id != '\0' ? valid : " ", ",", 0);
  NfStrategy recipe = NF_STRATEGY_BACKTRACKING;
  guint seen = 0;

  for (char **part = parts; *part != NULL; part++)
    if (!read_choice (g_strstrip (*part), &recipe, &seen, error))
      return FALSE;
  *strategy = recipe;
  return TRUE;
}
