/* Hands a view's picture to other programs. */
#pragma once

#include "app/widgets/view.h"
#include "render/image-file.h"

void nf_view_copy_picture (NfView *view, const NfDrawing *drawing);
/* Copies it where @format is NULL. For "png" or "svg" it asks where to save it, and suggests the
 * puzzle's name with @suffix. */
void nf_view_share_picture (NfView *view, const NfDrawing *drawing, GVariant *format,
                            const char *title, const char *suffix);
