#pragma once

/* Sets the locale and finds the translations. Call it first in main(). */
void nf_language_init (void);
