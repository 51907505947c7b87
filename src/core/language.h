#pragma once

/* Sets the locale and finds the translations. Call it first in main(). */
void nf_language_init (void);
/* Changes with each call of that, so that translations can be kept until then. */
int nf_language_get_serial (void);
