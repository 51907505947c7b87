/* Everything that one picture of the board shows, but for a step's figure. A plain value. */
#pragma once

#include "core/frame.h"
#include "core/move.h"

typedef struct
{
  NfPosition position;
  NfCellSet clues;
  NfCellSet entries;
  NfCellSet guesses;
  NfCellSet provisional; /* they hold only as long as the guesses do */
  gboolean show_marks;

  NfCellSet just_filled;
  NfGrid taken_back;    /* the digits that a backtrack has just cleared */
  int taken_back_guess; /* the guess among them, or NF_NO_CELL */
  NfCellSet dead_ends;  /* the cells that nothing fits */

  NfCellSet faulty;    /* digits that cannot stand together */
  NfCellSet suspects;  /* what the likeliest repair would change */
  NfCellSet undecided; /* cells that differ between solutions */
  NfCellSet doubtful;  /* in the reading of a picture */

  NfCellSet noted; /* cells whose marks are the player's notes */
  NfColouring colours;
  NfCellSet mistakes;
  int lit_digit;    /* in cells and in marks; or 0 */
  int lit_unit;     /* or NF_NO_UNIT */
  NfCellSet shaded; /* what the cursor sees */
  NfCellSet pairs;  /* lit for having two candidates */
  NfCellSet selected;
  gboolean paused; /* it says so, in place of any digits */

  gboolean show_heat;
  guint64 heat[NF_CELLS];
  guint64 heat_limit; /* the top of the scale, unless a cell has more */

  int cursor; /* or NF_NO_CELL */
  gboolean cursor_has_focus;
} NfScene;

/* The puzzle as given. */
void nf_scene_init (NfScene *scene, const NfPuzzle *puzzle);
/* The puzzle with @solution filled in. */
void nf_scene_init_solved (NfScene *scene, const NfPuzzle *puzzle, const NfGrid *solution);
/* A game, with its notes and the digits that clash. */
void nf_scene_init_game (NfScene *scene, const NfGame *game);
/* A step of a run, with pencil marks. */
void nf_scene_init_frame (NfScene *scene, const NfPuzzle *puzzle, const NfFrame *frame);

/* Shows @step, which is not a backtrack. A single or a guess is shown done; any other step is
 * shown in the position before it, where its reasoning can still be seen. */
void nf_scene_show_step (NfScene *scene, const NfStep *step, const NfPosition *before);

guint64 nf_scene_get_max_heat (const NfScene *scene);
