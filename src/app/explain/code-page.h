/* The search on show as Python, with the line of its step lit. */
#pragma once

#include "app/widgets/view.h"

#define NF_TYPE_CODE_PAGE (nf_code_page_get_type ())
G_DECLARE_FINAL_TYPE (NfCodePage, nf_code_page, NF, CODE_PAGE, NfView)
