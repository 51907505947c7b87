#include "cli/command.h"

NfExitStatus
nf_command_steps (int argc, char **argv)
{
  return nf_command_fail ("%s is not implemented", argv[0]);
}
