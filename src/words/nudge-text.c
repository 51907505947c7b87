#include "words/nudge-text.h"

#include "words/phrase.h"

#include <glib/gi18n.h>

char *
nf_nudges_text (const NfNudge *nudges, int count)
{
  GString *text = g_string_new (NULL);

  for (const NfNudge *nudge = nudges; nudge < nudges + count; nudge++)
    switch (nudge->kind)
      {
      case NF_NUDGE_DIGIT:
        nf_say (text, _ ("It is about the digit %d."), nudge->digit);
        break;
      case NF_NUDGE_UNIT:
        nf_say (text, _ ("Start in %s."), nf_phrase_unit (nudge->unit).text);
        break;
      case NF_NUDGE_PATTERN:
        /* Translators: a list of cells. */
        nf_say (text, _ ("It is made of %s."), nf_phrase_cells (nudge->cells, NF_LIST_AND).text);
        break;
      case NF_NUDGE_MOVE:
        /* Translators: a cell, such as r4c2. */
        nf_say (text, _ ("There is a move in %s."),
                nf_phrase_cells (nudge->cells, NF_LIST_AND).text);
        break;
      }
  return g_string_free (text, FALSE);
}
