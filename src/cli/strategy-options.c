#include "cli/strategy-options.h"

#include "cli/command.h"

#include <glib/gi18n.h>

char *
nf_describe_strategy_option (NfStrategy by_default)
{
  g_autofree char *ids = nf_strategy_list_ids ();

  /* Translators: the ids of the strategies, and that of the default. */
  return g_strdup_printf (
      _ ("One of %s, or a recipe such as first=hidden,ahead=check (default: %s)"), ids,
      nf_strategy_id (by_default));
}

gboolean
nf_parse_strategy (const char *id, NfStrategy *strategy)
{
  g_autoptr (GError) error = NULL;

  if (id == NULL || nf_strategy_from_id (id, strategy, &error))
    return TRUE;

  nf_command_fail ("--strategy: %s", error->message);
  return FALSE;
}

GOptionEntry
nf_max_steps_option (char **text)
{
  const char *help = N_ ("Stop a run after N steps (default: 2000000000; 0 for no limit)");

  return (GOptionEntry){ "max-steps", 0, 0, G_OPTION_ARG_STRING, text, help, "N" };
}
