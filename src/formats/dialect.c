#include "formats/dialect.h"

const NfDialect nf_default_dialect = { .separator = ",", .blank = "0", .line_end = "\n" };

const char *
nf_encoding_name (NfEncoding encoding)
{
  static const char *const names[] = {
    [NF_ENCODING_UTF8] = "UTF-8",
    [NF_ENCODING_UTF16LE] = "UTF-16LE",
    [NF_ENCODING_UTF16BE] = "UTF-16BE",
    [NF_ENCODING_UTF32LE] = "UTF-32LE",
    [NF_ENCODING_UTF32BE] = "UTF-32BE",
    [NF_ENCODING_GB18030] = "GB18030",
    [NF_ENCODING_WINDOWS_1252] = "WINDOWS-1252",
  };

  return names[encoding];
}
