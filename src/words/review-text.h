/* A review as sentences: plain text in the user's language, all (transfer full). */
#pragma once

#include "core/review.h"

/* (transfer none) (nullable): "Unaided", "With hints". NULL where that is not known. */
const char *nf_help_name (NfHelp help);

/* The time, the help, the mistakes, and the hardest thing that was found unaided. */
char *nf_review_summary (const NfReview *review);

/* "r4c2 = 3", "r4c2 ≠ 3", or what else it changed. It judges nothing. */
char *nf_reviewed_move_outcome (const NfReviewedMove *move);
/* What the board allowed. */
char *nf_reviewed_move_text (const NfReviewedMove *move);

/* "Stalled for 2:10" */
char *nf_moment_title (const NfReview *review, const NfMoment *moment);
/* What happened. The reason for the moment's step is left to step-text.h. */
char *nf_moment_text (const NfReview *review, const NfMoment *moment);
