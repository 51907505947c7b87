/* The choices of “What to Print?”: the puzzle, its solution, or steps of the walkthrough, whose
 * length in pages it shows. */
#pragma once

#include "app/model/products/products.h"
#include "app/widgets/view.h"

#define NF_TYPE_PRINT_OPTIONS (nf_print_options_get_type ())
G_DECLARE_FINAL_TYPE (NfPrintOptions, nf_print_options, NF, PRINT_OPTIONS, NfView)

GtkWidget *nf_print_options_new (NfWorkspace *workspace);

const NfProduct *nf_print_options_get_product (NfPrintOptions *self);
/* (transfer full): for the chosen steps, on the remembered paper. */
NfExcerpt *nf_print_options_make_excerpt (NfPrintOptions *self);
