/* The board of an excerpt as an image. A heat map comes with its scale. */
#pragma once

#include "app/model/products/excerpt.h"
#include "render/image-file.h"

/* These borrow @excerpt. */
NfDrawing nf_drawing_of_board (const NfExcerpt *excerpt);
/* 16 by 9, with the sentence and the legend beside the board. Where there is no
 * sentence, the board alone. */
NfDrawing nf_drawing_for_slide (const NfExcerpt *excerpt);
