/* Which cells of a pattern its proof really needs. Now and then the cells also see each other in
 * ways that the pattern does not ask for, and the proof can then spare one of them. */
#pragma once

#include "core/position.h"

/* Those of @cells, at most 32, that rule out all of @eliminated, and of which none can be spared.
 */
NfCellSet nf_find_needed_cells (const NfPosition *position, NfCellSet cells,
                                const NfCandidateSet *eliminated);
