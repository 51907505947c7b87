/* A technique's lesson: its idea, how to find it, an example, and its narrower names. */
#pragma once

#include "core/variant.h"

#include <gtk/gtk.h>

/* Fills a @page that has its title. The example is of @variant, unless that is NF_VARIANT_NONE. */
void nf_guide_write_technique (GtkBox *page, NfTechnique technique, NfVariant variant);
