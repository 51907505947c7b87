#include "app/examples.h"

#include "storage/collection.h"

#include <glib/gi18n.h>

const NfExample nf_examples[NF_EXAMPLES] = {
  { "easy.csv", N_ ("Easy"), NULL, NULL },
  { "medium.csv", N_ ("Medium"), NULL, NULL },
  { "hard.csv", N_ ("Hard"), NULL, NULL },
  { "expert.csv", N_ ("Expert"), NULL, NULL },
  { "extreme.csv", N_ ("Extreme"), NULL, NULL },
  { "long-search.csv", N_ ("Against Backtracking"),
    N_ ("Simple by logic, 69 million guesses without"), "backtracking" },
  { "half-the-backtracks.csv", N_ ("Half the Backtracks"),
    N_ ("Hidden singles first halve the search"), "hidden-singles" },
  { "whiteboard.csv", N_ ("Search on a Whiteboard"),
    N_ ("Small enough to draw: 18 guesses, 6 backtracks"), "backtracking" },
};

NfPuzzle
nf_example_puzzle (guint index)
{
  g_autofree char *path =
      g_strconcat ("/org/ninefold/Ninefold/examples/", nf_examples[index].file, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      g_resources_open_stream (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  g_autoptr (NfCollection) collection = nf_collection_new ();
  g_auto (NfEntry) entry = { 0 };

  if (stream == NULL || !nf_collection_load_stream (collection, stream, NULL, &error))
    g_error ("The built-in example %s is broken: %s", path, error->message);
  nf_collection_get_entry (collection, 0, &entry);
  return entry.game.puzzle;
}
