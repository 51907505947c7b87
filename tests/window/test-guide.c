#include "window/harness.h"

#include "logic/specimen.h"
#include "words/names.h"
#include "words/step-text.h"

static void
open_guide (const char *address)
{
  g_autofree char *action = g_strconcat ("win.guide::", address, NULL);

  activate (action);
  wait_for_window ("Learn");
}

WINDOW_TEST (every_technique_has_a_page_with_a_worked_example)
{
  guint practised = 0;

  launch (NULL, NULL);
  press ("F1");
  wait_for_window ("Learn");
  wait_for (LABEL, "*r4c2 is in row 4 and column 2*");
  wait_for (ROW, "Hard, from 3.0*");
  NF_FOR_EACH_TECHNIQUE (technique, NF_ALL_TECHNIQUES)
    assert_non_null (find (ROW, nf_technique_name (technique)));
  resize_window (360, 400);

  NF_FOR_EACH_TECHNIQUE (technique, NF_ALL_TECHNIQUES)
    {
      g_auto (NfWorkedExample) example =
          nf_specimen_work_out (nf_specimen_choose (technique, NF_VARIANT_NONE), NULL);
      g_autofree char *reason = nf_step_reason (example.step, &example.before);

      gtk_widget_activate_action (GTK_WIDGET (get_front_window ()), "guide.open", "s",
                                  nf_technique_info (technique)->id);
      wait_for (LABEL, nf_technique_info (technique)->summary);
      wait_for (LABEL, reason);
      assert_non_null (find (BUTTON, "Whole Puzzle"));
      practised += count (BUTTON, "Practise");
    }
  assert_int_equal (practised, NF_TECHNIQUES);
}

WINDOW_TEST (a_step_leads_to_its_page_and_on_to_practice)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  solve ();
  press ("Home Right");
  click (BUTTON, "How It Works");
  click (BUTTON, "Learn: Hidden Single");
  wait_for_window ("Learn");
  wait_for (STATUS, "Hidden Single\nIn box 3, only r1c7*");

  g_autofree char *focused = get_focused_name ();

  assert_string_equal (focused, "Hidden Single");
  press ("alt+Left");
  WAIT_UNTIL (GTK_IS_LIST_BOX_ROW (gtk_window_get_focus (get_front_window ())));
  press ("Down Tab");
  WAIT_UNTIL (!GTK_IS_LIST_BOX_ROW (gtk_window_get_focus (get_front_window ())));
  assert_true (is_selected (ROW, "Naked Single"));

  press ("ctrl+f");
  type_text ("remote p");
  wait_for_no (ROW, "Naked Single");
  press ("Return");
  wait_for (ROW, "Link 1: *");
  press ("l l");
  WAIT_UNTIL (is_selected (ROW, "Link 2: *"));
  click (ROW, "Remote Pair*");
  wait_for (STATUS, "Remote Pair\n*");

  click (BUTTON, "Next: Alternating Inference Chain");
  wait_for (STATUS, "Alternating Inference Chain\n*");

  g_autofree char *first = get_name (find (STATUS, "Alternating Inference Chain\n*"));

  press ("alt+a");
  wait_for_no (STATUS, first);
  press ("alt+p");
  wait_for (BUTTON, "End Practice");
  wait_for_no (WINDOW, "Learn");
}

WINDOW_TEST (a_narrow_guide_shows_the_page_or_the_contents)
{
  launch (NULL, NULL);
  resize_window (360, 740);
  open_guide ("aic/m-wing");
  wait_for (STATUS, "M-Wing\n*");
  assert_null (find (ROW, "Full House"));
  press ("l");

  const graphene_rect_t button = get_bounds (BUTTON, "Next Link");

  assert_true (button.origin.x + button.size.width <= 360);

  press ("Escape");
  wait_for_no (STATUS, "M-Wing\n*");
  press ("Down Return");
  wait_for (STATUS, "Grouped Chain\n*");
  press ("ctrl+w");
  wait_for_no (WINDOW, "Learn");

  open_guide ("no-such-page/");
  wait_for (LABEL, "Rows, Columns and Boxes");
  gtk_window_close (GTK_WINDOW (find (WINDOW, "*Ninefold")));
  wait_for_no (WINDOW, "*");
}
