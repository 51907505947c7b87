/* The links of a chain or net, of which the selected one is lit. It lies within a viewport. */
#pragma once

#include "app/model/runs/shown-step.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE (NfLinkList, nf_link_list, NF, LINK_LIST, AdwBin)

void nf_link_list_follow (NfLinkList *self, NfShownStep *shown);
