/* The convolutional net that looks at one cell. training/train.py makes its weights. */
#pragma once

#include <glib.h>

enum
{
  NF_PATCH_SIDE = 32,
  NF_PATCH_CELL = 28, /* of those pixels, in the middle, are the cell */
};

/* The first ten outputs are the logits of no digit and of each digit. */
enum
{
  NF_NET_DIGITS = 10,
  NF_NET_HANDWRITTEN = NF_NET_DIGITS, /* these three are log odds */
  NF_NET_FOREIGN,                     /* a letter, a larger number, or a digit that is turned */
  NF_NET_MARKS,
  NF_NET_HEIGHT, /* of the digit or the marks, in cells */
  NF_NET_WIDTH,
  NF_NET_OUTPUTS = 16,
};

/* Paper is 0, and ink is 1. */
typedef struct
{
  float pixels[NF_PATCH_SIDE][NF_PATCH_SIDE];
} NfPatch;

void nf_digit_net_run (const NfPatch *patch, float outputs[NF_NET_OUTPUTS]);
