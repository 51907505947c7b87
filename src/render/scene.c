#include "render/scene.h"

#include <string.h>

void
nf_scene_init (NfScene *scene, const NfPuzzle *puzzle)
{
  *scene = (NfScene){
    .clues = nf_grid_filled_cells (&puzzle->clues),
    .show_marks = puzzle->has_marks,
    .taken_back_guess = NF_NO_CELL,
    .lit_unit = NF_NO_UNIT,
    .cursor = NF_NO_CELL,
  };
  nf_position_init (&scene->position, puzzle);
}

void
nf_scene_init_solved (NfScene *scene, const NfPuzzle *puzzle, const NfGrid *solution)
{
  nf_scene_init (scene, puzzle);
  nf_position_init_from_grid (&scene->position, solution);
}

void
nf_scene_init_game (NfScene *scene, const NfGame *game)
{
  nf_scene_init (scene, &game->puzzle);
  scene->position = (NfPosition){ nf_game_grid (game), game->notes };
  scene->entries = nf_grid_filled_cells (&game->entries);
  scene->noted = nf_candidates_cells (&game->notes);
  scene->faulty = nf_grid_clashing_cells (&scene->position.grid);
  scene->show_marks = TRUE;
}

void
nf_scene_show_step (NfScene *scene, const NfStep *step, const NfPosition *before)
{
  scene->position = *before;
  if (step->kind != NF_STEP_GUESS && !nf_step_is_single (step))
    return;

  nf_step_apply (step, &scene->position);
  scene->just_filled = nf_candidates_cells (&step->place);
}

static void
show_backtrack (NfScene *scene, const NfStep *step)
{
  for (int i = 0; i < step->n_undo; i++)
    scene->taken_back.digits[step->undo[i].cell] = step->undo[i].digit;
  scene->taken_back_guess = step->undo[0].cell;
  if (nf_fact_is_cell (step->pivot))
    nf_cells_add (&scene->dead_ends, step->pivot);
}

void
nf_scene_init_frame (NfScene *scene, const NfPuzzle *puzzle, const NfFrame *frame)
{
  nf_scene_init (scene, puzzle);
  scene->show_marks = TRUE;
  scene->position = frame->after;
  memcpy (scene->heat, frame->backtracks_at, sizeof scene->heat);
  for (int i = 0; i < frame->depth; i++)
    nf_cells_add (&scene->guesses, frame->guesses[i].placed.cell);

  if (frame->step == NULL)
    return;
  scene->provisional = frame->provisional;
  if (frame->step->in_search)
    scene->dead_ends = nf_position_blocked_cells (&frame->after);
  if (frame->step->kind == NF_STEP_BACKTRACK)
    show_backtrack (scene, frame->step);
  else
    nf_scene_show_step (scene, frame->step, &frame->before);
}

guint64
nf_scene_get_max_heat (const NfScene *scene)
{
  guint64 most = scene->heat_limit;

  for (int cell = 0; cell < NF_CELLS; cell++)
    most = MAX (most, scene->heat[cell]);
  return most;
}
