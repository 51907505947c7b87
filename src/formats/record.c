#include "formats/record.h"

GQuark
nf_read_error_quark (void)
{
  return g_quark_from_static_string ("nf-read-error-quark");
}
