#include "app/model/base/logic-settings.h"

NfLogicOptions
nf_settings_get_logic_options (GSettings *settings)
{
  g_auto (GStrv) off = g_settings_get_strv (settings, "techniques-off");
  NfLogicOptions options = nf_logic_default_options;

  for (char **id = off; *id != NULL; id++)
    options.techniques &= ~nf_technique_bit (nf_technique_from_id (*id));
  if (g_settings_get_boolean (settings, "easiest-first"))
    options.order = NF_PATH_EASIEST_FIRST;
  return options;
}

void
nf_settings_allow_techniques (GSettings *settings, NfTechniqueSet techniques, gboolean allowed)
{
  g_auto (GStrv) before = g_settings_get_strv (settings, "techniques-off");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  /* Ids that only another version knows are kept too. */
  for (char **id = before; *id != NULL; id++)
    if ((techniques & nf_technique_bit (nf_technique_from_id (*id))) == 0)
      g_strv_builder_add (builder, *id);
  NF_FOR_EACH_TECHNIQUE (technique, allowed ? 0 : techniques)
    g_strv_builder_add (builder, nf_technique_info (technique)->id);

  g_auto (GStrv) after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, "techniques-off", (const char *const *) after);
}
