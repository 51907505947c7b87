#include "core/technique.h"

#include <glib/gi18n.h>

static const NfTechniqueInfo techniques[NF_TECHNIQUES] = {
#define NF_TECHNIQUE(constant, symbol, id, family, difficulty, name)                               \
  { id, name, NF_FAMILY_##family, difficulty },
#include "core/technique-table.h"
#undef NF_TECHNIQUE
};

const NfTechniqueInfo *
nf_technique_info (NfTechnique technique)
{
  g_assert (technique < NF_TECHNIQUES);
  return &techniques[technique];
}

NfTechnique
nf_technique_from_id (const char *id)
{
  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if (g_str_equal (techniques[technique].id, id))
      return technique;
  return NF_TECHNIQUE_NONE;
}

NfLevel
nf_level_for_difficulty (int difficulty)
{
  if (difficulty < 20)
    return NF_LEVEL_EASY;
  if (difficulty < 30)
    return NF_LEVEL_MEDIUM;
  if (difficulty < 50)
    return NF_LEVEL_HARD;
  return difficulty < 80 ? NF_LEVEL_EXPERT : NF_LEVEL_EXTREME;
}
