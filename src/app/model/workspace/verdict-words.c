#include "app/model/workspace/verdict-words.h"

#include "app/model/workspace/help.h"
#include "words/names.h"
#include "words/numbers.h"
#include "words/verdict-text.h"

#include <glib/gi18n.h>

const NfVerdict *
nf_workspace_get_verdict_on_show (const NfWorkspace *workspace)
{
  static const NfVerdict one = { .kind = NF_VERDICT_UNIQUE };
  static const NfVerdict several = { .kind = NF_VERDICT_MULTIPLE };
  const NfVerdict *verdict = nf_assessment_get_latest_verdict (workspace->assessment);

  if (verdict == NULL || verdict->kind != NF_VERDICT_NONE || workspace->mode != NF_MODE_PLAY)
    return verdict;

  const NfVerdictKind kind = nf_document_get_mistakes (workspace->document)->kind;

  if (kind == NF_VERDICT_UNIQUE)
    return &one;
  return kind == NF_VERDICT_MULTIPLE ? &several : verdict;
}

char *
nf_workspace_get_verdict_headline (const NfWorkspace *workspace)
{
  const NfVerdict *verdict = nf_workspace_get_verdict_on_show (workspace);
  const int clues =
      nf_cells_count (nf_grid_filled_cells (&nf_document_get_puzzle (workspace->document)->clues));

  if (nf_document_is_empty (workspace->document))
    return g_strdup (_ ("Empty grid"));
  if (nf_assessment_is_premature (workspace->assessment))
    return g_strdup_printf (ngettext ("%d clue so far", "%d clues so far", clues), clues);
  if (verdict == NULL)
    return g_strdup (_ ("Checking…"));

  g_autofree char *kind = nf_verdict_headline (verdict);
  /* There the clock needs the room. */
  if (workspace->mode == NF_MODE_PLAY && workspace->room->narrow)
    return g_steal_pointer (&kind);
  /* Translators: a verdict such as "One solution", and the number of clues. */
  return g_strdup_printf (ngettext ("%s · %d clue", "%s · %d clues", clues), kind, clues);
}

const char *
nf_workspace_get_level (const NfWorkspace *workspace)
{
  const NfRating *rating = nf_assessment_get_rating (workspace->assessment);

  if (rating == NULL || rating->technique == NF_TECHNIQUE_NONE)
    return NULL;
  return nf_level_name (nf_level_for_difficulty (rating->difficulty));
}

static char *
describe_rating (const NfWorkspace *workspace)
{
  const NfRating *rating = nf_assessment_get_rating (workspace->assessment);

  if (rating == NULL)
    return g_strdup (_ ("Rating the difficulty…"));
  if (rating->technique == NF_TECHNIQUE_NONE)
    return g_strdup (_ ("Every cell is filled."));
  if (nf_workspace_keeps_back (workspace, NF_SPOILER_TECHNIQUE))
    /* Translators: a puzzle's difficulty as a word. */
    return g_strdup_printf (_ ("%s. Your game is waiting in Play."),
                            nf_workspace_get_level (workspace));

  g_autofree char *difficulty = nf_format_difficulty (rating->difficulty);
  /* Translators: a puzzle's difficulty as a word, as a number, and the technique that sets it. */
  return g_strdup_printf (_ ("%s, %s: its hardest step is %s"), nf_workspace_get_level (workspace),
                          difficulty, nf_technique_name (rating->technique));
}

char *
nf_workspace_get_verdict_detail (const NfWorkspace *workspace)
{
  const NfVerdict *verdict = workspace->assessment->verdict;

  if (verdict == NULL || nf_assessment_is_premature (workspace->assessment))
    return NULL;
  if (verdict->kind == NF_VERDICT_UNIQUE)
    return describe_rating (workspace);
  return nf_verdict_detail (verdict, nf_document_get_puzzle (workspace->document));
}
