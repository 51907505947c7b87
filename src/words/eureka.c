#include "words/eureka.h"

#include "core/proof.h"

/* Writes "(digits)cells" terms. The cells of the last are held back, so that a link within the same
 * cell can join it. */
typedef struct
{
  GString *text;
  const NfPosition *before;
  NfCellSet open; /* the cells of the term that is being written, if any */
} EurekaWriter;

/* "r5c456", "r45c4" or "b5p159", for cells that share a unit. */
static void
append_cells (GString *text, NfCellSet cells)
{
  const int unit = nf_cells_common_unit (cells);
  NfDigits places = 0;

  for (int i = 0; i < NF_SIDE; i++)
    if (nf_cells_has (cells, nf_unit_cells[unit][i]))
      places |= nf_digit_bit (i + 1);

  if (nf_unit_kind (unit) == NF_UNIT_COLUMN)
    g_string_append_printf (text, "r%sc%d", nf_digits_text (places).text, nf_unit_index (unit) + 1);
  else
    g_string_append_printf (text, nf_unit_kind (unit) == NF_UNIT_ROW ? "r%dc%s" : "b%dp%s",
                            nf_unit_index (unit) + 1, nf_digits_text (places).text);
}

/* "r2c69,r39c4": any cells, a line at a time. */
static void
append_scattered_cells (GString *text, NfCellSet cells)
{
  for (const char *separator = ""; !nf_cells_is_empty (cells); separator = ",")
    {
      const guint8 *units = nf_cell_units[nf_cells_first (cells)];
      const NfCellSet row = nf_cells_and (cells, nf_unit_sets[units[NF_UNIT_ROW]]);
      const NfCellSet column = nf_cells_and (cells, nf_unit_sets[units[NF_UNIT_COLUMN]]);
      const NfCellSet part = nf_cells_count (column) > nf_cells_count (row) ? column : row;

      g_string_append (text, separator);
      append_cells (text, part);
      cells = nf_cells_without (cells, part);
    }
}

static void
close_term (EurekaWriter *writer)
{
  if (nf_cells_is_empty (writer->open))
    return;
  g_string_append_c (writer->text, ')');
  append_cells (writer->text, writer->open);
  writer->open = NF_NO_CELLS;
}

/* @sign links it to the term before, if there is one. */
static void
open_term (EurekaWriter *writer, char sign, NfCellSet cells, int digit)
{
  const gboolean is_linked = !nf_cells_is_empty (writer->open);

  close_term (writer);
  if (is_linked)
    g_string_append_printf (writer->text, " %c ", sign);
  g_string_append_printf (writer->text, "(%d", digit);
  writer->open = cells;
}

static void
write_node (EurekaWriter *writer, char sign, NfNode node)
{
  if (nf_cells_count (node.cells) == 1 && nf_cells_equal (node.cells, writer->open))
    g_string_append_printf (writer->text, "%c%d", sign, node.digit);
  else
    open_term (writer, sign, node.cells, node.digit);
}

/* Without @lost, an almost locked set holds its other digits, of which @kept is written last. */
static void
write_set (EurekaWriter *writer, NfCellSet set, int lost, int kept)
{
  const NfDigits digits = nf_candidates_digits (&writer->before->candidates, set);

  open_term (writer, '-', set, lost);
  g_string_append_printf (
      writer->text, "=%s%d",
      nf_digits_text (digits & ~nf_digit_bit (lost) & ~nf_digit_bit (kept)).text, kept);
}

static void
write_strong_link (EurekaWriter *writer, NfNode from, NfNode to)
{
  write_node (writer, '-', from);
  write_node (writer, '=', to);
}

/* A case that joins an earlier one is written out to its end. */
static void
write_branch (EurekaWriter *writer, const NfStep *step, guint index)
{
  for (;; index++)
    {
      const NfLink *link = nf_step_get_link (step, index);

      if (link->kind == NF_LINK_SET)
        write_set (writer, link->set, nf_step_get_premise (step, link, 0)->node.digit,
                   link->node.digit);
      else if (nf_link_ends_branch (step, index)
               || nf_step_get_link (step, index + 1)->kind != NF_LINK_SET)
        write_node (writer, link->holds ? '=' : '-', link->node);

      while (nf_link_joined (step, index) >= 0)
        index = nf_link_joined (step, index);
      if (nf_link_ends_branch (step, index))
        return;
    }
}

static void
write_links (EurekaWriter *writer, const NfStep *step)
{
  for (guint i = 0; i < nf_step_count_links (step); i++)
    if (nf_step_get_link (step, i)->kind == NF_LINK_ASSUME)
      {
        g_string_append (writer->text, i > 0 ? " || " : "");
        write_branch (writer, step, i);
        close_term (writer);
      }
  if (step->argument == NF_ARGUMENT_LOOP)
    g_string_append (writer->text, " - loop");
}

