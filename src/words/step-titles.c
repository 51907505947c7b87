/* What a step is called, and how its kind works: the parts of step-text.h that need no position. */
#include "core/variant.h"
#include "words/names.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

/* Some languages name a hidden single for its unit. */
static const char *
hidden_single_title (NfUnitKind kind)
{
  if (kind == NF_UNIT_ROW)
    return C_ ("in a row", "Hidden Single");
  return kind == NF_UNIT_COLUMN ? C_ ("in a column", "Hidden Single")
                                : C_ ("in a box", "Hidden Single");
}

static const char *
deduction_title (const NfStep *step)
{
  const NfVariant variant = nf_step_variant (step);

  if (step->technique == NF_TECHNIQUE_HIDDEN_SINGLE)
    return hidden_single_title (nf_unit_kind (nf_fact_unit (step->pivot)));
  return variant != NF_VARIANT_NONE ? _ (nf_variant_info (variant)->name)
                                    : nf_technique_name (step->technique);
}

const char *
nf_step_title (const NfStep *step)
{
  if (step->kind == NF_STEP_GUESS)
    return C_ ("step", "Guess");
  if (step->kind == NF_STEP_BACKTRACK)
    return C_ ("step", "Backtrack");
  if (step->kind == NF_STEP_CONTRADICTION)
    return C_ ("step", "Contradiction");
  return deduction_title (step);
}

const char *
nf_step_primer (const NfStep *step)
{
  const NfVariant variant = nf_step_variant (step);

  if (variant != NF_VARIANT_NONE)
    return _ (nf_variant_info (variant)->summary);
  if (step->kind == NF_STEP_GUESS && step->pivot != NF_NO_FACT)
    return _ ("Where a puzzle has several solutions, logic picks one of them and reasons on.");
  if (step->kind == NF_STEP_GUESS)
    return _ (
        "The search places a digit that clashes with nothing so far, and takes it back if it leads to a dead end.");
  if (step->kind == NF_STEP_BACKTRACK)
    return _ (
        "At a dead end, the search takes back its latest guess and all that followed from it.");
  if (step->kind == NF_STEP_CONTRADICTION)
    return _ ("Every step so far was forced, so a dead end here means that no solution exists.");
  return _ (nf_technique_info (step->technique)->summary);
}
