#include "formats/split/names.h"

#include <glib/gi18n.h>

static const char puzzle_words[] =
    "puzzle quiz quizze question problem given clue unsolved initial "
    "start original mission input task challenge 题目 谜题 ";
static const char grid_words[] = "sudoku board grid game data cell value matrix candidate 数独 ";
static const char solution_words[] = "solution solved answer sol soln result output target "
                                     "complete completed final 答案 解答 ";
/* "puzzle_id" holds no puzzle. */
static const char about_words[] = "id name type number num no count size date title level time "
                                  "difficulty rating url input index ";

/* Words end at punctuation, at digits, and before a capital that follows a small letter. */
static gboolean
take_word (NfSpan *rest, NfSpan *word)
{
  const char *c = rest->start;

  while (c < rest->end && !g_ascii_isalpha (*c) && (*c & 0x80) == 0)
    c++;
  word->start = c;
  while (c < rest->end && (g_ascii_isalpha (*c) || (*c & 0x80) != 0)
         && !(c > word->start && g_ascii_isupper (*c) && g_ascii_islower (c[-1])))
    c++;
  rest->start = word->end = c;
  if (nf_span_length (*word) > 2 && g_ascii_tolower (c[-1]) == 's')
    word->end--;
  return word->start < word->end;
}

NfNameRank
nf_name_rank (NfSpan name)
{
  NfNameRank rank = NF_NAME_OTHER;
  gboolean is_about = FALSE;
  NfSpan word;

  while (take_word (&name, &word))
    if (nf_span_is_among (word, solution_words))
      return NF_NAME_SOLUTION;
    else if (nf_span_is_among (word, about_words))
      is_about = TRUE;
    else if (nf_span_is_among (word, puzzle_words))
      rank = NF_NAME_PUZZLE;
    else if (nf_span_is_among (word, grid_words))
      rank = MIN (rank, NF_NAME_GRID);
  return is_about ? NF_NAME_OTHER : rank;
}

gboolean
nf_name_is_work (NfSpan name)
{
  for (NfSpan word; take_word (&name, &word);)
    if (nf_span_is_among (
            word,
            "note mark pencil pencilmark candidate memo entrie move history progres user player current guesse "))
      return TRUE;
  return FALSE;
}

NfTriplePart
nf_name_triple_part (NfSpan name)
{
  static const char *const words[NF_TRIPLE_PARTS] = {
    [NF_TRIPLE_ROW] = "row r y i line zeile ligne fila riga linha rij 行 ",
    [NF_TRIPLE_COLUMN] = "column col c x j spalte colonne columna colonna coluna kolom 列 ",
    [NF_TRIPLE_VALUE] = ("value val v k n d z digit number num clue given entry wert zahl valeur "
                         "valor valore waarde 值 数字 数值 "),
  };
  NfSpan word;

  if (nf_span_count (name, "0123456789") > 0)
    return NF_TRIPLE_PARTS;
  while (take_word (&name, &word))
    for (int part = 0; part < NF_TRIPLE_PARTS; part++)
      if (nf_span_is_among (word, words[part]))
        return part;
  return NF_TRIPLE_PARTS;
}

/* Of two letters, or two numbers after the same word. */
static gboolean
comes_before (NfSpan name, NfSpan other)
{
  if (nf_span_length (name) == 1 && nf_span_length (other) == 1)
    return g_ascii_isalpha (*name.start) && *name.start < *other.start;

  while (name.start < name.end && other.start < other.end && *name.start == *other.start
         && !g_ascii_isdigit (*name.start))
    {
      name.start++;
      other.start++;
    }
  if (nf_span_length (name) == 0 || !nf_span_is_all (name, "0123456789")
      || !nf_span_is_all (other, "0123456789"))
    return FALSE;
  if (nf_span_length (name) != nf_span_length (other))
    return nf_span_length (name) < nf_span_length (other);
  return memcmp (name.start, other.start, nf_span_length (name)) < 0;
}

int
nf_names_find_disorder (const NfFields *fields, int first, int count)
{
  for (int i = first + 1; i < first + count; i++)
    if (comes_before (nf_span_strip (fields->at[i], "\" "),
                      nf_span_strip (fields->at[i - 1], "\" ")))
      return i;
  return 0;
}

gboolean
nf_records_refuse_disorder (GArray *records, guint64 line, int field)
{
  return nf_records_refuse (
      records, line,
      _ ("the header has its columns out of order at field %d; sort them, or remove it"),
      field + 1);
}

NfHeading
nf_heading_read (const NfFields *fields)
{
  NfHeading heading = {
    .width = fields->count,
    .first_of_nine = -1,
    .triple_fields = { -1, -1, -1 },
  };
  int names = 0;
  int last = 0;

  for (int i = 0; i < fields->count; i++)
    {
      if (nf_span_is_all (fields->at[i], "\" "))
        continue;

      const NfTriplePart part = nf_name_triple_part (fields->at[i]);

      if (part != NF_TRIPLE_PARTS && heading.triple_fields[part] < 0)
        {
          heading.triple_fields[part] = i;
          heading.triple_names++;
        }
      if (names++ == 0)
        heading.first_of_nine = i;
      last = i;
    }
  /* Of ten names, the first is that of an index if the last is like the second. */
  const int second = heading.first_of_nine + 1;

  if (names == NF_SIDE + 1 && last - second == NF_SIDE - 1
      && nf_span_length (fields->at[last]) == nf_span_length (fields->at[second]))
    heading.first_of_nine = second;
  else if (names != NF_SIDE || last - heading.first_of_nine != NF_SIDE - 1)
    heading.first_of_nine = -1;
  if (heading.first_of_nine >= 0)
    heading.disorder = nf_names_find_disorder (fields, heading.first_of_nine, NF_SIDE);
  return heading;
}
