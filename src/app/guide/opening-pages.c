#include "app/guide/pages.h"

#include "app/guide/illustration.h"
#include "app/guide/prose.h"
#include "app/step/step-row.h"
#include "words/level-text.h"
#include "words/names.h"
#include "words/terms.h"

#include <glib/gi18n.h>

static void
add_samples (GtkBox *page)
{
  static const struct
  {
    const char *name;
    const char *meaning;
  } samples[NF_SAMPLES] = {
    [NF_SAMPLE_CLUE] = { NC_ ("term", "Clue"), N_ ("A digit that came with the puzzle.") },
    [NF_SAMPLE_ENTRY] = { NC_ ("term", "Entry"), N_ ("A digit that you wrote in, in Play.") },
    [NF_SAMPLE_DEDUCTION] = { NC_ ("term", "Deduction"),
                              N_ ("A digit that Ninefold reasoned out from those before it.") },
    [NF_SAMPLE_GUESS] = { NC_ ("term", "Guess"),
                          N_ ("A digit that a search is trying, and may have to take back.") },
    [NF_SAMPLE_MARKS] = { NC_ ("term", "Pencil marks"),
                          N_ ("The digits that a cell could still hold: its candidates. Most techniques work by ruling some of them out.") },
    [NF_SAMPLE_NOTES] = { NC_ ("term", "Notes"),
                          N_ ("The pencil marks that you keep yourself, in Play.") },
  };
  GtkListBox *list = nf_prose_add_list (page);

  for (NfCellSample sample = 0; sample < NF_SAMPLES; sample++)
    nf_prose_define (list, g_dpgettext2 (NULL, "term", samples[sample].name),
                     _ (samples[sample].meaning), nf_illustration_of_cell (sample));
}

/* Each with the lowest difficulty that it takes in. */
static void
add_levels (GtkBox *page)
{
  GtkListBox *list = nf_prose_add_list (page);
  int difficulty = nf_technique_info (NF_TECHNIQUE_FULL_HOUSE)->lowest_difficulty;

  for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_EXTREME; level++)
    {
      GtkLabel *badge = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);

      while (nf_level_for_difficulty (difficulty) != level)
        difficulty++;
      nf_difficulty_badge_set (badge, difficulty, FALSE);

      /* Translators: a level and its lowest difficulty: "Hard, from 3.0". */
      g_autofree char *name =
          g_strdup_printf (_ ("%s, from %s"), nf_level_name (level), gtk_label_get_text (badge));
      g_autofree char *techniques = nf_level_description (level);

      nf_prose_define (list, name, techniques, GTK_WIDGET (badge));
    }
}

static void
add_counts (GtkBox *page)
{
  GtkListBox *list = nf_prose_add_list (page);

  nf_prose_define (
      list, _ ("Deductions"),
      _ ("Steps of reasoning. Each places a digit or rules out candidates, and stays counted even if a backtrack clears it."),
      NULL);
  nf_prose_define (
      list, _ ("Guesses"),
      _ ("Digits that a search has tried. Human Logic makes none in a puzzle with one solution."),
      NULL);
  nf_prose_define (list, _ ("Backtracks"),
                   _ ("Guesses taken back at a dead end, each with all that followed from it."),
                   NULL);
}

void
nf_guide_write_board (GtkBox *page)
{
  nf_prose_add_lead (
      page,
      _ ("Sudoku has one rule: each row, column and box holds the digits 1 to 9, once each. Everything in this guide follows from it."));

  nf_prose_add_heading (page, _ ("Rows, Columns and Boxes"));
  nf_prose_add_paragraph (
      page,
      _ ("Rows count from the top, and columns from the left. A cell is named for both: r4c2 is in row 4 and column 2. The nine boxes count in reading order, so r4c2 is in box 4."));
  gtk_box_append (
      page, nf_illustration_of_names (
                nf_cell_at (3, 1),
                _ ("A board with its boxes numbered, where row 4 and column 2 cross at r4c2")));
  nf_prose_add_paragraph (
      page,
      _ ("Rows and columns are both called lines. In a list of steps, “r4c2 = 3” places a 3, and “r4c2 ≠ 3” rules it out."));

  nf_prose_add_heading (page, _ ("What a Cell Shows"));
  add_samples (page);

  nf_prose_add_heading (page, _ ("Difficulties and Levels"));
  nf_prose_add_paragraph (
      page,
      _ ("Each deduction has a difficulty, such as 3.2 for an X-Wing. A puzzle is as difficult as the hardest step that it needs when the easiest is always taken first, however many clues it has. That figure gives its level. Each level is listed with what that hardest step can be."));
  add_levels (page);
  nf_prose_add_paragraph (
      page,
      _ ("The contents give the difficulties of each technique. Longer chains rate higher, and some simple patterns have their lower figure only where a single follows at once."));

  nf_prose_add_heading (page, _ ("The Three Counts"));
  nf_prose_add_paragraph (page, _ ("Explain keeps count of the work done up to the step on show."));
  add_counts (page);
}

void
nf_guide_write_modes (GtkBox *page)
{
  nf_prose_add_lead (
      page,
      _ ("A window holds one puzzle, and each mode answers one question about it. Changing mode loses nothing."));

  nf_prose_add_heading (page, C_ ("mode", "Clues"));
  nf_prose_add_paragraph (
      page,
      _ ("Is this my puzzle? Type it in, with 0 or a full stop for each blank, or open or paste it. The line above the board says whether it has one solution. If a clue is mistyped, a repair is offered."));
  nf_prose_add_heading (page, C_ ("mode", "Play"));
  nf_prose_add_paragraph (
      page,
      _ ("Can I solve it? Enter digits, and keep notes. Check finds your mistakes. Hint gives the next step away a little at a time, so stop as soon as you see it."));
  nf_prose_add_heading (page, C_ ("mode", "Explain"));
  nf_prose_add_paragraph (
      page,
      _ ("How is it solved? Move through the steps with the arrow keys, or press Space to watch them. Each is drawn on the board and put in words. In a chain, L lights one link after another, here in the guide too."));
  nf_prose_add_heading (page, C_ ("mode", "Compare"));
  nf_prose_add_paragraph (
      page,
      _ ("What does each strategy cost? All of them solve the same puzzle, and a table sets their counts and times side by side."));
}

void
nf_guide_write_terms (GtkBox *page)
{
  nf_prose_add_lead (
      page,
      _ ("Solvers have words of their own. There is no need to learn them first: each step explains those that it uses."));

  GtkListBox *list = nf_prose_add_list (page);

  for (NfTerm term = 0; term < NF_TERMS; term++)
    nf_prose_define (list, nf_term_name (term), nf_term_meaning (term), NULL);
}
