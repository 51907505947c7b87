/* A screenshot's pencil marks, as notes. */
#pragma once

#include "core/position.h"
#include "picture/marks/glyphs.h"

/* Looks at the cells of @blanks in @straight, which has NF_MARKS_CELL pixels to a cell. A cell gets
 * @notes only if all of its marks are sure. @unread comes with the cells that seem to have marks,
 * and is left with those that have some and got none. */
void nf_read_marks (const NfPicture *straight, NfCellSet blanks, NfCandidateSet *notes,
                    NfCellSet *unread);
