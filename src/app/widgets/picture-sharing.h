/* Hands a view's picture to other programs. */
#pragma once

#include "app/widgets/view.h"
#include "render/image-file.h"

/* Copies it where @format is NULL. For "png" or "svg" it asks where to save it, and suggests the
 * puzzle's name with @suffix. Both texts are static. */
void nf_view_share_picture (NfView *view, const NfDrawing *drawing, GVariant *format,
                            const char *title, const char *suffix);
