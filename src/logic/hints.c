/* The deductions at hand in one position. */
#include "logic/big/big.h"
#include "logic/difficulty.h"
#include "logic/finder.h"
#include "logic/logic.h"
#include "logic/path/context.h"

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return nf_step_compare (*(NfStep *const *) a, *(NfStep *const *) b);
}

static void
find_all (NfFinder *finder, NfTechniqueSet techniques)
{
  NF_FOR_EACH_TECHNIQUE (technique, techniques)
    nf_finder_run (finder, technique);
}

static void
add_contradiction (NfFinder *finder)
{
  NfStep *contradiction = nf_find_contradiction (finder->position);

  if (contradiction != NULL)
    g_ptr_array_add (finder->found, contradiction);
}

/* Big patterns come in place of nets, and the nets that rest on them in place of nested ones. */
static void
find_last_resorts (NfFinder *finder)
{
  nf_finder_run (finder, NF_TECHNIQUE_FORCING_CHAIN);
  if (finder->found->len == 0)
    {
      finder->exhaustive = FALSE;
      find_all (finder, nf_family_techniques (NF_FAMILY_BIG_PATTERNS));
      finder->exhaustive = TRUE;
      if (finder->found->len > 0)
        return;
    }

  nf_finder_run (finder, NF_TECHNIQUE_FORCING_NET);
  if (finder->found->len == 0)
    {
      nf_find_tridagon_nets (finder);
      nf_find_exocet_nets (finder);
    }
}

/* Nested nets are costly to find and to read, and there is one for nearly every candidate. So only
 * the easiest are listed. */
static void
find_nested_nets (NfFinder *finder)
{
  g_autoptr (GPtrArray) others = g_steal_pointer (&finder->found);

  finder->found = nf_step_array_new ();
  finder->easy_enough = 0;
  nf_finder_run (finder, NF_TECHNIQUE_NESTED_FORCING_NET);
  for (guint i = 0; i < finder->found->len; i++)
    if (((NfStep *) finder->found->pdata[i])->difficulty <= finder->max_difficulty)
      g_ptr_array_add (others, nf_step_ref (finder->found->pdata[i]));
  g_ptr_array_unref (finder->found);
  finder->found = g_steal_pointer (&others);
}

static gboolean
says_the_same (const NfStep *a, const NfStep *b)
{
  return memcmp (&a->uses, &b->uses, sizeof a->uses) == 0
         && memcmp (&a->eliminate, &b->eliminate, sizeof a->eliminate) == 0;
}

/* An XY-Wing is also an XY-Chain, but it is listed once. */
static void
drop_renamed_patterns (GPtrArray *steps)
{
  for (guint i = steps->len; i-- > 0;)
    {
      const NfStep *step = steps->pdata[i];

      if (step->pattern.kind != NF_PATTERN_LINKS)
        continue;
      for (guint j = 0; j < i; j++)
        if (says_the_same (step, steps->pdata[j]))
          {
            g_ptr_array_remove_index (steps, i);
            break;
          }
    }
}

GPtrArray *
nf_logic_find_hints (const NfPosition *position, NfTechniqueSet named,
                     const NfLogicOptions *options, GCancellable *cancellable)
{
  const NfTechniqueSet forcing = nf_family_techniques (NF_FAMILY_FORCING);
  const NfTechniqueSet nested = nf_technique_bit (NF_TECHNIQUE_NESTED_FORCING_NET);
  const NfTechniqueSet big = nf_family_techniques (NF_FAMILY_BIG_PATTERNS);
  g_auto (NfFinder) finder = { 0 };
  NfLogicContext context;

  if (!nf_context_init (&context, position, options, cancellable))
    return NULL;
  if (nf_grid_has_clash (&position->grid))
    return nf_step_array_new ();

  nf_context_init_finder (&context, position, &finder);
  finder.cuts_chains = named != 0;
  find_all (&finder, named != 0 ? named & ~nested : ~forcing & ~big);
  if (named == 0)
    add_contradiction (&finder);
  if (named == 0 && finder.found->len == 0)
    find_last_resorts (&finder);
  if (named != 0 ? (named & nested) != 0 : finder.found->len == 0)
    find_nested_nets (&finder);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  g_ptr_array_sort (finder.found, compare_steps);
  drop_renamed_patterns (finder.found);
  return g_steal_pointer (&finder.found);
}
