#include "logic/big/big.h"

static gboolean
makes_needless (const NfStep *earlier, const NfStep *step)
{
  if (earlier->technique != step->technique
      || nf_step_count_links (earlier) > nf_step_count_links (step))
    return FALSE;
  for (int cell = 0; cell < NF_CELLS; cell++)
    if ((step->eliminate.in[cell] & ~earlier->eliminate.in[cell]) != 0)
      return FALSE;
  return TRUE;
}

void
nf_big_step_report (NfFinder *finder, NfStep *step)
{
  for (guint i = 0; i < finder->found->len; i++)
    if (makes_needless (finder->found->pdata[i], step))
      {
        nf_step_unref (step);
        return;
      }
  nf_finder_report (finder, step);
}
