/* A thread waits for the signals, since a handler may not touch stdio, and a command that is busy
 * solving has no main loop for g_unix_signal_add(). */
#include "cli/output.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum
{
  /* For a pipe that nobody reads, which would block the flush for ever. */
  PATIENCE_SECONDS = 1
};

static sigset_t awaited;
static int received;

/* By the signal itself, which tells a shell to stop its script too. */
static void
end_program (int unused)
{
  pthread_sigmask (SIG_UNBLOCK, &awaited, NULL);
  (void) raise (received);
}

static gpointer
await_signal (gpointer unused)
{
  sigwait (&awaited, &received);
  sigaction (SIGALRM, &(struct sigaction){ .sa_handler = end_program }, NULL);
  alarm (PATIENCE_SECONDS);

  /* The lock is kept, so that nothing more is begun. */
  flockfile (stdout);
  (void) fflush (stdout);
  end_program (0);
  return NULL;
}

void
nf_flush_on_interrupt (void)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP };
  struct sigaction action;

  sigemptyset (&awaited);
  /* One that is ignored, as under nohup, stays so. */
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    if (sigaction (signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset (&awaited, signals[i]);
  pthread_sigmask (SIG_BLOCK, &awaited, NULL);
  g_thread_unref (g_thread_new ("interrupt", await_signal, NULL));
}
