#include "app/shortcuts.h"

#include "app/dialogs.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

enum
{
  WIDTH = 520,
  HEIGHT = 640
};

/* A row without keys heads a group. Keys take two lines where one would not fit a phone. */
static const struct
{
  const char *title;
  const char *keys;
} rows[] = {
  { N_ ("Modes"), NULL },
  { N_ ("Enter and Check the Puzzle"), "<Alt>c" },
  { N_ ("Solve It Yourself, with Hints"), "<Alt>p" },
  { N_ ("See How It Is Solved"), "<Alt>e" },
  { N_ ("See What Each Strategy Costs"), "<Alt>m" },
  { N_ ("Typing Clues"), NULL },
  { N_ ("Enter a Clue and Move On"), "1...9" },
  { N_ ("Leave Blank and Move On"), "0 period space" },
  { N_ ("End the Row"), "Return" },
  { N_ ("Clear the Cell"), "Delete" },
  { N_ ("Clear and Go Back"), "BackSpace" },
  { N_ ("Insert or Remove a Cell"), "Insert\n<Shift>Delete" },
  { N_ ("Insert or Remove Within the Row"), "<Control>Insert\n<Control>Delete" },
  { N_ ("Move the Cursor"), "Left Right\nUp Down" },
  { N_ ("Apply the Likeliest Repair"), "<Control>r" },
  { N_ ("Next or Previous Doubtful Cell of a Picture"), "n <Shift>n" },
  { N_ ("Switch Its Digit Between Clue and Entry"), "g" },
  { N_ ("Next or Previous Solution"), "f <Shift>f" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Copy Board"), "<Control>c" },
  { N_ ("Copy Pencil Marks"), "<Control><Shift>c" },
  { N_ ("Paste a Puzzle"), "<Control>v" },
  { N_ ("Playing"), NULL },
  { N_ ("Enter a Digit"), "1...9" },
  { N_ ("Clear the Digit or the Notes"), "0 Delete\nBackSpace" },
  { N_ ("Toggle a Note"), "<Control>1...9\n<Shift>1...9" },
  { N_ ("Select More Cells with Shift and an Arrow"), "<Shift>Right" },
  { N_ ("Move On and Keep the Selection"), "<Control>Right" },
  { N_ ("Select or Deselect the Cell"), "<Shift>space" },
  { N_ ("Light Cells with Two Candidates"), "b" },
  { N_ ("Pause the Game"), "p" },
  { N_ ("Switch to Notes and Back"), "n" },
  { N_ ("Fill In All Notes"), "a" },
  { N_ ("Take the Next Colour"), "k" },
  { N_ ("Colour the Cell"), "space" },
  { N_ ("Switch Between Clue and Entry"), "g" },
  { N_ ("Check, Then Tell More"), "c" },
  { N_ ("Why This Is a Mistake"), "w" },
  { N_ ("Hint, Then Its Next Stage"), "h" },
  { N_ ("Review, Then Its Next Moment"), "r" },
  { N_ ("New Puzzle"), "F2" },
  { N_ ("Show the Answer to an Exercise"), "s" },
  { N_ ("Select a Cell of an Exercise’s Pattern"), "space" },
  { N_ ("Check the Pattern, or Next Exercise"), "Return" },
  { N_ ("Solving"), NULL },
  { N_ ("Solve"), "<Control>Return" },
  { N_ ("Watch"), "F5" },
  { N_ ("Stop, or Return to Clues"), "Escape" },
  { N_ ("Watching"), NULL },
  { N_ ("Play or Pause"), "space" },
  { N_ ("Previous or Next Step"), "Left Right" },
  { N_ ("First or Last Step"), "Home End" },
  { N_ ("Go to Step"), "<Control>g" },
  { N_ ("Faster or Slower"), "plus minus" },
  { N_ ("Move the Cursor with Ctrl and an Arrow"), "<Control>Right" },
  { N_ ("Following the Reasoning"), NULL },
  { N_ ("Next or Previous Non-Single"), "n <Shift>n" },
  { N_ ("Next or Previous Link"), "l <Shift>l" },
  { N_ ("Other Deductions Here"), "o" },
  { N_ ("Copy Step or Picture"), "c <Shift>c" },
  { N_ ("Next or Previous Backtrack"), "b <Shift>b" },
  { N_ ("Skip This Dead End"), "d" },
  { N_ ("View"), NULL },
  { N_ ("Pencil Marks"), "m" },
  { N_ ("Heat Map"), "<Shift>m" },
  { N_ ("Side Panel"), "F9" },
  { N_ ("Full Screen"), "F11" },
  { N_ ("Steps, Backtracking, Compare or Code"), "<Alt>1...4" },
  { N_ ("Next or Previous Step, in Full Screen"), "Page_Down\nPage_Up" },
  { N_ ("Files"), NULL },
  { N_ ("Empty Grid"), "<Control>n" },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Save As"), "<Control><Shift>s" },
  { N_ ("Export Solution"), "<Control>e" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Previous or Next Puzzle"), "Page_Up\nPage_Down" },
  { N_ ("General"), NULL },
  { N_ ("New Window"), "<Control><Shift>n" },
  { N_ ("Close Window"), "<Control>w" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Learn"), "F1" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

/* Focusable, so that the keyboard can scroll through the rows and a screen reader read them. So
 * many AdwActionRows would take twice as long. */
static GtkWidget *
make_row (const char *title, const char *keys)
{
  g_auto (GStrv) parts = g_strsplit (keys, "\n", -1);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "valign", GTK_ALIGN_CENTER, NULL);
  GtkGrid *line = nf_line_new (6);
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", line, "activatable", FALSE, NULL);

  nf_line_append (line, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand",
                                      TRUE, "wrap", TRUE, NULL));
  for (char **part = parts; *part != NULL; part++)
    gtk_box_append (box, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", *part, "halign",
                                       GTK_ALIGN_END, NULL));
  nf_line_append (line, GTK_WIDGET (box));
  gtk_widget_add_css_class (row, "shortcut");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, keys, -1);
  return row;
}

/* GtkShortcutsWindow cannot be made narrow, and newer GTK deprecates it. */
void
nf_shortcuts_show (GtkWindow *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].keys != NULL)
      adw_preferences_group_add (group, make_row (_ (rows[i].title), rows[i].keys));
    else
      group = nf_page_add_group (page, _ (rows[i].title));
  gtk_window_present (
      nf_dialog_new_for_page (parent, _ ("Keyboard Shortcuts"), page, WIDTH, HEIGHT));
}
