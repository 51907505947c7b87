#include "app/model/aids/progress.h"

#include <glib/gi18n.h>

#define SOLVED "solved-unaided"
#define OWED "needs-practice"

enum
{
  LEARNT_AFTER = 3
};

static guint
get_count (GSettings *settings, const char *key, NfTechnique technique)
{
  g_autoptr (GVariant) counts = g_settings_get_value (settings, key);
  guint32 count = 0;

  g_variant_lookup (counts, nf_technique_info (technique)->id, "u", &count);
  return count;
}

/* The counts of techniques that only another version knows are kept. */
static void
set_count (GSettings *settings, const char *key, NfTechnique technique, guint count)
{
  g_autoptr (GVariant) counts = g_settings_get_value (settings, key);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{su}"));
  const char *changed = nf_technique_info (technique)->id;
  GVariantIter iter;
  const char *id;
  guint32 other;

  g_variant_iter_init (&iter, counts);
  while (g_variant_iter_next (&iter, "{&su}", &id, &other))
    if (!g_str_equal (id, changed))
      g_variant_builder_add (&builder, "{su}", id, other);
  if (count > 0)
    g_variant_builder_add (&builder, "{su}", changed, count);
  g_settings_set_value (settings, key, g_variant_builder_end (&builder));
}

guint
nf_progress_get (GSettings *settings, NfTechnique technique)
{
  return get_count (settings, SOLVED, technique);
}

void
nf_progress_add (GSettings *settings, NfTechnique technique)
{
  const guint owed = get_count (settings, OWED, technique);

  set_count (settings, SOLVED, technique, nf_progress_get (settings, technique) + 1);
  if (owed > 0)
    set_count (settings, OWED, technique, owed - 1);
}

gboolean
nf_progress_exists (GSettings *settings)
{
  g_autoptr (GVariant) solved = g_settings_get_value (settings, SOLVED);
  g_autoptr (GVariant) owed = g_settings_get_value (settings, OWED);

  return g_variant_n_children (solved) + g_variant_n_children (owed) > 0;
}

void
nf_progress_reset (GSettings *settings)
{
  g_settings_reset (settings, SOLVED);
  g_settings_reset (settings, OWED);
}

/* Whoever has learnt it before need only show that they still can. */
void
nf_progress_note_trouble (GSettings *settings, NfTechnique technique)
{
  if (technique == NF_TECHNIQUE_NONE)
    return;

  const guint solved = nf_progress_get (settings, technique);
  const guint owed = solved < LEARNT_AFTER ? LEARNT_AFTER - solved : 1;

  if (owed != get_count (settings, OWED, technique))
    set_count (settings, OWED, technique, owed);
}

gboolean
nf_progress_has_trouble (GSettings *settings, NfTechnique technique)
{
  return get_count (settings, OWED, technique) > 0;
}

gboolean
nf_progress_is_learnt (GSettings *settings, NfTechnique technique)
{
  return nf_progress_get (settings, technique) >= LEARNT_AFTER
         && !nf_progress_has_trouble (settings, technique);
}

/* The easiest that gave trouble. With none, it goes on from the hardest that was solved, so that
 * whoever skips the singles is not sent back to them. Only at the end does it turn to what was
 * practised least. */
NfTechnique
nf_progress_suggest (GSettings *settings)
{
  NfTechnique hardest = nf_techniques_next (NF_ALL_TECHNIQUES, NF_TECHNIQUE_NONE);
  NfTechnique rarest = hardest;

  NF_FOR_EACH_TECHNIQUE (technique, NF_ALL_TECHNIQUES)
    {
      const guint count = nf_progress_get (settings, technique);

      if (nf_progress_has_trouble (settings, technique))
        return technique;
      if (count > 0)
        hardest = technique;
      if (count < nf_progress_get (settings, rarest))
        rarest = technique;
    }
  if (!nf_progress_is_learnt (settings, hardest))
    return hardest;

  const NfTechnique next = nf_techniques_next (NF_ALL_TECHNIQUES, hardest);

  return next != NF_TECHNIQUE_NONE ? next : rarest;
}

char *
nf_progress_describe (GSettings *settings, NfTechnique technique)
{
  const guint count = nf_progress_get (settings, technique);
  g_autofree char *solved = NULL;

  if (count > 0)
    /* Translators: a number of exercises. */
    solved = g_strdup_printf (ngettext ("%u solved unaided", "%u solved unaided", count), count);
  if (!nf_progress_has_trouble (settings, technique))
    return g_steal_pointer (&solved);
  return g_strjoin (" · ", _ ("Held you up in a game"), solved, NULL);
}
