#include "cli/options.h"

#include <glib/gi18n.h>

/* GOption tells a callback nothing but its option's name. */
static struct
{
  const char *name;
  NfOptionReader read;
  gpointer value;
} options[16];
static gsize n_options;
static guint64 n_threads;

static gboolean
read_option (const char *flag, const char *text, gpointer unused, GError **error)
{
  gsize i = 0;

  while (!g_str_equal (options[i].name, flag + strlen ("--")))
    i++;
  if (options[i].read (text, options[i].value, error))
    return TRUE;
  g_prefix_error (error, "%s: ", flag);
  return FALSE;
}

GOptionEntry
nf_option (const char *name, NfOptionReader read, gpointer value, const char *help,
           const char *placeholder)
{
  g_assert (n_options < G_N_ELEMENTS (options));
  options[n_options++] = (__typeof__ (*options)){ name, read, value };
  return (GOptionEntry){ name, 0, 0, G_OPTION_ARG_CALLBACK, read_option, help, placeholder };
}

gboolean
nf_option_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
nf_read_number (const char *text, gpointer number, GError **error)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, number, error);
}

gboolean
nf_read_ordinal (const char *text, gpointer number, GError **error)
{
  return g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, number, error);
}

static void
append_id (GString *ids, const char *id)
{
  g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", id);
}

gboolean
nf_read_id (const char *text, const char *const *ids, int *index, GError **error)
{
  g_autoptr (GString) others = g_string_new (NULL);

  for (*index = 0; ids[*index] != NULL && !g_str_equal (text, ids[*index]); (*index)++)
    append_id (others, ids[*index]);
  /* Translators: what the user typed, and a list of ids. */
  return ids[*index] != NULL
         || nf_option_fail (error, _ ("“%s” is not one of %s"), text, others->str);
}

static gboolean
refuse_technique (const char *id, GError **error)
{
  g_autoptr (GString) techniques = g_string_new (NULL);
  g_autoptr (GString) families = g_string_new (NULL);

  NF_FOR_EACH_TECHNIQUE (technique, NF_ALL_TECHNIQUES)
    append_id (techniques, nf_technique_info (technique)->id);
  for (NfFamily family = 0; family < NF_FAMILIES; family++)
    append_id (families, nf_family_info (family)->id);
  return nf_option_fail (
      error,
      /* Translators: what the user typed, and the ids of all techniques and families. */
      _ ("there is no technique “%s”; the techniques are %s; their families are %s"), id,
      techniques->str, families->str);
}

gboolean
nf_read_techniques (const char *text, gpointer techniques, GError **error)
{
  g_auto (GStrv) ids = g_strsplit (text, ",", -1);

  for (GStrv id = ids; *id != NULL; id++)
    {
      NfTechniqueSet named = nf_technique_bit (nf_technique_from_id (g_strstrip (*id)));

      for (NfFamily family = 0; family < NF_FAMILIES; family++)
        if (g_str_equal (*id, nf_family_info (family)->id))
          named |= nf_family_techniques (family);
      if (named == 0)
        return refuse_technique (*id, error);
      *(NfTechniqueSet *) techniques |= named;
    }
  return *ids != NULL || refuse_technique ("", error);
}

GOptionEntry
nf_json_option (gboolean *as_json)
{
  const char *help = N_ ("Print one JSON object a line");

  return (GOptionEntry){ "json", 0, 0, G_OPTION_ARG_NONE, as_json, help, NULL };
}

GOptionEntry
nf_max_steps_option (guint64 *max_steps)
{
  return nf_option ("max-steps", nf_read_number, max_steps,
                    N_ ("Stop a run after N steps (default: 2000000000; 0 for no limit)"), "N");
}

static gboolean
read_strategy (const char *text, gpointer strategy, GError **error)
{
  return nf_strategy_from_id (text, strategy, error);
}

GOptionEntry
nf_strategy_option (NfStrategy *strategy)
{
  g_autofree char *ids = nf_strategy_list_ids ();
  /* Translators: the ids of the strategies, and that of the default. */
  g_autofree char *help =
      g_strdup_printf (_ ("One of %s, or a recipe such as first=hidden,ahead=check (default: %s)"),
                       ids, nf_strategy_id (*strategy));

  return nf_option ("strategy", read_strategy, strategy, g_intern_string (help), "S");
}

GOptionEntry
nf_without_option (NfTechniqueSet *switched_off)
{
  return nf_option ("without", nf_read_techniques, switched_off,
                    N_ ("Switch off these techniques or families, such as uniqueness,x-wing"),
                    N_ ("ID[,ID…]"));
}

static gboolean
read_threads (const char *text, gpointer number, GError **error)
{
  return g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT16, number, error);
}

GOptionEntry
nf_threads_option (void)
{
  return nf_option ("threads", read_threads, &n_threads,
                    N_ ("Work on N threads (by default, one for each core)"), N_ ("N"));
}

guint
nf_command_count_threads (void)
{
  return n_threads > 0 ? n_threads : g_get_num_processors ();
}
