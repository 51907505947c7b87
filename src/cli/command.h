/* What the commands of ninefold-cli have in common. */
#pragma once

#include <glib.h>

/* In rising order of precedence. */
typedef enum
{
  NF_EXIT_OK,
  NF_EXIT_NOT_UNIQUE,
  NF_EXIT_ERROR,
} NfExitStatus;

typedef struct
{
  int argc;
  char **argv; /* from the command's own name on */
  const char *summary;
  gboolean takes_files;
  GStrv files; /* (nullable) once it is parsed */
} NfCall;

NfExitStatus nf_command_check (NfCall *call);
NfExitStatus nf_command_code (NfCall *call);
NfExitStatus nf_command_compare (NfCall *call);
NfExitStatus nf_command_convert (NfCall *call);
NfExitStatus nf_command_generate (NfCall *call);
NfExitStatus nf_command_hints (NfCall *call);
NfExitStatus nf_command_rate (NfCall *call);
NfExitStatus nf_command_review (NfCall *call);
NfExitStatus nf_command_solve (NfCall *call);
NfExitStatus nf_command_steps (NfCall *call);
NfExitStatus nf_command_tree (NfCall *call);

/* Prints the cause of a wrong call, and returns FALSE. */
gboolean nf_call_parse (NfCall *call, const GOptionEntry *options);

/* Prints "ninefold-cli: " and the message, and returns NF_EXIT_ERROR. */
NfExitStatus nf_command_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
