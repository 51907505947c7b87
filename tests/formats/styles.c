#include "formats/styles.h"

#define LINE .row_break = ""
#define WIDE(separator) .row_break = (separator)
#define LIST(open, close) .row_start = (open), .row_end = (close), .row_break = ",\n"
#define BOX_RULER "+-------+-------+-------+"
#define CELL_RULER "+---+---+---+---+---+---+---+---+---+"

/* clang-format off */
const Style styles[] = {
  { "zeros", ",", .blank = "0", .between = "\n\n" },
  { "stacked", ",", .blank = "0", .between = "\n" },
  { "divided by separators", ",", .blank = "0", .head = "c1,c2,c3,c4,c5,c6,c7,c8,c9\n", .between = "\n,,,,,,,,\n", .tail = "\n,,,,,,,,\n,,,,,,,,\n" },
  { "empty fields", ",", .blank = "", .between = "\n\n" },
  { "empty fields, divided", ";", .blank = "", .between = "\n;;;;;;;;\n", .needs_edges = TRUE },
  { "empty fields, padded below", ",", .blank = "", .tail = "\n,,,,,,,,\n,,,,,,,,\n" },
  { "clipboard", "\t", .blank = "", .tail = "\n" },
  { "spaces for blanks", ",", .blank = " " },
  { "no-break spaces", ";", .blank = "\u00a0" },
  { "padded", " , ", .blank = "_", .row_start = "  ", .row_end = " " },
  { "padded with tabs", ",\t", .blank = "0" },
  { "trailing separators", ";", .blank = "0", .row_end = ";", .between = "\n\nSolved;\n" },
  { "trailing separators, empty fields", ",", .blank = "", .row_end = ",", .needs_edges = TRUE },
  { "double-spaced", ",", .blank = "?", .row_break = "\n\n", .between = "\n\n\n" },
  { "quoted", ";", .blank = "\"\"", .head = "sep=;\n", .digit = "\"D\"" },
  { "declared separator", "~", .blank = "", .head = "sep=~\n" },
  { "single quotes", ", ", .blank = "'.'", .digit = "'D'" },
  { "whole rows quoted", ",", .blank = "0", .row_start = "\"", .row_end = "\"" },
  { "formulas", ",", .blank = "=\"\"", .digit = "=\"D\"" },
  { "apostrophes", ",", .blank = "", .digit = "'D" },
  { "bars", "|", .blank = "" },
  { "colons", ":", .blank = "*" },
  { "dashes", ",", .blank = "-", .between = "\n\n" },
  { "dashes, packed", "", .blank = "-", .between = "\n\n" },
  { "decimal commas", ";", .blank = "0,0", .digit = "D,0" },
  { "decimal commas and tabs", "\t", .blank = "", .digit = "D,00" },
  { "spreadsheet errors", ",", .blank = "#N/A" },
  { "full-width", "，", .blank = "０", .head = "数独　第１题\n" },
  { "title and note", ",", .blank = "", .head = ",,,,,,,,,\n\"Sudoku, hard\",,,,,,,,,\n", .row_start = ",", .tail = "\n,,,,,,,,,\n,,\"Two\nlines\",,,,,,,\n", .needs_edges = TRUE },
  { "at B2", ",", .blank = "", .head = ",,,,,,,,,\n", .row_start = ",", .needs_edges = TRUE },
  { "sums around", ",", .blank = "0", .row_end = ",45", .tail = "\n45,45,45,45,45,45,45,45,45,405\n" },
  { "moves after", " ", .blank = "0", .tail = "\n2 1 1\n5 2 8\n8 4 4\n7 5 9\n" },
  { "keys beside", " | ", .blank = " ", .head = CELL_RULER "\n", .row_start = "| ", .row_end = " |   Keys", .row_break = "\n" CELL_RULER "   w: up\n" },
  { "date and size above", ",", .blank = "0", .head = "2024-03-17\n9,9\n", .tail = "\n12.5\n" },
  { "notes on the right", ",", .blank = "0", .row_end = ",,row @ of the puzzle" },
  { "comments", ",", .blank = "0", .head = "# 1,2,3,4,5,6,7,8,9\n", .row_end = " # row @", .band_break = "\n#-----\n" },
  { "padded far", ",", .blank = "0", .row_end = ",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,," },
  { "boxes apart in a sheet", ",", .blank = "", .box_break = ",,", .band_break = "\n,,,,,,,,,,\n", .needs_edges = TRUE },
  { "bands apart", ",", .blank = "0", .box_break = ", ", .band_break = "\n\n", .between = "\n\n" },
  { "bars among commas", ",", .blank = "0", .box_break = " | ", .band_break = "\n------+-------+------\n" },
  { "symbols above", ",", .blank = "x", .head = "1,2,3,4,5,6,7,8,9\n", .between = "\n1,2,3,4,5,6,7,8,9\n" },
  { "numbers above, empty fields", ",", .blank = "", .head = "0,1,2,3,4,5,6,7,8\n" },
  { "letters above", ",", .blank = "", .head = ",A,B,C,D,E,F,G,H,I\n", .row_start = "@," },
  { "letters beside", ",", .blank = "", .head = ",1,2,3,4,5,6,7,8,9\n", .row_start = "$," },
  { "named rows", ";", .blank = "", .head = "Row;C1;C2;C3;C4;C5;C6;C7;C8;C9\n", .row_start = "Row @;" },
  { "named index", ",", .blank = "", .head = "id,a,b,c,d,e,f,g,h,i\n", .row_start = "&," },
  { "pandas to_csv", ",", .blank = "", .head = ",0,1,2,3,4,5,6,7,8\n", .row_start = "&,", .digit = "D.0" },
  { "pandas twice", ",", .blank = "0", .head = "Unnamed: 0,0,1,2,3,4,5,6,7,8\n", .row_start = "&," },
  { "pandas printed", "  ", .blank = "NaN", .head = "     0    1    2    3    4    5    6    7    8\n", .row_start = "&  ", .digit = "D.0", .tail = "\n\n[9 rows x 9 columns]\n" },
  { "R write.csv", ",", .blank = "NA", .head = "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n", .row_start = "\"@\"," },
  { "R write.table", " ", .blank = "NA", .head = "\"V1\" \"V2\" \"V3\" \"V4\" \"V5\" \"V6\" \"V7\" \"V8\" \"V9\"\n", .row_start = "\"@\" " },
  { "R printed", "   ", .blank = "NA", .head = "      [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n", .row_start = " [@,]  " },
  { "NumPy savetxt", " ", .blank = "0.000000000000000000e+00", .digit = "D.000000000000000000e+00" },
  { "NumPy savetxt, nan", ",", .blank = "nan", .head = "# puzzle\n", .digit = "D.000000000000000000e+00" },
  { "NumPy printed", " ", .blank = "0", .head = "[", .row_start = "[", .row_end = "]", .row_break = "\n ", .tail = "]", .between = "]\n[" },
  { "NumPy floats", " ", .blank = "nan", .head = "[", .row_start = "[ ", .row_end = "]", .digit = "D.", .tail = "]" },
  { "NumPy repr", ", ", .blank = "0", .head = "array([", LIST ("[", "]"), .tail = "], dtype=int8)" },
  { "NumPy scalars", ", ", .blank = "np.int64(0)", .digit = "np.int64(D)", .row_start = "[", .row_end = "]" },
  { "NumPy flat", " ", .blank = "0", .head = "[", WIDE (" "), .band_break = "\n ", .tail = "]" },
  { "Python", ", ", .blank = "None", .head = "board = [\n", LIST ("    [", "]"), .tail = ",\n]\n", .between = "\n]\nother = [\n" },
  { "Python on a line", ", ", .blank = "''", .digit = "'D'", .head = "[[", .row_start = "[", .row_end = "]", .row_break = ", ", .tail = "]]", .between = "], [" },
  { "Python tuples", ", ", .blank = "0", .head = "GRID = (\n", LIST ("(", ")"), .tail = "\n)" },
  { "Python strings", "", .blank = ".", .head = "rows = [\n", LIST ("  '", "'"), .tail = "\n]" },
  { "C", ", ", .blank = "0", .head = "int grid[9][9] = {\n", .row_start = "\t{", .row_end = "}, // row @", .tail = "\n};" },
  { "C, flat", ", ", .blank = "0", .head = "static const int grid[81] = { ", .row_break = ", /* row */\n", .tail = " };" },
  { "Java", ",", .blank = "'.'", .digit = "'D'", .head = "char[][] board = new char[][]{", LIST ("{", "}"), .tail = "};" },
  { "JavaScript", ",", .blank = "null", .head = "const board = [", .row_start = "[", .row_end = "]", .row_break = ",", .tail = "];" },
  { "MATLAB", " ", .blank = "0", .head = "A = [", .row_break = "; ", .tail = "];" },
  { "MATLAB on lines", " ", .blank = "0", .head = "A = [", .row_break = ";\n     ", .tail = "];" },
  { "MATLAB with commas", ", ", .blank = "0", .head = "A = [\n", .row_end = ";", .tail = "\n]" },
  { "MiniZinc", ", ", .blank = "_", .head = "n = 9;\nstart = [| ", .row_break = " % a row\n | ", .tail = " |];\n" },
  { "MiniZinc, bars last", ",", .blank = "0", .head = "start = [|\n", .row_end = "|", .tail = "];", .between = "];\nnext = [|\n" },
  { "LaTeX", "|", .blank = " ", .head = "\\begin{sudoku}\n", .row_start = "|", .row_end = "|.", .tail = "\n\\end{sudoku}", .between = "\n\\end{sudoku}\n\\begin{sudoku}" },
  { "LaTeX, tight", "|", .blank = "", .head = "\\begin{sudoku-block}\n", .row_start = "  |", .row_end = "|.", .tail = "\n\\end{sudoku-block}" },
  { "LaTeX table", " & ", .blank = "", .digit = "\\textbf{D}", .head = "\\begin{tabular}{|ccc|ccc|ccc|}\n\\hline\n", .row_end = " \\\\", .band_break = "\n\\hline\n", .tail = " \\hline\n\\end{tabular}" },
  { "strings in a call", " ", .blank = "0", .head = "int[][] p = parse(\n", LIST ("  \"", "\""), .tail = ");\n", .between = ");\nq = parse(\n" },
  { "packed strings in a call", "", .blank = ".", .head = "solve(", LIST ("'", "'"), .tail = ")" },
  { "a sum of strings", "", .blank = ".", .head = "String p =\n", .row_start = "  \"", .row_end = "\\n\"", .row_break = " +\n", .tail = ";" },
  { "YAML", ", ", .blank = "0", .head = "grid:\n", .row_start = "  - [", .row_end = "]" },
  { "Markdown", " | ", .blank = " ", .head = "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|\n", .row_start = "| ", .row_end = " |" },
  { "Markdown, no names", " | ", .blank = " ", .head = "|   |   |   |   |   |   |   |   |   |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n", .row_start = "| ", .row_end = " |", .digit = "**D**" },
  { "Markdown, tight", "|", .blank = ".", .head = "||1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|-|\n", .row_start = "|$|", .row_end = "|" },
  { "packed", "", .blank = "0", .head = "Grid 01\n", .between = "\nGrid 02\n" },
  { "packed and numbered", "", .blank = ".", .head = "1\n", .between = "\n2\n" },
  { "groups", "", .blank = ".", .box_break = " ", .band_break = "\n\n", .between = "\n\n" },
  { "groups of zeros", "", .blank = "0", .box_break = "\t" },
  { "sdk", "", .blank = ".", .head = "#AAnonymous\n[Puzzle]\n", .tail = "\n[State]\n123456789\n456789123\n789123456\n123456789\n456789123\n789123456\n123456789\n456789123\n789123456\n" },
  { "Simple Sudoku", "", .blank = "X", .head = "*-----------*\n", .row_start = "|", .box_break = "|", .row_end = "|", .band_break = "\n|---+---+---|\n", .tail = "\n*-----------*" },
  { "old Simple Sudoku", "", .blank = ".", .box_break = "!", .band_break = "\n---!---!---\n" },
  { "box", " ", .blank = ".", .box_break = " | ", .band_break = "\n- - - + - - - + - - -\n", .between = "\n\n" },
  { "box with dashes", " ", .blank = "0", .box_break = " | ", .band_break = "\n- - - | - - - | - - -\n" },
  { "box with labels", " ", .blank = ".", .head = "    1 2 3   4 5 6   7 8 9\n  " BOX_RULER "\n", .row_start = "$ | ", .box_break = " | ", .row_end = " | $", .band_break = "\n  " BOX_RULER "\n", .tail = "\n  " BOX_RULER "\n    1 2 3   4 5 6   7 8 9" },
  { "box of spaces", " ", .blank = " ", .head = BOX_RULER "\n", .row_start = "| ", .box_break = " | ", .row_end = " |", .band_break = "\n" BOX_RULER "\n", .tail = "\n" BOX_RULER, .between = "\n" BOX_RULER "\n\n" BOX_RULER "\n" },
  { "open box of spaces", " ", .blank = " ", .box_break = " | ", .band_break = "\n------+-------+------\n" },
  { "every cell boxed", " | ", .blank = " ", .head = CELL_RULER "\n", .row_start = "| ", .row_end = " |", .row_break = "\n" CELL_RULER "\n", .tail = "\n" CELL_RULER "\n" },
  { "doubled bars", " | ", .blank = " ", .row_start = "|| ", .box_break = " || ", .row_end = " ||", .band_break = "\n=====\n" },
  { "Unicode box", " │ ", .blank = " ", .head = "╔═══╤═══╦═══╗\n", .row_start = "║ ", .box_break = " ║ ", .row_end = " ║", .row_break = "\n╟───┼───╫───╢\n", .band_break = "\n╠═══╪═══╬═══╣\n", .tail = "\n╚═══╧═══╩═══╝" },
  { "Unicode dots", " ", .blank = "·", .head = "┌───────┬───────┐\n", .row_start = "│ ", .box_break = " │ ", .row_end = " │" },
  { "one cell on each line", "\n", .blank = "0", .between = "\n" },
  { "lines", "", .blank = ".", LINE, .between = "\n" },
  { "lines with titles", "", .blank = "0", LINE, .head = "Puzzle #1: easy\n", .between = "\nPuzzle #2: hard\n" },
  { "lines of spaces", "", .blank = " ", LINE },
  { "lines in a list", "", .blank = "0", LINE, .head = "puzzles = ['", .between = "', '", .tail = "']" },
  { "address", "", .blank = "0", LINE, .head = "sudoku.htm?bd=" },
  { "hash and rating", "", .blank = "0", LINE, .head = "0000183b305c ", .tail = "  1.2\n" },
  { "rows between slashes", "", .blank = ".", .row_break = "/", .between = "\n" },
  { "rows between spaces", "", .blank = "0", .row_break = " ", .between = "\n" },
  { "solution after", "", .blank = "0", LINE, .tail = ",%\n" },
  { "solution before", "", .blank = "0", LINE, .head = "%;" },
  { "solution before, named", "", .blank = "0", LINE, .head = "id,solution,puzzle,clues\n7,%,", .tail = ",25\n" },
  { "puzzle as a formula", "", .blank = "0", LINE, .head = "quizzes\tsolutions\n=\"", .tail = "\"\t'%\n" },
  { "R collection", "", .blank = ".", LINE, .head = "\"solution\" \"puzzle\"\n\"1\" \"%\" \"", .tail = "\"\n" },
  { "puzzle on lines in a field", "", .blank = ".", .head = "id,puzzle,note\n1,\"", .tail = "\",\"a\nb\"\n", .between = "\",x\n2,\"" },
  { "box in a field", " ", .blank = ".", .head = "name,grid\nfirst,\"", .box_break = " | ", .band_break = "\n------+-------+------\n", .tail = "\"\n" },
  { "list in a field", ", ", .blank = "0", .head = "id;board\n1;[", .row_start = "[", .row_end = "]", .row_break = ", ", .tail = "]\n", .between = "]\n2;[" },
  { "strings in a field", ",", .blank = "\"\"\"\"", .digit = "\"\"D\"\"", .head = "id,board\n1,\"[", .row_start = "[", .row_end = "]", .row_break = ",", .tail = "]\"\n" },
  { "81 columns", ",", .blank = "", WIDE (","), .between = "\n" },
  { "81 fields in a field", ",", .blank = "", WIDE (","), .head = "id,puzzle\n1,\"", .tail = "\"" },
  { "rows in a field", ",", .blank = "", .head = "id,puzzle\n1,\"", .tail = "\"" },
  { "81 words", " ", .blank = "0", WIDE (" "), .between = "\n" },
  { "81 columns, trailing", ";", .blank = "0", WIDE (";"), .tail = ";", .between = ";\n" },
  { "81 columns, pandas", ",", .blank = "", WIDE (","), .digit = "D.0", .head = ",^\n0,", .between = "\n1," },
  { "81 columns, named", ",", .blank = "0", WIDE (","), .head = "id,¬,level\n5,", .tail = ",2", .between = ",3\n6," },
  { "81 columns, level", ",", .blank = "0", WIDE (","), .tail = ",easy", .between = ",hard\n" },
  { "81 columns, named and trailing", ",", .blank = "0", WIDE (","), .head = "¬\n", .tail = ",", .between = ",\n" },
  { "rows between semicolons", ",", .blank = "0", .row_break = ";" },
  { "JSON", ", ", .blank = "0", .head = "[[\n", LIST ("  [", "]"), .tail = "\n]]", .between = "], [" },
  { "JSON, flat", ",", .blank = "null", .head = "[", WIDE (","), .tail = "]", .between = "]\n[" },
  { "JSON, one on each line", ",\n", .blank = "0", .head = "[\n", .row_break = ",\n", .tail = "\n]" },
  { "JSON strings", ",", .blank = "\".\"", .digit = "\"D\"", .head = "{\"board\": [", LIST ("[", "]"), .tail = ",], \"size\": [9, 9]}" },
  { "JSON rows", "", .blank = "0", .head = "{\"solution\": \"%\", \"puzzle_id\": \"a\", \"puzzle\": [", LIST ("\"", "\""), .tail = "]}" },
  { "JSON floats", ", ", .blank = "NaN", .digit = "D.0", .head = "{\"newboard\": {\"grids\": [{\"value\": [", LIST ("[", "]"), .tail = "], \"solution\": \"%\"}]}}" },
  { "JSON cells", ",", .blank = "{\"value\":null,\"given\":false}", .digit = "{\"given\":true,\"value\":D}", .head = "{\"cells\":[", LIST ("[", "]"), .tail = "]}" },
  { "JSON named rows", ",", .blank = "null", .head = "{", LIST ("\"row@\": [", "]"), .tail = "}" },
  { "JSON text", "", .blank = ".", .head = "{\"sudoku\": \"", .row_break = "\\n", .tail = "\"}" },
  { "JSON Lines", "", .blank = "0", LINE, .head = "{\"id\": 1, \"puzzle\": \"", .tail = "\", \"solution\": \"%\"}\n", .between = "\"}\n{\"puzzle\": \"" },
  { "JSON list of lines", "", .blank = ".", LINE, .head = "{\"easy\": [\"", .tail = "\"]}", .between = "\",\n\"" },
  { "OpenSudoku", "", .blank = "0", LINE, .head = "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Café</name>\n<game data=\"", .tail = "\"/>\n</opensudoku>\n", .between = "\" />\n<game data=\"" },
  { "OpenSudoku in play", "", .blank = "7|-|1|", LINE, .digit = "D|-|0|", .head = "<opensudoku version=\"2\"><folder><game data=\"version: 1&#10;", .tail = "\"/></folder></opensudoku>" },
  { "XML text", "", .blank = ".", .head = "<sudoku><solution>%</solution><puzzle>\n", .tail = "\n</puzzle></sudoku>" },
};
/* clang-format on */

