/* What Compare brings to the window: the comparison of the puzzle, or of its collection. */
#pragma once

#include "app/board/mode-parts.h"

extern const NfModeParts nf_compare_parts;
