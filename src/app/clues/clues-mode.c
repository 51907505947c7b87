/* What Clues brings to the window. */
#include "app/actions.h"
#include "app/board/board.h"
#include "app/board/mode-parts.h"
#include "app/clues/clues-views.h"
#include "app/picture/picture-actions.h"

#include <glib/gi18n.h>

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

/* Moves the cells from @first to @last by one, and returns the clue that drops out, or 0. */
static int
shift_cells (NfPuzzle *puzzle, int first, int last, int by)
{
  const int leaving = by > 0 ? last : first;
  const int freed = by > 0 ? first : last;
  const int lost = puzzle->clues.digits[leaving];

  for (int cell = leaving; cell != freed; cell -= by)
    {
      puzzle->clues.digits[cell] = puzzle->clues.digits[cell - by];
      puzzle->marks.in[cell] = puzzle->marks.in[cell - by];
    }
  puzzle->clues.digits[freed] = 0;
  puzzle->marks.in[freed] = puzzle->has_marks ? NF_ALL_DIGITS : 0;
  return lost;
}

/* Inserts or removes a cell, where a blank was left out or typed twice. The shift ends with the
 * "row", or goes on to the end of the "grid". */
static void
shift_at_cursor (GSimpleAction *action, GVariant *reach, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  NfPuzzle puzzle = *nf_document_get_puzzle (workspace->document);
  const gboolean inserts = g_str_equal (g_action_get_name (G_ACTION (action)), "insert-cell");
  const gboolean within_row = g_str_equal (g_variant_get_string (reach, NULL), "row");
  const int cursor = nf_board_get_cursor (board);
  const int last = within_row ? nf_cell_at (nf_cell_row (cursor), NF_SIDE - 1) : NF_CELLS - 1;
  const int lost = shift_cells (&puzzle, cursor, last, inserts ? 1 : -1);

  nf_document_edit (workspace->document, &puzzle);
  nf_board_point_at (board, cursor);
  if (inserts && lost != 0)
    {
      g_autofree char *text = g_strdup_printf (_ ("The %d at the end was pushed out"), lost);

      nf_messages_show_toast_with_button (workspace->messages, text, _ ("_Undo"), "win.undo");
    }
}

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
  const NfVerdict *verdict = workspace->assessment->verdict;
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
  const NfVerdict *verdict = assessment->verdict;
  const int sample = assessment->sample;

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
  nf_assessment_set_sample (assessment, assessment->sample == NF_NO_SAMPLE ? 0 : NF_NO_SAMPLE);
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
  static const GActionEntry shifts[] = {
    { .name = "insert-cell", .activate = shift_at_cursor, .parameter_type = "s" },
    { .name = "remove-cell", .activate = shift_at_cursor, .parameter_type = "s" },
  };
  NfWorkspace *workspace = nf_view_get_workspace (views->board);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), views->board);
  nf_actions_add_for_mode (map, shifts, G_N_ELEMENTS (shifts), views->board, workspace,
                           NF_MODE_EDIT);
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
