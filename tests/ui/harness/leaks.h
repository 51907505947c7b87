/* Tells the program's own leaks from those of GLib and GTK, in LeakSanitizer's report.
 *
 * Suppressions cannot: the system's libraries have no frame pointers, so every stack ends at
 * g_malloc(), and exact unwinding makes the window several times slower. To see whole stacks, run a
 * case with ASAN_OPTIONS=fast_unwind_on_malloc=0. */
#pragma once

#include <gio/gio.h>

/* Makes a sanitized program list each leaked object, and leave the judging to the test. */
void leaks_prepare (GSubprocessLauncher *launcher);

/* Whether @messages, all that the program wrote to standard error, are a report of leaks and
 * nothing else; and whether every leak in such a report is a known one of GLib's. */
gboolean leaks_are_all_of (const char *messages);
gboolean leaks_are_known (const char *messages);
