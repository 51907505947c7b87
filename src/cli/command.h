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

/* Each gets the arguments from its own name on. */
NfExitStatus nf_command_check (int argc, char **argv);
NfExitStatus nf_command_code (int argc, char **argv);
NfExitStatus nf_command_compare (int argc, char **argv);
NfExitStatus nf_command_convert (int argc, char **argv);
NfExitStatus nf_command_generate (int argc, char **argv);
NfExitStatus nf_command_hints (int argc, char **argv);
NfExitStatus nf_command_rate (int argc, char **argv);
NfExitStatus nf_command_review (int argc, char **argv);
NfExitStatus nf_command_solve (int argc, char **argv);
NfExitStatus nf_command_steps (int argc, char **argv);
NfExitStatus nf_command_tree (int argc, char **argv);

/* Parses @options (nullable), and gives the file names that remain in @files (transfer full),
 * which is NULL for a command that takes none. Prints the cause of a wrong call and returns FALSE.
 */
gboolean nf_command_parse (int argc, char **argv, const char *summary, const GOptionEntry *options,
                           GStrv *files);

/* The option --threads, and its value once it is parsed: one for each core unless it is given. */
GOptionEntry nf_threads_option (void);
guint nf_command_count_threads (void);

/* Prints "ninefold-cli: " and the message, and returns NF_EXIT_ERROR. */
NfExitStatus nf_command_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Reads the value of @option as a whole number in a range, or prints why it is not one. A NULL
 * @text leaves @number as it is. */
gboolean nf_command_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                                  guint64 *number);
