/* A game gone over afterwards. It states what the board allowed at each move, and never what the
 * player thought. */
#pragma once

#include "core/advice.h"
#include "core/history.h"

typedef enum
{
  NF_CLAIM_NONE,   /* notes written, colours, erasing, going back */
  NF_CLAIM_DIGIT,  /* it was entered */
  NF_CLAIM_STRIKE, /* candidates were taken from complete notes */
} NfClaim;

typedef enum
{
  /* Techniques below the forcing ones prove it, with no other digit placed first. */
  NF_JUDGED_DEDUCED,
  NF_JUDGED_LEAP, /* right, but they do not */
  NF_JUDGED_MISTAKE,
} NfJudgement;

/* A move that entered several digits is one of these for each. */
typedef struct
{
  guint number; /* in the history */
  NfGameState before;
  NfGameState after;
  int clock;  /* when it was made, or NF_NO_TIME */
  int waited; /* seconds since the claim before, or NF_NO_TIME */
  NfClaim claim;

  /* The rest only for a claim. */
  NfCandidate candidate; /* the digit, or the first that was struck */
  NfJudgement judgement;
  gboolean helped;
  NfAdviceStep proof; /* if deduced: the hardest step of the easiest proof */
  /* Where a clearly easier digit was open: that digit, and the same for it. */
  NfCandidate easier_digit;
  NfAdviceStep easier;

  /* A mistake. */
  gboolean was_undone; /* and so is not in the history */
  gboolean stands;     /* still */
  int stood_seconds;   /* or NF_NO_TIME */
  guint stood_moves;
} NfReviewedMove;

typedef enum
{
  NF_MOMENT_STALL,
  NF_MOMENT_MISTAKE,
  NF_MOMENT_HINT,
  NF_MOMENT_LEAP,
  NF_MOMENT_DETOUR, /* a hard deduction, while a single waited */
} NfMomentKind;

typedef struct
{
  NfMomentKind kind;
  guint index;        /* of the move that it led up to */
  NfGameState state;  /* as the board stood */
  guint moves;        /* those of the history that had been made, without the mistake itself */
  NfCellSet wrong;    /* the cells that held a mistake, during a stall */
  NfAdviceStep shown; /* the easiest thing that was there; it may lack its step */
  NfReason *reason;   /* (nullable) of a mistake */
} NfMoment;

enum
{
  NF_MAX_MOMENTS = 3
};

typedef struct
{
  NfVerdictKind kind; /* of the clues. Without a solution, no move is judged */
  gboolean is_finished;
  int seconds; /* since the last new start, up to the last move; or NF_NO_TIME */
  NfHelp help;
  guint hints; /* the states in which one was asked for */
  guint mistakes;
  GArray *moves;                 /* of NfReviewedMove */
  const NfReviewedMove *hardest; /* (nullable) that was made without help */
  guint n_moments;
  NfMoment moments[NF_MAX_MOMENTS]; /* in the order of the game */
} NfReview;

static inline NfReviewedMove *
nf_review_get_move (const NfReview *review, guint index)
{
  g_assert (index < review->moves->len);
  return &g_array_index (review->moves, NfReviewedMove, index);
}

static inline void
nf_review_free (NfReview *review)
{
  for (guint i = 0; i < review->n_moments; i++)
    {
      g_clear_pointer (&review->moments[i].shown.step, nf_step_unref);
      g_clear_pointer (&review->moments[i].reason, nf_reason_free);
    }
  g_array_unref (review->moves);
  g_free (review);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfReview, nf_review_free)
