/* What lies under the explanation: the steps, the backtracking, or the other deductions.
 *
 * Signals:
 *   page-changed */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfRunPages, nf_run_pages, NF, RUN_PAGES, NfView)

typedef enum
{
  NF_RUN_PAGE_STEPS,
  NF_RUN_PAGE_BACKTRACKING,
  NF_RUN_PAGE_CODE,
  NF_RUN_PAGE_ALTERNATIVES,
} NfRunPage;

NfRunPage nf_run_pages_get_page (NfRunPages *self);
/* The other deductions cannot be chosen: they come and go with their model. */
void nf_run_pages_choose (NfRunPages *self, NfRunPage page);