const gsize style_count = G_N_ELEMENTS (styles);

static const char *
either (const char *text, const char *fallback)
{
  return text != NULL ? text : fallback;
}

static void
append_edge (GString *out, const char *pattern, int row)
{
  for (const char *c = either (pattern, ""); *c != '\0'; c++)
    g_string_append_c (out, *c == '@'   ? '1' + row
                            : *c == '&' ? '0' + row
                            : *c == '$' ? 'A' + row
                                        : *c);
}

static void
append_frame (GString *out, const char *pattern, const NfGrid *solution)
{
  g_autoptr (GString) frame = g_string_new (either (pattern, ""));
  g_autoptr (GString) numbers = g_string_new ("0");
  g_autoptr (GString) names = g_string_new ("cell_0");

  for (int cell = 1; cell < NF_CELLS; cell++)
    {
      g_string_append_printf (numbers, ",%d", cell);
      g_string_append_printf (names, ",cell_%d", cell);
    }
  g_string_replace (frame, "%", nf_grid_to_line (solution).text, 0);
  g_string_replace (frame, "^", numbers->str, 0);
  g_string_replace (frame, "¬", names->str, 0);
  g_string_append (out, frame->str);
}

static void
append_grid (GString *out, const Style *style, const NfGrid *grid)
{
  const char *row_break = either (style->row_break, "\n");

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int row = nf_cell_row (cell);
      const int column = nf_cell_column (cell);
      const int digit = grid->digits[cell];

      if (column == 0 && row > 0)
        g_string_append (out, row % 3 == 0 ? either (style->band_break, row_break) : row_break);
      if (column == 0)
        append_edge (out, style->row_start, row);
      else
        g_string_append (out, either (column % 3 == 0 ? style->box_break : NULL, style->separator));
      for (const char *c = digit != 0 ? either (style->digit, "D") : style->blank; *c != '\0'; c++)
        g_string_append_c (out, *c == 'D' ? '0' + digit : *c);
      if (column == NF_SIDE - 1)
        append_edge (out, style->row_end, row);
    }
}

char *
spell (const Style *style, const NfGrid *grids, const NfGrid *solutions, int count)
{
  GString *out = g_string_new (NULL);

  count = style->between != NULL ? count : 1;
  append_frame (out, style->head, &solutions[0]);
  for (int i = 0; i < count; i++)
    {
      if (i > 0)
        g_string_append (out, style->between);
      append_grid (out, style, &grids[i]);
    }
  append_frame (out, style->tail, &solutions[count - 1]);
  return g_string_free (out, FALSE);
}
