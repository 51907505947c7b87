#include "words/names.h"

#include <glib/gi18n.h>

const char *
nf_technique_name (NfTechnique technique)
{
  return _ (nf_technique_info (technique)->name);
}

const char *
nf_family_name (NfFamily family)
{
  switch (family)
    {
    case NF_FAMILY_SINGLES:
      return C_ ("family", "Singles");
    case NF_FAMILY_INTERSECTIONS:
      return C_ ("family", "Intersections");
    case NF_FAMILY_SUBSETS:
      return C_ ("family", "Subsets");
    case NF_FAMILY_FISH:
      return C_ ("family", "Fish");
    case NF_FAMILY_SINGLE_DIGIT:
      return C_ ("family", "Single-Digit Patterns");
    case NF_FAMILY_WINGS:
      return C_ ("family", "Wings");
    case NF_FAMILY_UNIQUENESS:
      return C_ ("family", "Uniqueness");
    case NF_FAMILY_ALMOST_LOCKED_SETS:
      return C_ ("family", "Almost Locked Sets");
    case NF_FAMILY_CHAINS:
      return C_ ("family", "Chains");
    case NF_FAMILY_FORCING:
      return C_ ("family", "Forcing Chains and Nets");
    case NF_FAMILY_BIG_PATTERNS:
      return C_ ("family", "Big Patterns");
    }
  g_return_val_if_reached (NULL);
}

const char *
nf_level_name (NfLevel level)
{
  static const char *const names[] = {
    [NF_LEVEL_EASY] = N_ ("Easy"),       [NF_LEVEL_MEDIUM] = N_ ("Medium"),
    [NF_LEVEL_HARD] = N_ ("Hard"),       [NF_LEVEL_EXPERT] = N_ ("Expert"),
    [NF_LEVEL_EXTREME] = N_ ("Extreme"),
  };

  return _ (names[level]);
}
