#include "app/window/action-groups.h"

#include "app/dialogs.h"
#include "app/practice/puzzle-picker.h"
#include "generate/generate.h"
#include "words/names.h"

#include <glib/gi18n.h>

typedef struct
{
  NfPuzzleSpec spec;
  const char *kind; /* static: the name of its level or technique */
  NfGenerated made;
} PuzzleOrder;

static gpointer
make_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  PuzzleOrder *order = data;

  nf_generate (&order->spec, nf_random_seed (), 0, &order->made, cancellable, error);
  return data;
}

static void
made_cb (gpointer opener, gpointer data, const GError *error)
{
  const PuzzleOrder *order = data;
  /* Translators: a new puzzle's name, from a level such as Hard or a technique such as X-Wing. */
  g_autofree char *name = g_strdup_printf (_ ("%s Puzzle"), order->kind);
  NfOrigin *origin = nf_origin_new (&order->made.game.puzzle, name);

  origin->opens_in_play = TRUE;
  nf_opener_open (opener, origin);
}

static gboolean
read_order (const char *id, PuzzleOrder *order, GError **error)
{
  const NfTechnique technique = nf_technique_from_id (id);

  if (technique != NF_TECHNIQUE_NONE)
    {
      order->spec = nf_puzzle_spec_for_lesson (technique);
      order->kind = nf_technique_name (technique);
      return TRUE;
    }
  for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_EXTREME; level++)
    if (g_str_equal (id, nf_level_id (level)))
      {
        order->spec = nf_puzzle_spec_for_level (level);
        order->kind = nf_level_name (level);
        return TRUE;
      }
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("“%s” is neither a level nor a technique."), id);
  return FALSE;
}

static void
generate (GSimpleAction *action, GVariant *id, gpointer data)
{
  static const NfJob job = { make_in_thread, made_cb, g_free, NULL };
  NfOpener *opener = data;
  GSettings *settings = opener->workspace->settings;
  g_autoptr (GError) error = NULL;
  PuzzleOrder order = { 0 };

  if (!read_order (g_variant_get_string (id, NULL), &order, &error))
    {
      nf_dialog_show_error (opener->window, _ ("Could Not Make a Puzzle"), error->message);
      return;
    }

  /* Translators: a level or a technique. */
  g_autofree char *progress = g_strdup_printf (_ ("Making a puzzle: %s…"), order.kind);

  order.spec.symmetry = g_settings_get_boolean (settings, "symmetric-clues")
                            ? NF_SYMMETRY_ROTATIONAL
                            : NF_SYMMETRY_NONE;
  g_settings_set_value (settings, "new-puzzle", id);
  nf_opener_make (opener, &job, g_memdup2 (&order, sizeof order), progress);
}

static void
new_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const NfOpener *opener = data;

  nf_puzzle_picker_show (opener->window, opener->workspace->settings);
}

void
nf_generate_actions_add (GActionMap *map, NfOpener *opener)
{
  static const GActionEntry entries[] = {
    { .name = "generate", .activate = generate, .parameter_type = "s" },
    { .name = "new-puzzle", .activate = new_puzzle },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), opener);
}
