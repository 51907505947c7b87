/* Stands in for readers/picture.c in the fuzzer, whose time would go to other people's codecs. */
#include "formats/readers/readers.h"

gboolean
nf_recognise_picture (NfScan *scan)
{
  return FALSE;
}

void
nf_read_picture (NfScan *scan)
{
  g_assert_not_reached ();
}

gboolean
nf_recognise_pdf (NfScan *scan)
{
  return FALSE;
}

void
nf_read_pdf (NfScan *scan)
{
  g_assert_not_reached ();
}
