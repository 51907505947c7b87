/* A worked example of one technique: its board, and the step's card beside or beneath it. Logic
 * finds the step, on a thread, when it is asked for. */
#pragma once

#include "logic/specimen.h"

#include <gtk/gtk.h>

#define NF_TYPE_EXAMPLE_VIEW (nf_example_view_get_type ())
G_DECLARE_FINAL_TYPE (NfExampleView, nf_example_view, NF, EXAMPLE_VIEW, GtkWidget)

/* It shows the technique's specimen of @variant, or its first if there is none. */
NfExampleView *nf_example_view_new (NfTechnique technique, NfVariant variant);
/* It also takes the focus, and scrolls into view. */
void nf_example_view_show_variant (NfExampleView *self, NfVariant variant);

/* The buttons that show all its candidates, and another example. Call it once. */
GtkWidget *nf_example_view_make_buttons (NfExampleView *self);
