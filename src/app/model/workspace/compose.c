#include "app/model/workspace/compose.h"

static const NfGrid *
get_sample (const NfWorkspace *workspace)
{
  const int sample = workspace->assessment->sample;

  if (sample == NF_NO_SAMPLE)
    return NULL;
  return &g_array_index (workspace->assessment->verdict->samples, NfGrid, sample);
}

static void
mark_verdict (const NfWorkspace *workspace, NfScene *scene)
{
  const NfVerdict *verdict = nf_assessment_get_latest_verdict (workspace->assessment);
  const NfPuzzle *puzzle = nf_document_get_puzzle (workspace->document);
  const NfLaterDigits *later = &workspace->assessment->later;

  scene->faulty = nf_grid_clashing_cells (&puzzle->clues);
  if (verdict == NULL || nf_assessment_is_premature (workspace->assessment))
    return;

  if (verdict->kind == NF_VERDICT_MULTIPLE)
    scene->undecided = nf_cells_without (verdict->cells, scene->clues);
  else if (verdict->kind == NF_VERDICT_NONE && nf_cells_is_empty (scene->faulty))
    /* Clues that had a solution are not to blame for what was typed after them. */
    scene->faulty =
        later->count > 0
            ? nf_cells_without (verdict->cells, nf_grid_filled_cells (&later->puzzle.clues))
            : verdict->cells;

  if (verdict->fixes->len > 0)
    {
      const NfFix *fix = &g_array_index (verdict->fixes, NfFix, 0);
      /* A shift may change half the grid, but the slip is where it begins. */
      const gboolean shift =
          fix->slip == NF_SLIP_BLANK_LEFT_OUT || fix->slip == NF_SLIP_BLANK_TWICE;

      for (int i = 0; i < (shift ? 1 : fix->n_edits); i++)
        nf_cells_add (&scene->suspects, shift ? fix->first : fix->edits[i].cell);
    }
}

/* Beside a picture, Clues shows the player's digits too, so that they can be compared with it. */
static void
mark_reading (NfDocument *document, NfScene *scene)
{
  const NfGrid *entries = &nf_document_get_game (document)->entries;

  scene->doubtful = nf_document_get_doubts (document);
  scene->entries = nf_grid_filled_cells (entries);
  NF_FOR_EACH_CELL (cell, scene->entries)
    {
      scene->position.grid.digits[cell] = entries->digits[cell];
      scene->position.candidates.in[cell] = 0;
    }
}

static void
compose_editing (const NfWorkspace *workspace, NfScene *scene)
{
  const NfPuzzle *puzzle = nf_document_get_puzzle (workspace->document);
  const NfGrid *sample = get_sample (workspace);

  if (sample != NULL)
    nf_scene_init_solved (scene, puzzle, sample);
  else
    nf_scene_init (scene, puzzle);
  scene->show_marks = TRUE;
  if (sample == NULL && workspace->mode == NF_MODE_EDIT
      && nf_document_get_origin (workspace->document)->reading != NULL)
    mark_reading (workspace->document, scene);
  mark_verdict (workspace, scene);
}

static NfCellSet
find_pairs (const NfGame *game)
{
  const NfPosition position = nf_game_position (game);
  NfCellSet pairs = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (nf_digits_count (position.candidates.in[cell]) == 2)
      nf_cells_add (&pairs, cell);
  return pairs;
}

static void
compose_game (const NfWorkspace *workspace, NfScene *scene)
{
  const NfGameState *state = nf_document_get_state (workspace->document);

  nf_scene_init_game (scene, &state->game);
  scene->colours = state->colours;
  if (g_settings_get_boolean (workspace->settings, "light-digit")
      && !nf_game_is_finished (&state->game))
    scene->lit_digit = workspace->pen->lit_digit;
  if (workspace->pen->held_digit != 0 && !nf_game_is_finished (&state->game))
    scene->lit_digit = workspace->pen->held_digit;
  if (workspace->pen->light_pairs)
    scene->pairs = find_pairs (&state->game);
  /* A digit that may be misread is not blamed for a clash either. */
  NfGrid sure = scene->position.grid;

  scene->doubtful = nf_cells_and (scene->faulty, nf_document_get_unsure (workspace->document));
  NF_FOR_EACH_CELL (cell, scene->doubtful)
    sure.digits[cell] = 0;
  scene->faulty = nf_grid_clashing_cells (&sure);
  /* Not the notes: a cell would be wrong until its digit was noted, and so give that away. */
  if (g_settings_get_boolean (workspace->settings, "check-as-you-go"))
    {
      const NfCellSet wrong = nf_document_get_mistakes (workspace->document)->entries;

      scene->doubtful = nf_cells_and (nf_cells_or (wrong, scene->doubtful),
                                      nf_document_get_doubts (workspace->document));
      scene->mistakes = nf_cells_without (wrong, scene->doubtful);
    }
  if (workspace->aid != NULL)
    nf_aid_mark (workspace->aid, scene);
}

