/* Hands a view's picture to other programs. */
#pragma once

#include "app/widgets/view.h"
#include "render/image-file.h"

void nf_view_copy_picture (NfView *view, const NfDrawing *drawing);
/* Asks where to save it. @format is "png" or "svg", and @suffix follows the puzzle's name. */
void nf_view_export_picture (NfView *view, const NfDrawing *drawing, GVariant *format,
                             const char *title, const char *suffix);
