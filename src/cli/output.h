/* Results, messages and the line of progress, from any thread, in the order of the input. What a
 * thread prints before its turn is held back; where too much is held, the thread waits. */
#pragma once

#include <gio/gio.h>

/* Starts the clock: a job that ends within half a second shows no progress. */
void nf_output_init (void);

/* To standard output. Give whole lines, so that Ctrl+C cuts none short. */
void nf_print_text (const char *text, gsize length);
void nf_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* To standard error, after the results before it. */
void nf_print_message (const char *text);

/* From now on SIGINT, SIGTERM and SIGHUP flush standard output before they end the program. Call it
 * before any thread is started. */
void nf_flush_on_interrupt (void);
/* 0, or the errno of the first write that failed. */
int nf_output_flush (void);
/* (transfer none): cancelled once a write has failed, since further work is then in vain. */
GCancellable *nf_output_get_cancellable (void);

/* One part of the output. It starts as zeros. */
typedef struct
{
  GMutex lock;
  GCond turn_came;
  gboolean has_turn;
  GString *held; /* (nullable) results and messages by turns, with a NUL between them */
} NfOutputPart;

/* This thread prints to @part from now on; for NULL, directly. */
void nf_output_print_to (NfOutputPart *part);
/* All that comes before @part is printed: prints what it holds, and lets the rest through. */
void nf_output_give_turn (NfOutputPart *part);
/* Returns once all that comes before this thread's part is printed. */
void nf_output_await_turn (void);

/* Progress is one line on standard error, where that is a terminal. This is cheap. It is TRUE some
 * five times a second, for the thread whose turn it is, and then it is time to show some. */
gboolean nf_progress_is_due (void);
void nf_progress_show (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Wipes the line, as printing does by itself. */
void nf_progress_hide (void);