/* What was a guess is known, once the puzzle is solved. */
static void
clear_last_step (NfScene *scene, const NfFrame *frame, NfResult result)
{
  scene->position = frame->after;
  scene->just_filled = scene->dead_ends = NF_NO_CELLS;
  scene->taken_back = (NfGrid){ 0 };
  scene->taken_back_guess = NF_NO_CELL;
  if (result == NF_RESULT_SOLVED)
    scene->guesses = scene->provisional = NF_NO_CELLS;
}

static void
compose_run (const NfWorkspace *workspace, NfScene *scene)
{
  NfPlayback *playback = workspace->playback;
  const NfPuzzle *start = nf_run_get_puzzle (playback->run);
  const NfFrame *frame = nf_playback_get_frame (playback);
  const NfStep *alternative = workspace->alternatives->chosen;

  if (alternative != NULL)
    {
      nf_scene_init (scene, start);
      nf_scene_show_step (scene, alternative, &workspace->shown_step->position);
      scene->show_marks = TRUE;
    }
  else
    nf_scene_init_frame (scene, start, frame);
  if (workspace->shown_step->step == NULL)
    clear_last_step (scene, frame, nf_playback_get_summary (playback)->result);

  /* A run from a game starts with its entries too. */
  scene->clues = nf_grid_filled_cells (&nf_document_get_puzzle (workspace->document)->clues);
  scene->entries = nf_cells_without (nf_grid_filled_cells (&start->clues), scene->clues);
  scene->heat_limit = playback->peak_heat;
  scene->show_heat =
      g_settings_get_boolean (workspace->settings, "heat-map") && nf_scene_get_max_heat (scene) > 0;
}

const char *
nf_workspace_get_marks_key (const NfWorkspace *workspace)
{
  const NfMode mode = workspace->mode;
  const gboolean bare = (mode == NF_MODE_EDIT || mode == NF_MODE_COMPARE)
                        && !nf_document_get_puzzle (workspace->document)->has_marks;

  return bare ? "marks-with-clues" : "pencil-marks";
}

void
nf_workspace_compose_scene (const NfWorkspace *workspace, NfScene *scene)
{
  switch (workspace->mode)
    {
    case NF_MODE_EDIT:
    case NF_MODE_COMPARE:
      compose_editing (workspace, scene);
      break;
    case NF_MODE_PLAY:
      compose_game (workspace, scene);
      return;
    case NF_MODE_EXPLAIN:
      if (workspace->veiled)
        nf_scene_init (scene, nf_document_get_puzzle (workspace->document));
      else
        compose_run (workspace, scene);
      break;
    }
  scene->show_marks =
      scene->show_marks
      && g_settings_get_boolean (workspace->settings, nf_workspace_get_marks_key (workspace));
}

NfPosition
nf_workspace_get_position (const NfWorkspace *workspace)
{
  NfScene scene;

  if (workspace->mode == NF_MODE_PLAY)
    return nf_game_position (nf_document_get_game (workspace->document));
  nf_workspace_compose_scene (workspace, &scene);
  return scene.position;
}

gboolean
nf_workspace_get_solution (const NfWorkspace *workspace, NfGrid *solution)
{
  const NfSummary *summary = nf_playback_get_summary (workspace->playback);
  const NfVerdict *verdict = workspace->assessment->verdict;
  const NfGrid *known = get_sample (workspace);

  if (known == NULL && summary != NULL && summary->result == NF_RESULT_SOLVED)
    known = &summary->grid;
  else if (known == NULL && verdict != NULL && verdict->samples->len > 0)
    known = &g_array_index (verdict->samples, NfGrid, 0);

  if (known != NULL)
    *solution = *known;
  return known != NULL;
}
