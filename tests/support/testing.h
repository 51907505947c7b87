/* cmocka, with the headers that must come before it. */
#pragma once

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka 2 deprecates the old name. */
#ifdef assert_uint_in_range
#undef assert_in_range
#define assert_in_range assert_uint_in_range
#endif

#ifdef __clang_analyzer__
/* A failed assertion does not return, but cmocka does not tell the analyzer so. */
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void) 0 : __builtin_trap ())
#define assert_non_null(pointer) assert_true ((pointer) != NULL)
#endif

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *searched_text = (text);                                                            \
    if (searched_text == NULL || g_strrstr (searched_text, (part)) == NULL)                        \
      fail_msg ("“%s” is not in “%s”", (part), searched_text != NULL ? searched_text : "(null)");  \
  }                                                                                                \
  G_STMT_END
