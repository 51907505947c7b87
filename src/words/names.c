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
  return g_dpgettext2 (NULL, "family", nf_family_info (family)->name);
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
