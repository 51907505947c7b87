#include "cli/command.h"
#include "cli/output.h"
#include "config.h"
#include "core/language.h"
#include "engine/dispatch.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  const char *name;
  NfExitStatus (*run) (NfCall *call);
  gboolean takes_files;
  const char *summary;
} Command;

static const Command commands[] = {
  { "solve", nf_command_solve, TRUE, N_ ("Print each puzzle’s solution, or “none” or “multiple”") },
  { "check", nf_command_check, TRUE, N_ ("Count solutions, and find what is wrong with a puzzle") },
  { "steps", nf_command_steps, TRUE, N_ ("Solve step by step, with the reason for each step") },
  { "hints", nf_command_hints, TRUE, N_ ("List the deductions available in a position") },
  { "rate", nf_command_rate, TRUE, N_ ("Print each puzzle’s difficulty and hardest technique") },
  { "compare", nf_command_compare, TRUE, N_ ("Run every strategy and compare their counts") },
  { "tree", nf_command_tree, TRUE, N_ ("Print the tree of a search’s guesses") },
  { "code", nf_command_code, FALSE, N_ ("Print a search as a Python program") },
  { "review", nf_command_review, TRUE, N_ ("Go over a kept game, digit by digit") },
  { "generate", nf_command_generate, FALSE,
    N_ ("Make new puzzles, by difficulty or by technique") },
  { "convert", nf_command_convert, TRUE, N_ ("Write puzzles as lines, CSV, games or JSON") },
};

static void
print_usage (FILE *stream)
{
  (void) fprintf (stream, "%s\n\n%s\n", _ ("Usage: ninefold-cli COMMAND [OPTION…] [FILE…]"),
                  _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    (void) fprintf (stream, "  %-9s %s\n", commands[i].name, _ (commands[i].summary));
  (void) fprintf (
      stream, "\n%s\n",
      _ ("Without a file, or for “-”, puzzles are read from standard input.\n"
         "“ninefold-cli COMMAND --help” lists a command’s options, and “--version” prints the version."));
}

static NfExitStatus
dispatch (int argc, char **argv)
{
  if (argc < 2)
    {
      print_usage (stderr);
      return NF_EXIT_ERROR;
    }
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    {
      print_usage (stdout);
      return NF_EXIT_OK;
    }
  if (g_str_equal (argv[1], "--version"))
    {
      puts ("ninefold-cli " NF_VERSION);
      return NF_EXIT_OK;
    }

  g_autoptr (GError) error = NULL;
  if (!nf_dispatch_check_environment (&error))
    return nf_command_fail ("%s", error->message);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i].name))
      {
        g_autofree char *program = g_strconcat ("ninefold-cli ", commands[i].name, NULL);
        NfCall call = { argc - 1, argv + 1, _ (commands[i].summary), commands[i].takes_files,
                        NULL };

        g_set_prgname (program);

        const NfExitStatus status = commands[i].run (&call);

        g_strfreev (call.files);
        return status;
      }
  return nf_command_fail (_ ("there is no command “%s”; “ninefold-cli --help” lists them"),
                          argv[1]);
}

int
main (int argc, char **argv)
{
  nf_language_init ();
  nf_flush_on_interrupt ();
  nf_output_init ();

  const NfExitStatus status = dispatch (argc, argv);
  const int failure = nf_output_flush ();

  if (failure != 0)
    return nf_command_fail (_ ("cannot write the output: %s"), g_strerror (failure));
  return status;
}
