#include "compare/comparison-text.h"

#include "compare/figures.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const column_titles[NF_COLUMNS] = {
  [NF_COLUMN_STRATEGY] = N_ ("Strategy"),     [NF_COLUMN_RESULT] = N_ ("Result"),
  [NF_COLUMN_DEDUCTIONS] = N_ ("Deductions"), [NF_COLUMN_GUESSES] = N_ ("Guesses"),
  [NF_COLUMN_BACKTRACKS] = N_ ("Backtracks"), [NF_COLUMN_TIME] = N_ ("Time"),
};

const char *
nf_column_title (NfColumn column)
{
  return _ (column_titles[column]);
}

static guint64
backtracks_of (const NfComparison *comparison, int row)
{
  return comparison->of[row].counts.backtracks;
}

/* (transfer full) (nullable): the percentage of @before's backtracks that @after is known to save.
 */
static char *
format_saving (const NfComparison *comparison, int before, int after)
{
  const guint64 whole = backtracks_of (comparison, before);
  const guint64 left = backtracks_of (comparison, after);

  if (!nf_comparison_has_ended (comparison, after) || left >= whole)
    return NULL;
  return left == 0 ? g_strdup ("100") : nf_format_percentage (whole - left, whole, TRUE);
}

/* The search that ended with the fewest backtracks, and then the fewest guesses. Human logic is
 * left out: it always has none, which teaches nothing about searching. */
static int
find_best_search (const NfComparison *comparison)
{
  int best = NF_NO_ROW;

  for (int row = 0; row < comparison->lineup.count; row++)
    if (comparison->lineup.rows[row].strategy != NF_STRATEGY_LOGIC
        && nf_comparison_has_ended (comparison, row)
        && (best == NF_NO_ROW || backtracks_of (comparison, row) < backtracks_of (comparison, best)
            || (backtracks_of (comparison, row) == backtracks_of (comparison, best)
                && comparison->of[row].counts.guesses < comparison->of[best].counts.guesses)))
      best = row;
  return best;
}

char *
nf_comparison_finding (const NfComparison *comparison)
{
  const NfLineupRow *rows = comparison->lineup.rows;
  const int baseline = nf_lineup_get_baseline (&comparison->lineup);
  const int best = find_best_search (comparison);
  const char *base = nf_strategy_name (rows[baseline].strategy);
  const gboolean is_exact = nf_comparison_has_ended (comparison, baseline);
  g_autofree char *saving = best != NF_NO_ROW ? format_saving (comparison, baseline, best) : NULL;

  /* Translators: in these, the names are those of strategies. */
  if (saving == NULL && !is_exact)
    return g_strdup_printf (_ ("%s was stopped, so what the others save is not known."), base);
  if (backtracks_of (comparison, baseline) == 0)
    return g_strdup_printf (_ ("%s never has to go back here, so there is nothing to save."), base);
  if (saving == NULL)
    return g_strdup_printf (_ ("No search that finished goes back less than %s."), base);
  if (backtracks_of (comparison, best) == 0)
    return g_strdup_printf (_ ("%s is the best search: it never goes back."),
                            nf_strategy_name (rows[best].strategy));
  /* Translators: a strategy, and a number such as 99.95. */
  return g_strdup_printf (is_exact ? _ ("%s is the best search: %s%% fewer backtracks.")
                                   : _ ("%s is the best search: at least %s%% fewer backtracks."),
                          nf_strategy_name (rows[best].strategy), saving);
}

char *
nf_comparison_best_change (const NfComparison *comparison)
{
  const NfLineupRow *rows = comparison->lineup.rows;
  double best_gain = 1;
  int before = NF_NO_ROW;
  int after = NF_NO_ROW;

  for (int from = 0; from < comparison->lineup.count; from++)
    for (int to = 0; to < comparison->lineup.count; to++)
      {
        const double gain = ((double) backtracks_of (comparison, from) + 1)
                            / ((double) backtracks_of (comparison, to) + 1);

        if (gain > best_gain && nf_comparison_has_ended (comparison, to)
            && nf_strategy_find_change (rows[from].strategy, rows[to].strategy) != NF_CHOICES)
          {
            best_gain = gain;
            before = from;
            after = to;
          }
      }
  if (after == NF_NO_ROW)
    return NULL;

  const NfChoice change = nf_strategy_find_change (rows[before].strategy, rows[after].strategy);
  g_autofree char *saving = format_saving (comparison, before, after);

  /* Translators: such as “Forward Checking”, a number such as 99.95, and a strategy. */
  return g_strdup_printf (
      nf_comparison_has_ended (comparison, before)
          ? _ ("The one change that bought most is %s: %s%% fewer than %s.")
          : _ ("The one change that bought most is %s: at least %s%% fewer than %s."),
      nf_choice_option_name (change, nf_strategy_get (rows[after].strategy, change)), saving,
      nf_strategy_name (rows[before].strategy));
}

