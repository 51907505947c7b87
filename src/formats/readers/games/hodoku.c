/* HoDoKu's library line, “:technique:digits:cells:deleted:…”, and its bare form, “cells:deleted”.
 * In the cells, “+5” is an entry. Each deleted candidate is a digit, a row and a column. */
#include "core/notes.h"
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

enum
{
  TECHNIQUE_DIGITS = 4,
  FIELDS_BEFORE_CELLS = 3,
  DELETED_DIGITS = 3
};

typedef struct
{
  gboolean is_bare;
  NfSpan cells;
  NfSpan deleted;
} GameFields;

static NfSpan
take_field (NfSpan *rest)
{
  const char *colon = memchr (rest->start, ':', nf_span_length (*rest));
  const NfSpan field = { rest->start, colon != NULL ? colon : rest->end };

  rest->start = colon != NULL ? colon + 1 : rest->end;
  return nf_span_trim (field);
}

/* How many cells there are, or -1 where something is none. */
static int
read_cells (NfSpan cells, NfGame *game)
{
  int count = 0;

  for (const char *c = cells.start; c < cells.end; c++, count++)
    {
      const gboolean is_entry = *c == '+';

      c += is_entry;
      if (c == cells.end || !nf_is_one_of (*c, is_entry ? "123456789" : ".0123456789"))
        return -1;
      if (count < NF_CELLS && *c != '.')
        (is_entry ? &game->entries : &game->puzzle.clues)->digits[count] = *c - '0';
    }
  return count;
}

static gboolean
starts_with_technique (NfSpan word)
{
  return *word.start == ':' && nf_span_count (word, ":") >= 3
         && strspn (word.start + 1, "0123456789") >= TECHNIQUE_DIGITS;
}

/* The line may stand in a sentence, or among other fields. */
static GameFields
split_fields (const NfLine *line)
{
  static const char around[] = " \t,;|\"'`()[]";
  NfSpan rest = line->code;
  NfSpan word;

  while (nf_span_take_token (&rest, around, &word))
    {
      GameFields fields = { .is_bare = !starts_with_technique (word) };

      rest.start = word.start;
      for (int i = 0; i < (fields.is_bare ? 0 : FIELDS_BEFORE_CELLS); i++)
        take_field (&rest);
      fields.cells = take_field (fields.is_bare ? &word : &rest);
      if (fields.is_bare)
        rest.start = word.start;
      if (fields.is_bare && read_cells (fields.cells, &(NfGame){ 0 }) != NF_CELLS)
        {
          rest.start = word.end;
          continue;
        }
      if (!fields.is_bare || rest.start[-1] == ':')
        fields.deleted = take_field (&rest);
      return fields;
    }
  return (GameFields){ .is_bare = TRUE };
}

/* Words may follow the list, as long as no candidate follows them. */
static gboolean
read_deleted (NfSpan list, NfCandidateSet *deleted)
{
  for (NfSpan item; nf_span_take_token (&list, " \t,.\"'`)]", &item);)
    {
      if (nf_span_length (item) != DELETED_DIGITS || !nf_span_is_all (item, "123456789"))
        return nf_span_count ((NfSpan){ item.start, list.end }, G_CSET_DIGITS) == 0;
      deleted->in[nf_cell_at (item.start[1] - '1', item.start[2] - '1')] |=
          nf_digit_bit (item.start[0] - '0');
    }
  return TRUE;
}

/* Without an entry, only this tells a game from a puzzle with a number after it. */
static gboolean
deletes_candidates (NfSpan list, const NfGrid *clues)
{
  NfCandidateSet deleted = { 0 };
  NfPosition position;

  if (!read_deleted (list, &deleted))
    return FALSE;
  nf_position_init_from_grid (&position, clues);
  for (int cell = 0; cell < NF_CELLS; cell++)
    if ((deleted.in[cell] & ~position.candidates.in[cell]) != 0)
      return FALSE;
  return nf_candidates_count (&deleted) > 0;
}

gboolean
nf_read_game_line (NfScan *scan)
{
  if (strpbrk (scan->line.text.start, ":+") == NULL)
    return FALSE;

  const GameFields fields = split_fields (&scan->line);
  const guint64 line = scan->line.number;
  NfCandidateSet deleted = { 0 };
  NfGame game = { 0 };
  const int count = read_cells (fields.cells, &game);

  if (fields.is_bare
      && (count != NF_CELLS
          || !(nf_game_has_entries (&game)
               || deletes_candidates (fields.deleted, &game.puzzle.clues))))
    return FALSE;
  nf_scan_note_puzzle (scan);
  if (count < 0)
    nf_records_refuse (scan->records, line,
                       _ ("the cells of this game must be digits, dots, or entries such as “+5”"));
  else if (count != NF_CELLS)
    nf_records_refuse (
        scan->records, line,
        ngettext ("this game has %d cell, not 81", "this game has %d cells, not 81", count), count);
  else if (!read_deleted (fields.deleted, &deleted))
    nf_records_refuse (
        scan->records, line,
        _ ("each deleted candidate of this game must be a digit, a row and a column, such as “512”"));
  else
    {
      if (nf_candidates_count (&deleted) > 0)
        nf_notes_fill_except (&game, &deleted);
      nf_records_add_game (scan->records, line, &game);
    }
  return TRUE;
}
