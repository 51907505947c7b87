#include "hint/reason.h"

#include "diagnosis/mistakes.h"
#include "engine/engine.h"
#include "logic/nets/refute.h"

/* In facts. */
enum
{
  AT_A_GLANCE = 1,
  LONGEST_PROOF = 20
};

static gboolean
find_holder (NfReason *reason)
{
  NF_FOR_EACH_CELL (peer, nf_peer_sets[reason->cell])
    if (reason->position.grid.digits[peer] == reason->digit)
      {
        reason->holder = peer;
        reason->unit =
            nf_cells_common_unit (nf_cells_or (nf_cells_of (peer), nf_cells_of (reason->cell)));
        return TRUE;
      }
  return FALSE;
}

/* The facts that say where the right digits of @cell go in its units. A proof that used one would
 * name the digit. Also finds a unit in which such a digit has no other place. */
static NfFactSet
find_telltales (NfReason *reason, NfDigits right)
{
  NfCandidate options[NF_SIDE];
  NfFactSet telltales = { 0 };

  NF_FOR_EACH_DIGIT (digit, right)
    for (int kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
      {
        const int unit = nf_cell_units[reason->cell][kind];

        nf_facts_add (&telltales, nf_fact_for_unit (unit, digit));
        if (nf_fact_options (nf_fact_for_unit (unit, digit), &reason->position, options) == 1)
          reason->unit = unit;
      }
  return telltales;
}

/* (transfer full) (nullable): also sets the dead end that the proof meets. */
static NfStep *
refute (NfReason *reason, const NfFactSet *avoided, int max_facts)
{
  /* The puzzle's own marks may lack it. */
  if (!nf_digits_has (reason->position.candidates.in[reason->cell], reason->digit))
    return NULL;

  NfStep *step = nf_refute (&reason->position, (NfCandidate){ reason->cell, reason->digit },
                            avoided, max_facts);

  if (step != NULL)
    reason->dead_end = nf_step_get_last_link (step)->fact;
  return step;
}

static NfReasonKind
prove (NfReason *reason, NfDigits right)
{
  if (find_holder (reason))
    return NF_REASON_HELD;

  const NfFactSet telltales = find_telltales (reason, right);
  const gboolean is_needed = reason->unit != NF_NO_UNIT;

  reason->step = refute (reason, &telltales, is_needed ? AT_A_GLANCE : LONGEST_PROOF);
  if (reason->step != NULL)
    return NF_REASON_PROOF;
  if (is_needed)
    return NF_REASON_NEEDED;

  g_autoptr (NfStep) unshown = refute (reason, &(NfFactSet){ 0 }, NF_FACTS);

  return unshown != NULL && !nf_facts_has (&telltales, reason->dead_end) ? NF_REASON_DEAD_END
                                                                         : NF_REASON_DEEP;
}

NfReason *
nf_reason_find (const NfGame *game, int cell, GCancellable *cancellable)
{
  NfMistakes mistakes;
  NfCandidateSet possible;

  nf_mistakes_find (game, &mistakes);
  if (!nf_cells_has (nf_mistakes_cells (&mistakes), cell))
    return NULL;

  const NfPosition position = nf_game_sound_position (game);

  if (!nf_engine_find_possible (&position, &possible, cancellable))
    return NULL;

  /* Of several notes, one that a peer visibly holds would explain the least. */
  const NfDigits misplaced = mistakes.misplaced.in[cell];
  const NfDigits notes = misplaced != 0 ? misplaced : game->notes.in[cell];
  const NfDigits open = notes & position.candidates.in[cell];
  NfReason *reason = g_new (NfReason, 1);

  *reason = (NfReason){
    .cell = cell,
    .digit = notes != 0 ? nf_digits_first (open != 0 ? open : notes) : game->entries.digits[cell],
    .notes = (game->notes.in[cell] & possible.in[cell]) == 0 ? game->notes.in[cell] : 0,
    .is_misplaced = misplaced != 0,
    .unit = NF_NO_UNIT,
    .holder = NF_NO_CELL,
    .dead_end = NF_NO_FACT,
    .position = position,
  };
  reason->kind = prove (reason, possible.in[cell]);
  return reason;
}
