#include "app/guide/pages.h"

#include "app/guide/example-view.h"
#include "app/guide/lessons.h"
#include "app/guide/prose.h"
#include "app/model/base/signals.h"
#include "words/names.h"

#include <glib/gi18n.h>

static void
variant_activated_cb (NfExampleView *example, GtkListBoxRow *row)
{
  nf_example_view_show_variant (example,
                                GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "variant")));
}

static void
add_variants (GtkBox *page, NfTechnique technique, NfExampleView *example)
{
  GtkListBox *list = NULL;

  for (NfVariant variant = 0; variant < NF_VARIANTS; variant++)
    if (nf_specimen_find (technique, variant) != NULL)
      {
        const NfVariantInfo *info = nf_variant_info (variant);

        if (list == NULL)
          {
            nf_prose_add_heading (page, _ ("Narrower Names"));
            nf_prose_add_paragraph (
                page, _ ("Some forms have a name of their own. Choose one to see an example."));
            list = nf_prose_add_list (page);
            nf_observe (list, "row-activated", variant_activated_cb, example);
          }

        GtkListBoxRow *row = nf_prose_define (list, _ (info->name), _ (info->summary), NULL);

        gtk_list_box_row_set_activatable (row, TRUE);
        g_object_set_data (G_OBJECT (row), "variant", GINT_TO_POINTER (variant));
      }
}

void
nf_guide_write_technique (GtkBox *page, NfTechnique technique, NfVariant variant)
{
  const NfTechniqueInfo *info = nf_technique_info (technique);
  NfExampleView *example = nf_example_view_new (technique, variant);
  /* Translators: a family of techniques, such as "Fish". */
  g_autofree char *about = g_strdup_printf (_ ("About %s"), nf_family_name (info->family));

  nf_prose_add_lead (page, _ (info->summary));
  nf_prose_add_heading (page, _ ("How to Find It"));
  nf_prose_add_paragraph (page, nf_lesson_on_finding (technique));
  gtk_box_append (page, GTK_WIDGET (example));
  gtk_box_append (page, nf_example_view_make_buttons (example));
  add_variants (page, technique, example);
  nf_prose_add_heading (page, about);
  nf_prose_add_paragraph (page, nf_lesson_on_family (info->family));
}