static void
write_turbot (EurekaWriter *writer, const NfTurbotPattern *turbot)
{
  write_strong_link (writer, (NfNode){ turbot->far[0], turbot->digit },
                     (NfNode){ turbot->near[0], turbot->digit });
  write_strong_link (writer, (NfNode){ turbot->near[1], turbot->digit },
                     (NfNode){ turbot->far[1], turbot->digit });
}

/* An XYZ-Wing's pivot and second pincer are one set. */
static void
write_wing (EurekaWriter *writer, const NfWingPattern *wing)
{
  const NfDigits *candidates = writer->before->candidates.in;
  const int first = nf_digits_first (candidates[wing->pincers[0]] & ~nf_digit_bit (wing->digit));
  const int second = nf_digits_first (candidates[wing->pincers[1]] & ~nf_digit_bit (wing->digit));
  const NfCellSet pivot = nf_cells_of (wing->pivot);
  const NfCellSet end = nf_cells_of (wing->pincers[1]);

  write_set (writer, nf_cells_of (wing->pincers[0]), wing->digit, first);
  if (nf_digits_has (candidates[wing->pivot], wing->digit))
    write_set (writer, nf_cells_or (pivot, end), first, wing->digit);
  else
    {
      write_set (writer, pivot, first, second);
      write_set (writer, end, second, wing->digit);
    }
}

static void
write_w_wing (EurekaWriter *writer, const NfWWingPattern *wing)
{
  write_set (writer, nf_cells_of (wing->pincers[0]), wing->digit, wing->link_digit);
  write_strong_link (writer, (NfNode){ nf_cells_of (wing->links[0]), wing->link_digit },
                     (NfNode){ nf_cells_of (wing->links[1]), wing->link_digit });
  write_set (writer, nf_cells_of (wing->pincers[1]), wing->link_digit, wing->digit);
}

static void
write_sets (EurekaWriter *writer, const NfStep *step, const NfSetsPattern *pattern)
{
  const NfDigits second_link = pattern->links[0] & (pattern->links[0] - 1);
  const NfDigits ends =
      second_link != 0 ? second_link : nf_candidates_digits (&step->eliminate, NF_ALL_CELLS);
  int lost = nf_digits_first (ends);

  /* A chain has one digit at each end. */
  if (nf_digits_count (ends) > 1)
    return;
  for (int i = 0; i < pattern->n_sets; i++)
    {
      const int kept = nf_digits_first (i + 1 < pattern->n_sets ? pattern->links[i] : ends);

      write_set (writer, pattern->sets[i], lost, kept);
      lost = kept;
    }
  close_term (writer);
  if (second_link != 0)
    g_string_append (writer->text, " - loop");
}

static void
append_conclusion (GString *text, const NfStep *step)
{
  const gboolean places = nf_step_places_digit (step);
  const NfCandidateSet *concluded = places ? &step->place : &step->eliminate;
  const char *separator = text->len > 0 ? " => " : "=> ";

  NF_FOR_EACH_DIGIT (digit, nf_candidates_digits (concluded, NF_ALL_CELLS))
    {
      g_string_append (text, separator);
      append_scattered_cells (text, nf_candidates_places (concluded, digit));
      g_string_append_printf (text, "%s%d", places ? "=" : "<>", digit);
      separator = ", ";
    }
}

static gboolean
is_chain (const NfStep *step)
{
  return step->pattern.kind == NF_PATTERN_LINKS && step->argument != NF_ARGUMENT_CONTRADICTION;
}

char *
nf_step_notation (const NfStep *step, const NfPosition *before)
{
  const NfPattern *pattern = &step->pattern;
  EurekaWriter writer = { .text = g_string_new (NULL), .before = before };

  if (is_chain (step))
    write_links (&writer, step);
  else if (pattern->kind == NF_PATTERN_TURBOT)
    write_turbot (&writer, &pattern->turbot);
  else if (pattern->kind == NF_PATTERN_WING)
    write_wing (&writer, &pattern->wing);
  else if (pattern->kind == NF_PATTERN_W_WING)
    write_w_wing (&writer, &pattern->w_wing);
  else if (pattern->kind == NF_PATTERN_SETS)
    write_sets (&writer, step, &pattern->sets);
  close_term (&writer);
  append_conclusion (writer.text, step);
  return g_string_free (writer.text, FALSE);
}

char *
nf_step_eureka (const NfStep *step, const NfPosition *before)
{
  return is_chain (step) ? nf_step_notation (step, before) : NULL;
}
