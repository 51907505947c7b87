/* A step explained: its title, its reason, the legend and its links; and one click away its
 * notation, how its technique works and its terms. It knows nothing of runs or modes, so that any
 * step can be shown with it. */
#pragma once

#include "app/model/base/room.h"
#include "app/model/runs/shown-step.h"

#include <adwaita.h>

#define NF_TYPE_STEP_CARD (nf_step_card_get_type ())
G_DECLARE_FINAL_TYPE (NfStepCard, nf_step_card, NF, STEP_CARD, AdwBin)

/* Shows whichever step @shown has from now on, and lights its links. Call it once. */
void nf_step_card_follow (NfStepCard *self, NfShownStep *shown);
/* At the end of the title's row. */
void nf_step_card_add_button (NfStepCard *self, GtkWidget *button);

/* Puts the step's claim before its reason, where nothing else on show has it. */
void nf_step_card_show_claim (NfStepCard *self);
/* While @room is narrow, it leaves its head and the scrolling to the sheet around it. */
void nf_step_card_follow_room (NfStepCard *self, NfRoom *room);
/* Leaves out the primer and the link to the guide, since the page around it is that, and keeps
 * nothing behind a click. */
void nf_step_card_set_in_guide (NfStepCard *self);
/* The height at which nothing needs scrolling. */
int nf_step_card_get_full_height (NfStepCard *self, int width);
