#include "app/export/page-setup.h"

#include "render/booklet.h"

GtkPageSetup *
nf_page_setup_load (GSettings *settings)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, "page-setup");
  GtkPageSetup *setup = gtk_page_setup_new_from_gvariant (stored);

  gtk_page_setup_set_top_margin (setup, NF_PAGE_MARGIN, GTK_UNIT_POINTS);
  gtk_page_setup_set_bottom_margin (setup, NF_PAGE_MARGIN, GTK_UNIT_POINTS);
  gtk_page_setup_set_left_margin (setup, NF_PAGE_MARGIN, GTK_UNIT_POINTS);
  gtk_page_setup_set_right_margin (setup, NF_PAGE_MARGIN, GTK_UNIT_POINTS);
  return setup;
}

void
nf_page_setup_store (GSettings *settings, GtkPageSetup *setup)
{
  g_autoptr (GVariant) paper =
      g_variant_ref_sink (gtk_paper_size_to_gvariant (gtk_page_setup_get_paper_size (setup)));
  g_autoptr (GEnumClass) orientations = g_type_class_ref (GTK_TYPE_PAGE_ORIENTATION);
  GVariantDict stored;

  /* As gtk_page_setup_to_gvariant() would write it, but that leaks in GTK 4.8. */
  g_variant_dict_init (&stored, paper);
  g_variant_dict_insert (
      &stored, "Orientation", "s",
      g_enum_get_value (orientations, gtk_page_setup_get_orientation (setup))->value_nick);
  g_settings_set_value (settings, "page-setup", g_variant_dict_end (&stored));
}

void
nf_page_setup_get_size (GSettings *settings, double *width, double *height)
{
  g_autoptr (GtkPageSetup) setup = nf_page_setup_load (settings);

  *width = gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS);
  *height = gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS);
}
