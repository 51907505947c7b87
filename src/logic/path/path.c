#include "logic/path/path.h"

#include "logic/difficulty.h"

NfPath *
nf_path_new (NfPathEnd end, GPtrArray *steps)
{
  NfPath *path = g_new (NfPath, 1);

  *path = (NfPath){ end, steps, NF_NO_RATING, NF_TECHNIQUE_NONE };
  for (guint i = 0; i < steps->len; i++)
    if (nf_rating_compare (nf_step_rating (steps->pdata[i]), path->rating) > 0)
      path->rating = nf_step_rating (steps->pdata[i]);
  return path;
}

void
nf_path_free (NfPath *path)
{
  g_ptr_array_unref (path->steps);
  g_free (path);
}
