/* Follows a supposition through singles and locked groups, in search of a small contradiction.
 *
 * Every inference carries the set of facts behind it, and the one with the fewest is drawn first,
 * as in Dijkstra's search for a shortest path. A proof is read back from its contradiction, so it
 * holds nothing that the contradiction does not need.
 *
 * The position is a table of facts and their options, with the way back from each candidate:
 *
 *   index in the fact       8 7 6 5 4 3 2 1 0
 *   options[5r1]            . . c . . . b . a     the candidates 5 in r1c7, r1c3 and r1c1
 *   root.left[5r1]          0 0 1 0 0 0 1 0 1     before any supposition
 *   branch.left[5r1]        0 0 0 0 0 0 1 0 0     under some: only b is left
 *                                       ^
 *   roles[b]    row: 5r1, bit 2 --------'
 *               column: 5c3, bit 0      box: 5b1, bit 2      cell: r1c3, bit 4
 *
 * Inferences are appended to one array, and name their premises by index. The queue holds those
 * that are not drawn yet.
 *
 *   id  kind            says                 premises   facts
 *   1   ASSUME          p is true                       {}            <- ruled_out_by[what p sees]
 *   2   STRONG          q is true            1          {r2c1}        <- settled_by[r2c1]
 *   3   STRONG          r is true            1          {7b4}            (no part of the proof)
 *   4   CONTRADICTION   3r2 has no option    1, 2       {r2c1, 3r2}
 *   5   REFUTED         p is false           1, 4       {r2c1, 3r2}   -> the step uses these
 */
#pragma once

#include "logic/finder.h"

/* Builds a function, with all that it calls, for three generations of x86-64, of which the loader
 * picks one. The later ones count bits in one instruction, and have wider words. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12
#define NF_FOR_EACH_PROCESSOR                                                                      \
  __attribute__ ((flatten, target_clones ("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define NF_FOR_EACH_PROCESSOR
#endif

enum
{
  NF_CANDIDATES = NF_CELLS * NF_SIDE,
  /* A candidate has a role in four facts: those of its units, by NfUnitKind, and its cell's. */
  NF_FACTS_OF_CANDIDATE = 4,
  NF_ROLE_IN_CELL = 3,
  NF_MAX_NET_LEVELS = 64,
  NF_NO_INFERENCE = 0
};

/* An index into the net's inferences. */
typedef guint32 NfInferenceId;

typedef struct
{
  NfFactSet facts;
  guint64 suppositions; /* bit n: it rests on the supposition of level n */
  guint16 size;         /* of @facts */
  guint8 kind;          /* an NfLinkKind, never WEAK or SET */
  guint8 n_premises;
  guint8 holds; /* PATTERN: whether one of @options is true, or none */
  guint8 rule;  /* PATTERN: an NfPatternRule */
  NfFact fact;
  guint16 options;   /* STRONG: those that are left of @fact, as bits; several form a group */
  guint16 candidate; /* ASSUME and REFUTED */
  NfInferenceId premises[NF_SIDE];
} NfInference;

/* What is known under some suppositions. Copy it to suppose more. */
typedef struct
{
  guint16 left[NF_FACTS];             /* each fact's options that are not ruled out */
  NfInferenceId settled_by[NF_FACTS]; /* what made one of them true */
  int level;                          /* the number of suppositions */
} NfBranch;

typedef struct
{
  /* The position. A candidate is cell * 9 + digit - 1. */
  guint16 options[NF_FACTS][NF_SIDE];
  struct
  {
    NfFact fact;
    guint16 bit;
  } roles[NF_CANDIDATES][NF_FACTS_OF_CANDIDATE];
  /* By a fact's options: the roles in which so few may imply something, as bits. */
  guint8 is_narrow[NF_ALL_DIGITS + 1];
  NfGrid grid;
  NfBranch root;
  NfFactSet barred; /* nothing is inferred from these */

  NfInference *inferences;
  NfInferenceId n_inferences;
  NfInferenceId capacity;
  NfInferenceId ruled_out_by[NF_CANDIDATES]; /* of each candidate that is ruled out */
  int bound;                                 /* on the size of an inference */
  NfInferenceId contradiction;
  int n_queued;
  /* A fact is queued with three options, two and one at most; a candidate is refuted once. */
  guint64 queue[3 * NF_FACTS + NF_CANDIDATES];
} NfNet;

NfNet *nf_net_new (const NfPosition *position);
void nf_net_free (NfNet *net);

/* Forgets the inferences from @first on. */
void nf_net_forget (NfNet *net, NfInferenceId first);

/* Queues the supposition that @candidate is true, as the next level of @branch. */
NfInferenceId nf_net_suppose (NfNet *net, NfBranch *branch, int candidate);

/* The inference that @supposition is false, since it met @contradiction. */
NfInferenceId nf_net_refute (NfNet *net, NfInferenceId supposition, NfInferenceId contradiction);
/* Adds an inference that is made outside the net, and works out what it rests on from its premises.
 */
NfInferenceId nf_net_add (NfNet *net, const NfInference *given);
void nf_net_enqueue (NfNet *net, NfInferenceId inference);

/* Queues the singles and locked groups that the position has already. Otherwise a fact is only
 * looked at when it loses an option. */
void nf_net_enqueue_given (NfNet *net);

/* Draws what follows from the queue: up to @max_count inferences of up to @max_size facts each.
 * Returns the smallest contradiction met, if any. */
NfInferenceId nf_net_follow (NfNet *net, NfBranch *branch, int max_size, int max_count);

/* Those of @suspects that, supposed true in @branch, lead to a contradiction by singles and locked
 * groups within so many @rounds. It follows all at once, a trial each, and keeps no reasons. */
NfCandidateSet nf_net_filter (const NfNet *net, const NfBranch *branch,
                              const NfCandidateSet *suspects, int rounds);

static inline int
nf_net_candidate (int cell, int digit)
{
  return cell * NF_SIDE + digit - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfNet, nf_net_free)
