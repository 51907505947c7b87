#include "app/clues/clues-mode.h"

#include "app/actions.h"
#include "app/clues/cell-shift.h"
#include "app/clues/clue-pad.h"
#include "app/clues/clues-panel.h"
#include "app/picture/picture-actions.h"

static const NfKey keys[] = {
  { "Return|KP_Enter|ISO_Enter", NF_KEY_ON_BOARD, "end-row" },
  { "Insert|KP_Insert", NF_KEY_ON_BOARD, "insert-cell::grid" },
  { "<Control>Insert", NF_KEY_ON_BOARD, "insert-cell::row" },
  { "<Shift>Delete", NF_KEY_ON_BOARD, "remove-cell::grid" },
  { "<Control>Delete", NF_KEY_ON_BOARD, "remove-cell::row" },
  { "n", NF_KEY_ANYWHERE, "visit-doubt(1)" },
  { "<Shift>n", NF_KEY_ANYWHERE, "visit-doubt(-1)" },
  { "g", NF_KEY_ANYWHERE, "switch-read-digit" },
  { 0 },
};

static void
end_row (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  nf_board_end_row (board);
  gtk_widget_grab_focus (board);
}

static void
discard_marks (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_document_edit (workspace->document,
                    &(NfPuzzle){ .clues = nf_document_get_puzzle (workspace->document)->clues });
}

static void
apply_fix (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const NfVerdict *verdict = nf_assessment_get_verdict (workspace->assessment);
  const int index = g_variant_get_int32 (parameter);

  if (verdict == NULL || index < 0 || (guint) index >= verdict->fixes->len)
    return;

  const NfFix fix = g_array_index (verdict->fixes, NfFix, index);
  NfPuzzle puzzle = *nf_document_get_puzzle (workspace->document);

  nf_fix_apply (&fix, &puzzle);
  nf_document_edit (workspace->document, &puzzle);
  nf_board_point_at (board, fix.edits[0].cell);
}

static void
flip (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  NfAssessment *assessment = workspace->assessment;
  const NfVerdict *verdict = nf_assessment_get_verdict (assessment);
  const int sample = nf_assessment_get_sample (assessment);

  if (verdict == NULL || verdict->samples->len == 0)
    return;

  const int count = (int) verdict->samples->len;
  const int by = g_variant_get_int32 (parameter) < 0 ? count - 1 : 1;

  nf_workspace_set_mode (workspace, NF_MODE_EDIT);
  nf_assessment_set_sample (assessment, sample == NF_NO_SAMPLE ? 0 : (sample + by) % count);
}

static void
toggle_solutions (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  NfAssessment *assessment = workspace->assessment;

  nf_workspace_set_mode (workspace, NF_MODE_EDIT);
  nf_assessment_set_sample (
      assessment, nf_assessment_get_sample (assessment) == NF_NO_SAMPLE ? 0 : NF_NO_SAMPLE);
}

static void
add_actions (GActionMap *map, NfModeViews *views)
{
  static const GActionEntry entries[] = {
    { .name = "apply-fix", .activate = apply_fix, .parameter_type = "i" },
    { .name = "discard-marks", .activate = discard_marks },
    { .name = "end-row", .activate = end_row },
    { .name = "flip", .activate = flip, .parameter_type = "i" },
    { .name = "toggle-solutions", .activate = toggle_solutions },
  };
  NfWorkspace *workspace = nf_view_get_workspace (views->board);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), views->board);
  nf_cell_shift_actions_add (map, views->board);
  nf_picture_actions_add (map, views->board);
  nf_action_enable_if (map, "discard-marks", workspace->document, "has-marks");
  nf_action_enable_if (map, "flip", workspace, "can-flip");
  nf_action_enable_if (map, "toggle-solutions", workspace, "can-flip");
}

const NfModeParts nf_clues_parts = {
  .controls_type = nf_clue_pad_get_type,
  .panel_type = nf_clues_panel_get_type,
  .keys = keys,
  .add_actions = add_actions,
};
