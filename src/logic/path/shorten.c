/* Dropping a step changes the board for all those after it. So each step that stays is restated:
 * found again, with all that it concludes, on the board that it now meets. */
#include "logic/chains/chain-step.h"
#include "logic/difficulty.h"
#include "logic/finder.h"
#include "logic/path/shortest.h"

typedef struct
{
  GArray *key_steps;
  const NfLogicContext *context;
  NfRating rating;
} Shortener;

static NfStep *
copy_step (const NfStep *step)
{
  NfStep *copy = nf_step_new (step->kind, step->technique);

  *copy = *step;
  if (copy->links != NULL)
    g_array_ref (copy->links);
  return copy;
}

/* Whether @step is the pattern of @key, and differs only where the two boards do. */
static gboolean
is_same_pattern (const NfStep *step, const NfKeyStep *key, const NfBitboard *board)
{
  if (memcmp (&step->uses, &key->step->uses, sizeof step->uses) != 0
      || memcmp (&step->deadly, &key->step->deadly, sizeof step->deadly) != 0)
    return FALSE;

  const NfCandidateBits eliminate = nf_candidate_bits_from_step (step, board);

  for (int digit = 1; digit <= NF_SIDE; digit++)
    if (!nf_cells_equal (nf_cells_and (eliminate.of[digit], key->origin.of[digit]),
                         nf_cells_and (key->eliminate.of[digit], board->places.of[digit])))
      return FALSE;
  return TRUE;
}

static NfStep *
find_again (const NfKeyStep *key, NfFinder *finder, const NfBitboard *board)
{
  nf_finder_run (finder, key->step->technique);
  for (guint i = 0; i < finder->found->len; i++)
    if (is_same_pattern (finder->found->pdata[i], key, board))
      return nf_step_ref (finder->found->pdata[i]);
  return NULL;
}

NfStep *
nf_key_step_restate (const NfKeyStep *key, const NfLogicContext *context, const NfBitboard *board,
                     int difficulty)
{
  if (key->step->argument == NF_ARGUMENT_CONTRADICTION
      || nf_candidate_bits_equal (&key->origin, &board->places))
    return nf_step_ref (key->step);

  const NfPosition position = nf_bitboard_position (board);
  const gboolean was_direct = key->step->difficulty < NF_DIFFICULTY_INDIRECT;
  g_auto (NfFinder) finder;
  NfStep *step;

  nf_finder_init (&finder, &position, context->unique);
  nf_finder_set_options (&finder, &context->options);
  finder.max_difficulty = was_direct ? difficulty : key->step->difficulty;
  if (key->step->pattern.kind == NF_PATTERN_LINKS)
    {
      step = copy_step (key->step);
      nf_chain_step_conclude (step, &finder);
      return step;
    }

  step = find_again (key, &finder, board);
  if (step != NULL || was_direct)
    return step;

  /* Its finder now prefers a plainer pattern for these conclusions, but this one still holds. */
  step = copy_step (key->step);
  for (int cell = 0; cell < NF_CELLS; cell++)
    step->eliminate.in[cell] &= position.candidates.in[cell];
  return step;
}

static NfKeyStep *
key_at (const Shortener *self, guint index)
{
  return &g_array_index (self->key_steps, NfKeyStep, index);
}

/* Places the singles that come before the key step at @index, or after the last. */
static void
place_singles_before (const Shortener *self, guint index, NfBitboard *board)
{
  nf_bitboard_place_singles (board, &self->context->options,
                             index < self->key_steps->len ? key_at (self, index)->singles
                                                          : self->rating.difficulty);
}

static gboolean
can_take (const Shortener *self, const NfKeyStep *key, const NfBitboard *board)
{
  if (!nf_key_step_applies (key, board))
    return FALSE;
  if (key->step->difficulty >= NF_DIFFICULTY_INDIRECT
      || self->rating.difficulty >= NF_DIFFICULTY_HIDDEN_TRIPLE)
    return TRUE;

  g_autoptr (NfStep) step =
      nf_key_step_restate (key, self->context, board, self->rating.difficulty);

  return step != NULL;
}

