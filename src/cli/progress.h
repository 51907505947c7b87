/* One line on standard error that tells how a long job is going, where that is a terminal. */
#pragma once

#include <glib.h>

typedef struct
{
  gint64 due; /* monotonic; G_MAXINT64 for never */
  gboolean is_shown;
} NfProgress;

/* Starts the clock: a job that ends within half a second shows nothing. */
void nf_progress_init (NfProgress *progress);
/* Cheap. TRUE some five times a second, and then it is time for nf_progress_show(). */
gboolean nf_progress_is_due (const NfProgress *progress);
void nf_progress_show (NfProgress *progress, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Wipes the line. Call it before printing anything else to the terminal, and at the end. */
void nf_progress_hide (NfProgress *progress);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfProgress, nf_progress_hide)
