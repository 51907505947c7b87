/* Guesses at which pixels are ink. No one guess suits faint print, dark themes and tiles alike. */
#pragma once

#include "picture/picture.h"

typedef enum
{
  NF_MASK_DARK,
  NF_MASK_EDGES,
  NF_MASK_FAINTLY_DARK,
  NF_MASK_FAINT_EDGES,
  NF_MASK_DARK_LINES,
  NF_MASK_FAINT_DARK_LINES,
  NF_MASK_LIGHT_LINES,
  NF_MASK_KINDS
} NfMaskKind;

/* (transfer full): a byte for each pixel, in which bit k says that the mask of kind k has ink. */
guint8 *nf_make_masks (const NfPicture *picture);