/* Whether the key steps from @first on are all that @board needs besides singles. */
static gboolean
suffice_from (const Shortener *self, guint first, NfBitboard board)
{
  for (guint i = first;; i++)
    {
      place_singles_before (self, i, &board);
      if (i == self->key_steps->len || board.contradicted)
        return nf_context_needs_only_singles (self->context, &board);
      if (!can_take (self, key_at (self, i), &board))
        return FALSE;
      nf_key_step_apply (key_at (self, i), &board);
    }
}

/* From the end back, so that a step goes with the steps that only it needed. */
static gboolean
drop_needless (const Shortener *self)
{
  const guint length = self->key_steps->len;
  g_autofree NfBitboard *before = g_new (NfBitboard, length + 1);

  nf_bitboard_init (&before[0], &self->context->start);
  for (guint i = 0; i < length; i++)
    {
      place_singles_before (self, i, &before[i]);
      before[i + 1] = before[i];
      nf_key_step_apply (key_at (self, i), &before[i + 1]);
    }

  for (guint i = length; i-- > 0;)
    if (suffice_from (self, i + 1, before[i]))
      g_array_remove_index (self->key_steps, i);
  return self->key_steps->len < length;
}

/* A step now also eliminates what the dropped ones took from it, which may free others. */
static gboolean
restate_all (const Shortener *self)
{
  NfBitboard board;

  nf_bitboard_init (&board, &self->context->start);
  for (guint i = 0; i < self->key_steps->len; i++)
    {
      NfKeyStep *key = key_at (self, i);

      place_singles_before (self, i, &board);

      NfStep *step = nf_key_step_restate (key, self->context, &board, self->rating.difficulty);

      if (step == NULL)
        return FALSE;

      const gboolean is_simplest = nf_key_step_is_simplest_on (key, &board);

      nf_step_unref (key->step);
      nf_key_step_init (key, step, &board, key->singles);
      key->is_simplest = is_simplest;
      nf_key_step_apply (key, &board);
    }
  return TRUE;
}

GArray *
nf_key_steps_shorten (const GArray *key_steps, const NfLogicContext *context, NfRating rating)
{
  g_autoptr (GArray) kept = nf_key_steps_new ();
  const Shortener self = { kept, context, rating };

  for (guint i = 0; i < key_steps->len; i++)
    nf_key_steps_append (kept, &g_array_index (key_steps, NfKeyStep, i));

  drop_needless (&self);
  do
    if (!restate_all (&self))
      return NULL;
  while (drop_needless (&self));
  return g_steal_pointer (&kept);
}

/* (transfer full) (nullable) */
static NfStep *
find_single (const NfLogicContext *context, const NfPosition *position, int difficulty)
{
  const NfTechniqueSet singles = nf_family_techniques (NF_FAMILY_SINGLES);
  g_auto (NfFinder) finder;

  nf_finder_init (&finder, position, FALSE);
  nf_finder_set_options (&finder, &context->options);
  finder.max_difficulty = difficulty;
  NF_FOR_EACH_TECHNIQUE (technique, singles)
    {
      nf_finder_run (&finder, technique);
      if (finder.found->len > 0)
        return nf_step_ref (finder.found->pdata[0]);
    }
  return NULL;
}

static void
take (GPtrArray *steps, NfStep *step, NfPosition *position)
{
  nf_step_apply (step, position);
  g_ptr_array_add (steps, step);
}

/* FALSE once it has met the contradiction. */
static gboolean
take_singles (GPtrArray *steps, const NfLogicContext *context, NfPosition *position, int difficulty)
{
  while (TRUE)
    {
      NfStep *step = context->solvable ? NULL : nf_find_contradiction (position);

      if (step != NULL)
        {
          take (steps, step, position);
          return FALSE;
        }
      step = find_single (context, position, difficulty);
      if (step == NULL)
        return TRUE;
      take (steps, step, position);
    }
}

GPtrArray *
nf_key_steps_replay (const GArray *key_steps, const NfLogicContext *context, int difficulty)
{
  GPtrArray *steps = nf_step_array_new ();
  NfPosition position = context->start;

  for (guint i = 0; i < key_steps->len; i++)
    {
      const NfKeyStep *key = &g_array_index (key_steps, NfKeyStep, i);
      NfBitboard board;

      if (!take_singles (steps, context, &position, key->singles))
        return steps;

      nf_bitboard_init (&board, &position);
      take (steps, nf_key_step_restate (key, context, &board, difficulty), &position);
    }
  take_singles (steps, context, &position, difficulty);
  return steps;
}
