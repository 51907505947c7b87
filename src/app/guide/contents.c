#include "app/guide/contents.h"

#include "app/guide/pages.h"
#include "app/guide/prose.h"
#include "logic/specimen.h"
#include "words/names.h"

#include <glib/gi18n.h>
#include <string.h>

static const struct
{
  const char *id;
  const char *title;
  void (*write) (GtkBox *page);
} openings[] = {
  { "board", N_ ("Reading the Board"), nf_guide_write_board },
  { "modes", N_ ("The Four Modes"), nf_guide_write_modes },
  { "backtracking", N_ ("Guessing and Backtracking"), nf_guide_write_backtracking },
  { "terms", N_ ("Terms of Art"), nf_guide_write_terms },
};

guint
nf_guide_count_pages (void)
{
  return G_N_ELEMENTS (openings) + NF_TECHNIQUES;
}

NfGuidePage
nf_guide_get_page (guint index)
{
  guint at = G_N_ELEMENTS (openings);

  if (index < at)
    return (NfGuidePage){ openings[index].id, _ (openings[index].title), NULL, NF_TECHNIQUE_NONE };
  g_assert (index < nf_guide_count_pages ());
  for (NfFamily family = 0;; family++)
    NF_FOR_EACH_TECHNIQUE (technique, nf_family_techniques (family))
      if (at++ == index)
        return (NfGuidePage){ nf_technique_info (technique)->id, nf_technique_name (technique),
                              nf_family_name (family), technique };
}

guint
nf_guide_look_up (const char *address, NfVariant *variant)
{
  g_auto (GStrv) ids = g_strsplit (address, "/", 2);
  const char *variant_id = ids[0] != NULL ? ids[1] : NULL;

  *variant = 0;
  while (*variant != NF_VARIANT_NONE && g_strcmp0 (nf_variant_info (*variant)->id, variant_id) != 0)
    ++*variant;
  for (guint index = 0; index < nf_guide_count_pages (); index++)
    if (g_strcmp0 (nf_guide_get_page (index).id, ids[0]) == 0)
      return index;
  return 0;
}

/* (transfer full): so that "x wing" finds X-Wing. */
static char *
fold (const char *text)
{
  return g_strstrip (g_strdelimit (g_utf8_casefold (text, -1), "-", ' '));
}

static gboolean
mentions (const char *name, const char *text)
{
  g_autofree char *folded_name = fold (name != NULL ? name : "");
  g_autofree char *folded_text = fold (text);

  return strstr (folded_name, folded_text) != NULL;
}

gboolean
nf_guide_page_matches (guint index, const char *text)
{
  const NfGuidePage page = nf_guide_get_page (index);

  for (NfVariant variant = 0; variant < NF_VARIANTS; variant++)
    if (nf_specimen_find (page.technique, variant) != NULL
        && mentions (_ (nf_variant_info (variant)->name), text))
      return TRUE;
  return mentions (page.title, text) || mentions (page.part, text) || mentions (page.id, text);
}

GtkBox *
nf_guide_make_page (guint index, NfVariant variant)
{
  const NfGuidePage page = nf_guide_get_page (index);
  GtkBox *box = nf_prose_page_new (page.part, page.title);

  if (page.technique != NF_TECHNIQUE_NONE)
    nf_guide_write_technique (box, page.technique, variant);
  else
    openings[index].write (box);
  return box;
}
