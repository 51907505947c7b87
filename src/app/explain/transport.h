/* The controls for watching a run: buttons, slider, speed, and go to step. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfTransport, nf_transport, NF, TRANSPORT, NfView)

void nf_transport_ask_for_step (NfTransport *self);
/* Vertical puts the slider on a row of its own. */
void nf_transport_set_orientation (NfTransport *self, GtkOrientation orientation);
