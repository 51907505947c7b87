#include "core/verdict.h"

NfVerdict *
nf_verdict_new (NfVerdictKind kind)
{
  NfVerdict *verdict = g_new0 (NfVerdict, 1);

  verdict->kind = kind;
  verdict->samples = g_array_new (FALSE, FALSE, sizeof (NfGrid));
  verdict->fixes = g_array_new (FALSE, FALSE, sizeof (NfFix));
  return verdict;
}

void
nf_verdict_free (NfVerdict *verdict)
{
  g_array_unref (verdict->samples);
  g_array_unref (verdict->fixes);
  g_free (verdict);
}

const char *
nf_verdict_kind_id (NfVerdictKind kind)
{
  static const char *const ids[] = {
    [NF_VERDICT_UNIQUE] = "unique",
    [NF_VERDICT_MULTIPLE] = "multiple",
    [NF_VERDICT_NONE] = "none",
    [NF_VERDICT_CLASH] = "clash",
  };

  return ids[kind];
}

void
nf_fix_apply (const NfFix *fix, NfPuzzle *puzzle)
{
  for (int i = 0; i < fix->n_edits; i++)
    {
      puzzle->clues.digits[fix->edits[i].cell] = fix->edits[i].digit;
      puzzle->marks.in[fix->edits[i].cell] = fix->edits[i].digit == 0 ? NF_ALL_DIGITS : 0;
    }
}
