/* A picture's reading, kept small. A book has thousands, and each picture is 1.5 MB unpacked. */
#pragma once

#include "picture/reading.h"

typedef struct NfPackedReading NfPackedReading;

/* (transfer full): for g_free(). Takes tens of milliseconds, and loses the finest shades. */
NfPackedReading *nf_packed_reading_new (const NfPictureReading *reading);

/* (transfer full). Takes a few milliseconds. */
NfPictureReading *nf_packed_reading_unpack (const NfPackedReading *packed);
