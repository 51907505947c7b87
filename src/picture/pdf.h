/* The pages of a PDF, as pictures. Poppler's programs draw them, which keeps its licence and its
 * crashes outside this one. */
#pragma once

#include "picture/load.h"

enum
{
  NF_MAX_PDF_PAGES = 1000,
  NF_MAX_PDF_MEBIBYTES = 512,
};

typedef struct NfPdf NfPdf;

/* Blocks. (transfer full) (nullable): the PDF that starts with @head and goes on in what @read
 * gives. */
NfPdf *nf_pdf_open (const GString *head, NfPictureReadFunc read, gpointer input,
                    GCancellable *cancellable, GError **error);
void nf_pdf_free (NfPdf *pdf);

int nf_pdf_count_pages (const NfPdf *pdf);

/* Blocks, and any thread may call it. (transfer full) (nullable): @page, counted from 1. Where
 * Poppler fails at all or part of it, that sets @is_flawed, and not @error. */
NfPicture *nf_pdf_draw_page (const NfPdf *pdf, int page, gboolean *is_flawed,
                             GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPdf, nf_pdf_free)
