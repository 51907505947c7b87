#include "picture/cells/net.h"

#include "picture/weights.h"

typedef struct
{
  int inputs;
  int outputs;
  int kernel;
  int stride;
  int padding;
  gboolean pools;
} NetLayer;

/* As in train.py. The last two are dense, since their kernels cover all that is left. */
static const NetLayer layers[] = {
  { 1, 16, 5, 2, 2, FALSE },
  { 16, 32, 3, 1, 1, TRUE },
  { 32, 48, 3, 1, 1, FALSE },
  { 48, 64, 3, 1, 1, TRUE },
  { 64, 64, 3, 1, 1, FALSE },
  { 64, 128, 4, 1, 0, FALSE },
  { 128, NF_NET_OUTPUTS, 1, 1, 0, FALSE },
};

enum
{
  LAYERS = G_N_ELEMENTS (layers),
  MOST_VALUES = 16 * 16 * 32, /* that a layer gives */
  MOST_TAPS = 4 * 4 * 64,     /* that one output takes */
  LANES = 16,                 /* outputs that are summed side by side */
};

typedef float Quad __attribute__ ((vector_size (16), aligned (4), may_alias));

/* An input that is not 0, and where its weights start. */
typedef struct
{
  float value;
  int offset;
} NetTap;

typedef struct
{
  float *biases[LAYERS];
  float *weights[LAYERS]; /* by row, column, input and output */
} Net;

static float
read_float (const guint8 *bytes, int index)
{
  float number;
  guint32 bits;

  memcpy (&bits, bytes + index * sizeof bits, sizeof bits);
  memcpy (&number, &(guint32){ GUINT32_FROM_LE (bits) }, sizeof number);
  return number;
}

static gpointer
load_net (gpointer unused)
{
  nf_weights_register_resource ();

  Net *net = g_new0 (Net, 1);
  g_autoptr (GBytes) file = g_resource_lookup_data (
      nf_weights_get_resource (), "/org/ninefold/net.weights", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const guint8 *start = g_bytes_get_data (file, NULL), *bytes = start;

  for (int i = 0; i < LAYERS; i++)
    {
      const int outputs = layers[i].outputs;
      const int count = layers[i].kernel * layers[i].kernel * layers[i].inputs * outputs;
      const gint8 *levels = (const gint8 *) bytes + 2 * outputs * sizeof (float);

      net->biases[i] = g_new (float, outputs);
      net->weights[i] = g_new (float, count);
      for (int output = 0; output < outputs; output++)
        {
          const float scale = read_float (bytes, output);

          net->biases[i][output] = read_float (bytes, outputs + output);
          for (int k = output; k < count; k += outputs)
            net->weights[i][k] = scale * levels[k];
        }
      bytes = (const guint8 *) levels + count;
    }
  g_assert (bytes == start + g_bytes_get_size (file));
  return net;
}

/* More than half of the values are 0, and are left out. */
static int
gather_taps (const NetLayer *layer, const float *from, int side, int left, int top, NetTap *taps)
{
  const int first = MAX (left, 0), end = MIN (left + layer->kernel, side);
  const int inputs = layer->inputs, outputs = layer->outputs;
  int count = 0;

  for (int y = MAX (top, 0); y < MIN (top + layer->kernel, side); y++)
    {
      const float *values = from + (y * side + first) * inputs;
      const int start = ((y - top) * layer->kernel + first - left) * inputs;

      for (int i = 0; i < (end - first) * inputs; i++)
        {
          taps[count] = (NetTap){ values[i], (start + i) * outputs };
          count += values[i] != 0;
        }
    }
  return count;
}

static void
sum_lanes (const NetTap *taps, int count, const float *weights, const float *biases, float *to)
{
  const Quad *start = (const Quad *) biases;
  Quad a = start[0], b = start[1], c = start[2], d = start[3];

  for (const NetTap *tap = taps; tap < taps + count; tap++)
    {
      const Quad *row = (const Quad *) (weights + tap->offset);

      a += tap->value * row[0];
      b += tap->value * row[1];
      c += tap->value * row[2];
      d += tap->value * row[3];
    }
  memcpy (to, (Quad[]){ a, b, c, d }, LANES * sizeof *to);
}

/* Returns the side of what it leaves in @to. */
static int
convolve (const Net *net, int index, const float *from, int side, float *to)
{
  const NetLayer *layer = &layers[index];
  const int new_side = (side + 2 * layer->padding - layer->kernel) / layer->stride + 1;
  NetTap taps[MOST_TAPS];

  for (int y = 0; y < new_side; y++)
    for (int x = 0; x < new_side; x++)
      {
        const int count = gather_taps (layer, from, side, x * layer->stride - layer->padding,
                                       y * layer->stride - layer->padding, taps);

        for (int output = 0; output < layer->outputs; output += LANES, to += LANES)
          sum_lanes (taps, count, net->weights[index] + output, net->biases[index] + output, to);
      }
  return new_side;
}

/* Keeps the greatest of each @step × @step, or 0 if that is greater. Returns the new side. */
static int
pool (const float *restrict from, int side, int channels, int step, float *restrict to)
{
  const int new_side = side / step;

  memset (to, 0, sizeof *to * new_side * new_side * channels);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++, from += channels)
      {
        float *most = to + (y / step * new_side + x / step) * channels;

        for (int c = 0; c < channels; c++)
          most[c] = MAX (most[c], from[c]);
      }
  return new_side;
}

void
nf_digit_net_run (const NfPatch *patch, float outputs[NF_NET_OUTPUTS])
{
  static GOnce once = G_ONCE_INIT;
  const Net *net = g_once (&once, load_net, NULL);
  float values[2][MOST_VALUES]; /* by row, column and channel */
  int side = NF_PATCH_SIDE;

  memcpy (values[0], patch, sizeof *patch);
  for (int i = 0; i < LAYERS - 1; i++)
    {
      side = convolve (net, i, values[0], side, values[1]);
      side = pool (values[1], side, layers[i].outputs, 1 + layers[i].pools, values[0]);
    }
  convolve (net, LAYERS - 1, values[0], side, outputs);
}