void
nf_table_append_header (GString *table, NfTableFormat format, gboolean is_collection,
                        gboolean has_files)
{
  if (format == NF_TABLE_CSV)
    {
      g_string_append (table, is_collection ? "puzzle," : "");
      g_string_append (table, "strategy,result,deductions,guesses,backtracks,seconds");
      g_string_append (table, has_files ? ",file\n" : "\n");
      return;
    }

  if (is_collection)
    g_string_append_printf (table, "%s\t", _ ("Puzzle"));
  for (NfColumn column = 0; column < NF_COLUMN_TIME; column++)
    g_string_append_printf (table, "%s\t", nf_column_title (column));
  g_string_append (table, _ ("Seconds"));
  if (has_files)
    g_string_append_printf (table, "\t%s", _ ("File"));
  g_string_append_c (table, '\n');
}

/* A spreadsheet would take a name such as “=1+1” for a formula, and “007” for a number, even in
 * quotes. Written as a path, it stays text and still names the file. */
static void
append_file (GString *table, char separator, const char *file)
{
  const gboolean is_plain = *file == '\0' || g_unichar_isalpha (g_utf8_get_char (file));
  g_autoptr (GString) text = g_string_new (file);

  g_string_replace (text, "\"", "\"\"", 0);
  g_string_append_printf (table, "%c\"%s%s\"", separator, is_plain ? "" : "./", text->str);
}

static void
append_row (GString *table, NfTableFormat format, const char *puzzle, int row,
            const NfComparison *comparison)
{
  const NfSummary *summary = &comparison->of[row];
  const NfStrategy strategy = comparison->lineup.rows[row].strategy;
  const char *id = nf_strategy_id (strategy);
  const gboolean is_csv = format == NF_TABLE_CSV;
  const char separator = is_csv ? ',' : '\t';
  const guint64 counts[] = { summary->counts.deductions, summary->counts.guesses,
                             summary->counts.backtracks };
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  if (puzzle != NULL)
    g_string_append_printf (table, "%s%c", puzzle, separator);
  if (is_csv)
    g_string_append_printf (table, strchr (id, ',') != NULL ? "\"%s\",%s" : "%s,%s", id,
                            nf_comparison_result_id (comparison, row));
  else
    g_string_append_printf (table, "%s\t%s", nf_strategy_name (strategy),
                            nf_comparison_result_name (comparison, row));
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    g_string_append_printf (table, "%c%" G_GUINT64_FORMAT, separator, counts[i]);

  if (is_csv)
    g_ascii_formatd (seconds, sizeof seconds, "%.9f", summary->seconds);
  else
    g_snprintf (seconds, sizeof seconds, "%.9f", summary->seconds);
  g_string_append_printf (table, "%c%s", separator, seconds);
}

void
nf_table_append_comparison (GString *table, NfTableFormat format, const char *puzzle,
                            const char *file, const NfComparison *comparison)
{
  for (int row = 0; row < comparison->lineup.count; row++)
    {
      append_row (table, format, puzzle, row, comparison);
      if (file != NULL)
        append_file (table, format == NF_TABLE_CSV ? ',' : '\t', file);
      g_string_append_c (table, '\n');
    }
}

GBytes *
nf_comparison_to_table (const NfComparison *comparison, NfTableFormat format)
{
  GString *table = g_string_new (NULL);

  nf_table_append_header (table, format, FALSE, FALSE);
  nf_table_append_comparison (table, format, NULL, NULL, comparison);
  return g_string_free_to_bytes (table);
}
