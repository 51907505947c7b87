/* Runs the real ninefold-cli. */
#pragma once

#include <glib.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} CliResult;

/* The arguments end with NULL. @input is given on standard input. */
CliResult run_cli (const char *input, ...) G_GNUC_NULL_TERMINATED;
void cli_result_clear (CliResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliResult, cli_result_clear)
