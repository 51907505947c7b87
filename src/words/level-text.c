#include "words/level-text.h"

#include "words/names.h"
#include "words/numbers.h"
#include "words/phrase.h"

#include <glib/gi18n.h>

enum
{
  SHORT_LIST = 4
};

char *
nf_technique_difficulty_text (NfTechnique technique)
{
  const NfTechniqueInfo *info = nf_technique_info (technique);
  g_autofree char *lowest = nf_format_difficulty (info->lowest_difficulty);
  g_autofree char *highest = nf_format_difficulty (info->highest_difficulty);

  if (info->highest_difficulty == info->lowest_difficulty)
    return g_steal_pointer (&lowest);
  return info->highest_difficulty == NF_NO_LIMIT ? g_strconcat (lowest, "+", NULL)
                                                 : g_strconcat (lowest, "–", highest, NULL);
}

static int
list_names (NfLevel level, const char *names[NF_TECHNIQUES])
{
  const NfTechniqueSet techniques = nf_level_techniques (level);
  int count = 0;

  for (NfFamily family = 0; family < NF_FAMILIES; family++)
    if ((nf_family_techniques (family) & ~techniques) == 0)
      names[count++] = nf_family_name (family);
    else
      NF_FOR_EACH_TECHNIQUE (technique, nf_family_techniques (family) & techniques)
        names[count++] = nf_technique_name (technique);
  return count;
}

char *
nf_level_description (NfLevel level)
{
  const char *names[NF_TECHNIQUES];
  const int count = list_names (level, names);
  NfPhrase list = { 0 };

  for (int i = 0; i < count; i++)
    nf_phrase_add_item (&list, names[i], i, count, NF_LIST_PLAIN);
  return g_strdup (list.text);
}

char *
nf_level_summary (NfLevel level)
{
  const char *names[NF_TECHNIQUES];
  NfTechnique first = NF_TECHNIQUE_NONE, last = NF_TECHNIQUE_NONE;
  int count = 0;

  if (list_names (level, names) <= SHORT_LIST)
    return nf_level_description (level);

  /* The two that are named are among those that begin at this level. */
  NF_FOR_EACH_TECHNIQUE (technique, nf_level_techniques (level))
    {
      const int lowest = nf_technique_info (technique)->lowest_difficulty;

      count++;
      if (nf_level_for_difficulty (lowest) != level)
        continue;
      first = first != NF_TECHNIQUE_NONE ? first : technique;
      if (last == NF_TECHNIQUE_NONE || lowest >= nf_technique_info (last)->lowest_difficulty)
        last = technique;
    }
  /* Translators: a count above 4, and two techniques such as X-Wing */
  return g_strdup_printf (
      ngettext ("%d technique, from %s to %s", "%d techniques, from %s to %s", count), count,
      nf_technique_name (first), nf_technique_name (last));
}
