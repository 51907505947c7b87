/* Turns a net's inferences into a step that people can read. */
#pragma once

#include "logic/nets/net.h"

/* (transfer full): the step that eliminates what @refutation refutes, with @technique and without
 * a difficulty. */
NfStep *nf_net_make_step (const NfNet *net, NfInferenceId refutation, NfTechnique technique);

/* An inner branch is found before all that the outer one knows, but is read after it. So the reader
 * may meet a contradiction sooner than the search did. This ends each branch of @step there, drops
 * the links that are then idle, and leaves it only the facts that it still uses. */
void nf_net_trim (NfStep *step, const NfPosition *before);

/* Keeps the premises rising, and each there once. */
void nf_link_add_premise (NfLink *link, int premise);
