/* Everything that can be exported or printed: a row of one table each. */
#pragma once

#include "app/model/products/excerpt.h"
#include "render/booklet.h"

typedef struct
{
  const char *id;
  const char *title;  /* untranslated */
  const char *suffix; /* of the file's name */
  gboolean needs_solution;
  /* One of these two is set. */
  GBytes *(*make_file) (const NfExcerpt *excerpt, GCancellable *cancellable, GError **error);
  gboolean (*fill_booklet) (const NfExcerpt *excerpt, NfBooklet *booklet, GCancellable *cancellable,
                            GError **error);
} NfProduct;

/* NULL for an unknown id. */
const NfProduct *nf_product_from_id (const char *id);

/* (transfer full) (nullable): a sentence on what its file would not read back as it is. */
char *nf_product_find_loss (const NfProduct *product, const NfExcerpt *excerpt);

/* These block, and are (transfer full). A product for paper makes a PDF file. */
GBytes *nf_product_make_file (const NfProduct *product, const NfExcerpt *excerpt,
                              GCancellable *cancellable, GError **error);
NfBooklet *nf_product_make_booklet (const NfProduct *product, const NfExcerpt *excerpt,
                                    GCancellable *cancellable, GError **error);
