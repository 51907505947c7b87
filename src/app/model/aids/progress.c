#include "app/model/aids/progress.h"

#include "generate/spec.h"

#include <glib/gi18n.h>

#define KEY "solved-unaided"

enum
{
  LEARNT_AFTER = 3
};

NfTechniqueSet
nf_practice_techniques (void)
{
  return nf_exercise_techniques () & ~nf_family_techniques (NF_FAMILY_FORCING);
}

guint
nf_progress_get (GSettings *settings, NfTechnique technique)
{
  g_autoptr (GVariant) counts = g_settings_get_value (settings, KEY);
  guint32 count = 0;

  g_variant_lookup (counts, nf_technique_info (technique)->id, "u", &count);
  return count;
}

/* The counts of techniques that only another version knows are kept. */
void
nf_progress_add (GSettings *settings, NfTechnique technique)
{
  g_autoptr (GVariant) counts = g_settings_get_value (settings, KEY);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{su}"));
  const char *added = nf_technique_info (technique)->id;
  GVariantIter iter;
  const char *id;
  guint32 count;

  g_variant_iter_init (&iter, counts);
  while (g_variant_iter_next (&iter, "{&su}", &id, &count))
    if (!g_str_equal (id, added))
      g_variant_builder_add (&builder, "{su}", id, count);
  g_variant_builder_add (&builder, "{su}", added, nf_progress_get (settings, technique) + 1);
  g_settings_set_value (settings, KEY, g_variant_builder_end (&builder));
}

gboolean
nf_progress_exists (GSettings *settings)
{
  g_autoptr (GVariant) counts = g_settings_get_value (settings, KEY);

  return g_variant_n_children (counts) > 0;
}

void
nf_progress_reset (GSettings *settings)
{
  g_settings_reset (settings, KEY);
}

gboolean
nf_progress_is_learnt (GSettings *settings, NfTechnique technique)
{
  return nf_progress_get (settings, technique) >= LEARNT_AFTER;
}

/* It goes on from the hardest that was solved, so that whoever skips the singles is not sent back
 * to them. Only at the end does it turn to what was practised least. */
NfTechnique
nf_progress_suggest (GSettings *settings)
{
  const NfTechniqueSet techniques = nf_practice_techniques ();
  NfTechnique hardest = nf_techniques_next (techniques, NF_TECHNIQUE_NONE);
  NfTechnique rarest = hardest;

  NF_FOR_EACH_TECHNIQUE (technique, techniques)
    {
      const guint count = nf_progress_get (settings, technique);

      if (count > 0)
        hardest = technique;
      if (count < nf_progress_get (settings, rarest))
        rarest = technique;
    }
  if (!nf_progress_is_learnt (settings, hardest))
    return hardest;

  const NfTechnique next = nf_techniques_next (techniques, hardest);

  return next != NF_TECHNIQUE_NONE ? next : rarest;
}

char *
nf_progress_describe (GSettings *settings, NfTechnique technique)
{
  const guint count = nf_progress_get (settings, technique);

  if (count == 0)
    return NULL;
  /* Translators: a number of exercises. */
  return g_strdup_printf (ngettext ("%u solved unaided", "%u solved unaided", count), count);
}
