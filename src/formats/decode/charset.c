/* These lines are here only so that the released encodings keep opening. They do not grow. */
#include "formats/decode/input.h"

#include <string.h>

const char *
nf_name_encoding (const GString *sample, gboolean is_all, gsize *mark_size)
{
  static const struct
  {
    const char *bytes;
    gsize size;
    const char *encoding;
  } marks[] = {
    { "\xff\xfe\0\0", 4, "UTF-32LE" }, { "\0\0\xfe\xff", 4, "UTF-32BE" },
    { "\xff\xfe", 2, "UTF-16LE" },     { "\xfe\xff", 2, "UTF-16BE" },
    { "\xef\xbb\xbf", 3, "UTF-8" },    { "\x84\x31\x95\x33", 4, "GB18030" },
  };
  static const char *const unmarked[] = { "UTF-8", "GB18030" };
  const char *bytes = sample->str;
  gsize zeros[2] = { 0 };
  gsize used = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (sample->len >= marks[i].size && memcmp (bytes, marks[i].bytes, marks[i].size) == 0)
      {
        *mark_size = marks[i].size;
        return marks[i].encoding;
      }
  *mark_size = 0;

  /* A zero can also be the low half of a character, as in U+2500, or padding after the text. */
  for (gsize i = 0; i < sample->len; i++)
    zeros[i % 2] += bytes[i] == 0 && bytes[i ^ 1] != 0 && strchr ("\r\n.,123456789", bytes[i ^ 1]);
  if (zeros[0] + zeros[1] > 1)
    return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";

  for (gsize i = 0; i < G_N_ELEMENTS (unmarked); i++)
    {
      g_autofree char *text =
          g_convert (bytes, sample->len, "UTF-8", unmarked[i], is_all ? NULL : &used, NULL, NULL);

      if (text != NULL)
        return unmarked[i];
    }
  return "WINDOWS-1252";
}
