/* A worked example of one technique: its board, and the step's card beside or beneath it. Logic
 * finds the step, on a thread, when it is asked for. The property "busy" is true meanwhile. */
#pragma once

#include "logic/specimen.h"

#include <gtk/gtk.h>

#define NF_TYPE_EXAMPLE_VIEW (nf_example_view_get_type ())
G_DECLARE_FINAL_TYPE (NfExampleView, nf_example_view, NF, EXAMPLE_VIEW, GtkWidget)

/* It shows the technique's specimen of @variant, or its first if there is none. */
NfExampleView *nf_example_view_new (NfTechnique technique, NfVariant variant);
/* It also takes the focus, and scrolls into view. */
void nf_example_view_show_variant (NfExampleView *self, NfVariant variant);

/* At first it shows only the candidates that matter. */
void nf_example_view_show_all_marks (NfExampleView *self, gboolean all);

gboolean nf_example_view_has_another (const NfExampleView *self);
/* A new position where one can be generated, and otherwise the next specimen. */
void nf_example_view_show_another (NfExampleView *self);
