/* What the reader makes of awkward input, and how it refuses. */
#include "formats/cases.h"
#include "formats/locate/locator.h"
#include "formats/reading.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* The rows of PUZZLE_EASY. */
#define TOP "5,3,0,0,7,0,0,0,0\n9,8,0,0,0,0,0,6,0\n0,6,0,9,0,1,0,3,0\n"
#define MIDDLE "0,0,0,0,8,7,0,5,0\n4,7,0,1,0,0,3,9,0\n6,0,0,4,0,0,0,2,0\n"
#define SEVEN_AND_EIGHT "0,0,5,8,6,0,1,0,0\n0,0,0,7,0,0,0,0,0\n"
#define EIGHT TOP MIDDLE SEVEN_AND_EIGHT
#define GRID EIGHT "0,1,0,0,2,0,0,7,9\n"
#define BANDS TOP "\n" MIDDLE "\n" SEVEN_AND_EIGHT "0,1,0,0,2,0,0,7,9\n"
#define SPARSE_EIGHT                                                                                \
  "5,3,,,7,,,,\n9,8,,,,,,6,\n,6,,9,,1,,3,\n,,,,8,7,,5,\n4,7,,1,,,3,9,\n6,,,4,,,,2,\n,,5,8,6,,1,,\n" \
  ",,,7,,,,,\n"
#define P_EIGHT "53..7....98.....6..6.9.1.3.....87.5.47.1..39.6..4...2...586.1.....7....."
#define FOOTLESS                                                                                   \
  "5,3,4,6,7,8,9,1,2\n6,7,2,1,9,5,3,4,8\n1,9,8,3,4,2,5,6,\n,5,,7,6,1,4,2,3\n4,2,6,8,5,,7,9,1\n7,,3,,2,4,8,5,\n9,6,1,5,3,7,2,,4\n2,8,,,1,9,6,3,\n"
#define FOOTLESS_LINE                                                                              \
  "53467891267219534819834256..5.76142342685.7917.3.2485.9615372.428..1963.........."
#define NINE(text) text text text text text text text text text
#define FOUR(text) text text text text
#define NO_PUZZLE "refused at 1: there is no puzzle in it"
#define ROW_OF_25 "A,,,B,,,,,,,,,,,,,,,,,,,,,Y\n"
#define TRIPLES_REST "2,2,2\n3,3,3\n4,4,4\n5,5,5\n6,6,6\n7,7,7\n"

/* clang-format off */
static void
blank_rows_are_data_dividers_or_padding (void **state)
{
  CHECK (
    { NINE (B), EMPTY },
    { "\n" NINE (B) "\n" GRID, EMPTY "\n" P },
    { GRID "\n" NINE (B), P "\n" EMPTY },
    { NINE (B) "\n" NINE (B), EMPTY "\n" EMPTY },
    { NINE ("\t\t\t\t\t\t\t\t\n"), EMPTY },
    { NINE (B) B, NO_PUZZLE },
    { FOUR (B) FOUR (B), NO_PUZZLE },
    { "Title\n" NINE (B), NO_PUZZLE },
    { NINE (B) "Note\n", NO_PUZZLE },
    { GRID NINE (B), P },
    { GRID NINE (NINE (NINE (B))), P },
    { NINE (B) GRID, P },
    { GRID B GRID B B B GRID, P "\n" P "\n" P },
    { SPARSE_EIGHT B B B, P_EIGHT "........." },
    { B SPARSE_EIGHT, "warning at 1: *start on line 1, but could start on line 2\n........." P_EIGHT },
    { B B SPARSE_EIGHT B, "warning at 3: *start on line 3, but could start on line 2\n" P_EIGHT "........." },
    { SPARSE_EIGHT, "warning at 1: the table may have lost a blank row; this line was taken for row 1 *\n" P_EIGHT "........." },
    { "0,1,2,3,4,5,6,7,8\n" SPARSE_EIGHT B, P_EIGHT "........." },
    { "1,,,,,,,,\n1,,,,,,,,\n" FOUR (B) ",,,,,,,,2\n" B B, "warning at 9: *if it is padding, a row is missing\n1........1.*" },
    { EIGHT B, "warning at 9: this row is empty*\n" P_EIGHT "........." },
    { TOP B MIDDLE SEVEN_AND_EIGHT "0,1,0,0,2,0,0,7,9\n", P },
    { GRID "1,0,0,0,0,0,0,0,0\n" NINE (B), "refused at 1: the grid that starts here has 10 rows, not 9" });
}

static void
a_flawed_grid_is_refused_with_line_field_and_cause (void **state)
{
  CHECK (
    { EIGHT, "refused at 1: the grid that starts here has 8 rows, not 9" },
    { GRID "1,0,0,0,0,0,0,0,0\n", "refused at 1: the grid that starts here has 10 rows, not 9" },
    { GRID EIGHT, "refused at 1: the grid that starts here has 17 rows, not 9" },
    { EIGHT "0,0,0,8,0,0,7,9\n", "refused at 9: this row has 8 fields, not 9" },
    { EIGHT "0,0,1,0,0,2,0,0,7,9\n", "refused at 9: this row has 10 fields, not 9" },
    { EIGHT "0,0,0,0,a,0,0,7,9\n", "refused at 9: field 5 is not a digit: “a”" },
    { EIGHT "0,0,0,0,eight,0,0,7,9\n", "refused at 9: field 5 is not a digit: “eight”" },
    { SPARSE_EIGHT ",,,,eight,,,,\n", "refused at 9: field 5 is not a digit: “eight”" },
    { SPARSE_EIGHT ",,,,b,,,,\n", "refused at 9: field 5 is not a digit: “b”" },
    { ",,,,b,,,,\n" SPARSE_EIGHT B, "refused at 1: *" },
    { "five,,,,7,,,,\n" SPARSE_EIGHT B, "refused at 1: *" },
    { "Puzzle,1,,,,,,,\n" GRID B "Puzzle,2,,,,,,,\n" GRID, P "\n" P },
    { SPARSE_EIGHT ",,,,#DIV/0!,,,7,9\n", "refused at 9: field 5 is not a digit: “#DIV/0!”" },
    { "#REF!,0,0,0,8,0,0,7,9\n" EIGHT, "refused at 1: field 1 is not a digit: “#REF!”" },
    { ",,7,8,,,,,\nReport\n" GRID, "omission at 1: the table that starts here is no 9×9 grid*\n" P },
    { EIGHT "0,0,0,0,12,0,0,7,9\n", "refused at 9: field 5 is not a digit: “12”" },
    { EIGHT "0,0,0,0,8.5,0,0,7,9\n", "refused at 9: field 5 is not a digit: “8.5”" },
    { EIGHT "0,0,0,0,-8,0,0,7,9\n", "refused at 9: field 5 is not a digit: “-8”" },
    { EIGHT "0,0,0,0,\033[2J<b>,0,0,7,9\n", "refused at 9: *" },
    { NINE ("1,0,0,0,0,0,0,0,\n"), "refused at 1: this row has 8 fields, not 9" },
    { NINE (",1,0,0,0,0,0,0,0\n"), "refused at 1: this row has 8 fields, not 9" },
    { NINE ("1,,,,,,,2\n"), "refused at 1: this row has 8 fields, not 9" },
    { FOUR ("1,0,0,0,0,0,0,0,0,\n") "1,0,0,0,0,0,0,2,\n" FOUR ("1,0,0,0,0,0,0,0,0,\n"), "refused at 5: this row has 8 fields, not 9" },
    { NINE (",1,,,,,,,2,\n"), "warning at 1: *start in field 1, but could start in field 2\n.1......2.1*" },
    { FOUR ("53..7....\n") "53..7...\n" FOUR ("53..7....\n"), "refused at 5: this row has 8 cells, not 9" },
    { FOUR ("53..7....\n") "53..z....\n" FOUR ("53..7....\n"), "refused at 5: field 5 is not a digit: “z”" },
    { FOUR ("5 3 . | . 7 . | . . .\n") "5 3 | . 7 . | . . .\n" FOUR ("5 3 . | . 7 . | . . .\n"), "refused at 5: this row has 8 fields, not 9" },
    { NINE ("0 1 2 3 ... 5 6 7 8\n"), "refused at 1: field 5 is not a digit: “...”" },
    { "x = [[1,0,0,0,0,0,0,0],[1,0,0,0,0,0,0,0,0,0]" FOUR (",[1,0,0,0,0,0,0,0,0]") ",[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0]]", "refused at 1: this row has 10 fields, not 9" },
    { "0,1,2,3,4,5,6,7,8\n" EIGHT, "warning at 1: *if it is a header, a row is missing\n.12345678" P_EIGHT },
    { SPARSE_EIGHT ",,,,8\n", "warning at 9: this row has only 5 fields*\n" P_EIGHT "....8...." },
    { GRID TOP TOP TOP, P "\nwarning at 10: the clues clash*\n53..7*" },
    { "53  7\n98     6\n 6 9 1 3\n    87 5\n47 1  39\n6  4   2\n  586 1\n   7\n 1  2  79\n", P },
    { "5 3     7\n9 8           6\n  6   9   1   3\n        8 7   5\n4 7   1     3 9\n6     4       2\n    5 8 6   1\n      7\n  1     2     7 9\n", P },
    { "c1,c2,c3,c4,c5,c6,c7,c9,c8\n" GRID, "refused at 2: the header has its columns out of order at field 9*" },
    { "I,H,G,F,E,D,C,B,A\n" GRID, "refused at 2: the header has its columns out of order at field 2*" },
    { "", "refused at 1: it is empty, so there is no puzzle in it" },
    { "name,age\nAda,36\nBo,4\n", NO_PUZZLE },
    { "# " P "\n", "refused at 1: this line is left out as a comment*" },
    { NINE ("---------") "\n", NO_PUZZLE });
}

static void
a_bad_record_hides_no_others (void **state)
{
  CHECK (
    { P "\n" P_SHORT "\n" Q, P "\n2: field 1 has 80 cells, not 81\n" Q },
    { P_SHORT "\n" Q, "1: field 1 has 80 cells, not 81\n" Q },
    { P "\n" P "9\n", P "\n2: field 1 has 82 cells, not 81" },
    { P "\n" P_SHORT "z\n" Q, P "\n2: character 81 of field 1 cannot stand there: “z”\n" Q },
    { P "\n123\n12345\n" Q, P "\n2: this line is not a puzzle*\n3: this line is not a puzzle*\n" Q },
    { P "\n123\n", P "\n2: this line is not a puzzle*" },
    { "123\n" P "\n", P },
    { P "\nnot a puzzle\ngarbage\n" Q, P "\n2: this line is not a puzzle*\n3: this line is not a puzzle*\n" Q },
    { P "\n1 puzzle generated\n", P },
    { P "\n\nThat is all.\n", P },
    { P "\n# hard\n" Q "\n\nHarder\n" P "\nEasy again:\n" P, P "\n" Q "\n" P "\n" P },
    { "Easy\n" P "\nHard\n" Q, P "\n" Q },
    { "Easy\n" P "\n53..7....98....\n" Q, P "\n3: *\n" Q },
    { "1\n" P "\n2\n" Q, P "\n" Q },
    
    { "puzzle,solution\n" P_SHORT "," S "\n" Q ",\n", "2: field 1 has 80 cells, not 81\n" Q },
    { "puzzle,solution\n," S "\n" Q ",\n", "2: field 1 holds no puzzle\n" Q },
    { "puzzle,solution\nabc,def\n" Q ",\n", "2: this line is not a puzzle*\n" Q },
    { "puzzle,solution\n" P "," S "\npuzzle,solution\n" Q ",\n", P "\n" Q },
    { "id,puzzle\n1," P "\n2,\n3,123\n4," Q, P "\n3: *\n4: *\n" Q },
    { P "," S "\nabc," S "\n", P "\n2: this line has a solution, but no puzzle" },
    { P_SHORT "," S "\n" P "," S, "1: field 1 has 80 cells, not 81\n" P },
    { "\"" P "\n\"" Q "\"\n", P "\n" Q },
    { P "," Q, "refused at 1: fields 1 and 2 hold different puzzles*" },
    { "mask,puzzle\n" P "," Q, Q },
    { EIGHT "\n" GRID, "1: the grid that starts here has 8 rows, not 9\n" P },
    { GRID "\n" TOP MIDDLE "\n" GRID, P "\n11: the grid that starts here has 6 rows, not 9\n" P },
    { "A\n" GRID "B\n" EIGHT "C\n" GRID, P "\n12: the grid that starts here has 8 rows, not 9\n" P },
    { "First\n" EIGHT "Second\n" GRID, "2: the grid that starts here has 8 rows, not 9\n" P },
    { GRID B TOP MIDDLE B GRID, P "\n11: *6 rows*\n" P },
    { GRID EIGHT "0,0,0,0,a,0,0,7,9\n" GRID, P "\n18: field 5 is not a digit: “a”\n" P },
    { TOP "\n" MIDDLE "\n\n" BANDS, "1: the grid that starts here has 6 rows, not 9\n" P },
    { TOP "\n" MIDDLE "\n" SEVEN_AND_EIGHT "\n" BANDS, "refused at 1: *17 rows*" },
    { "{\"puzzle\":\"" P "\"}\n{\"puzzle\":\"53\nnonsense\n{\"puzzle\":\"1\",\"solution\":\"" S "\"}\n{\"puzzle\":\"" Q "\"}", P "\n2: this is not valid JSON\n3: this is not valid JSON\n4: this is not a puzzle*\n" Q },
    { "{\"puzzle\":\n{\"puzzle\":\"" P "\"}\n{\"puzzle\":\"" Q "\"}", "1: this is not valid JSON\n" P "\n" Q },
    { "[\"" P "\",\n\"" P_SHORT "\",\n\"x\",\n\"" Q "\"]", P "\n2: field 1 has 80 cells*\n3: this is not a puzzle*\n" Q },
    { "<opensudoku>\n<game data=\"12\"/>\n<game data=\"" Q "\"/></opensudoku>", "2: this is not a puzzle*\n" Q });
}

static void
what_a_spreadsheet_spoilt_is_never_guessed (void **state)
{
  CHECK (
    { "quizzes\n5.30071E+80\n", "refused at 2: a spreadsheet turned the 81 digits in field 1 into a rounded number*" },
    { "5,30071E+80;5,34679E+80\n", "refused at 1: a spreadsheet turned*" },
    { "530070000980000" NINE ("0000000") "000,534678912981532" NINE ("0000000") "000", "refused at 1: a spreadsheet turned*" },
    { "70000980000060060901030000087050470100390600400020005860100000700000010020079", "refused at 1: field 1 has 77 digits, not 81; a spreadsheet may have dropped its leading zeros" },
    { "70000980000060060901030000087050470100390600400020005860100000700000010020079," S, "warning at 1: field 1 had lost its leading zeros*\n....7....98....*" },
    { "53007000098000006006090103000008705047010039060040002000586010000070000001002007," S, "refused at 1: field 1 has 80 digits*" });
}

#define AROUND "what stands around the grid is left out\n"
#define WORK "omission at 1: the progress and notes in this save are left out*"
#define CELL(value, rest) "{\"value\":" #value "," rest "}"
#define CELLS(first, second) "[" first "," second NINE (FOUR (",0") FOUR (",0")) FOUR (",0") ",0,0,0]"

static void
what_is_left_out_is_said (void **state)
{
  CHECK (
    { GRID "1,3,4\n2,3,1\n", "warning at 10: " AROUND P },
    { GRID "24,25,5,29,23,8,4,32,9\n", "warning at 10: " AROUND P },
    { GRID "\n1,3,4\n2,3,1\n3,1,2\n", P "\nomission at 11: the table *" },
    { "5 3 . | . 7 . | . . .   w: up\n9 8 . | . . . | . 6 .\n. 6 . | 9 . 1 | . 3 .\n------+-------+------   1-9 enter\n"
      ". . . | . 8 7 | . 5 .\n4 7 . | 1 . . | 3 9 .\n6 . . | 4 . . | . 2 .\n. . 5 | 8 6 . | 1 . .\n. . . | 7 . . | . . .\n. 1 . | . 2 . | . 7 9\n", "warning at 1: " AROUND P },
    { "{\"puzzle\":\"" P "\",\"current\":\"" S "\"}", P "\n" WORK },
    { "{\"clues\":\"" P "\",\"entries\":\"" S "\",\"doubtful\":[[1,2]]}", "warning at 1: the list of doubtful cells *\n" P },
    { "{\"clues\":\"" P "\",\"entries\":\"" EMPTY "\",\"doubtful\":[]}", P },
    { "{\"notes\":{\"2\":[1,4]},\"board\":\"" P "\"}", P "\n" WORK },
    { "{\"puzzle\":\"" P "\",\"solution\":\"" S "\",\"notes\":[],\"seconds\":12}", P },
    { CELLS (CELL (5, "\"given\":true"), CELL (3, "\"given\":false")), WORK "\n53.*" },
    { CELLS (CELL (5, "\"notes\":[]"), CELL (0, "\"notes\":[1]")), WORK "\n5..*" },
    { CELLS (CELL (5, "\"given\":true"), CELL (0, "\"given\":false")), "5..*" });
}

/* Nine members with the names @stem 1 to 9. The first is @first, and all others are @rest. */
#define NUMBERED(stem, first, rest) \
  "{\"" stem "1\":" first ",\"" stem "2\":" rest ",\"" stem "3\":" rest ",\"" stem "4\":" rest ",\"" stem "5\":" rest \
  ",\"" stem "6\":" rest ",\"" stem "7\":" rest ",\"" stem "8\":" rest ",\"" stem "9\":" rest "}"
#define LISTED(first, rest) "[" first FOUR ("," rest) FOUR ("," rest) "]"
#define CLUES "[0,5,0,0,0,0,0,0,7]"
#define ZEROS LISTED ("0", "0")
#define STRING_ROWS LISTED ("\"050000007\"", "\"000000000\"")
#define IN_ROW_1 ".5......7" FOUR (".........") FOUR (".........")
#define IN_COLUMN_1 ".........5........" FOUR (".........") "..................7........"
#define LETTERED(b, c, d, i) "{\"A\":0,\"B\":" b ",\"C\":" c ",\"D\":" d ",\"E\":0,\"F\":0,\"G\":0,\"H\":0,\"I\":" i "}"
#define RCV(r, c, v) "{\"r\":" #r ",\"c\":" #c ",\"v\":" #v "}"
#define UNORIENTED "refused at 1: the names here do not tell rows from columns*"
#define REGROUPED "refused at 1: this grid is listed by columns or boxes*"

static void
json_names_tell_rows_from_columns (void **state)
{
  CHECK (
    { LISTED (LETTERED ("5", "0", "0", "7"), LETTERED ("0", "0", "0", "0")), IN_ROW_1 },
    { LISTED (LETTERED ("0", "1", "2", "3"), LETTERED ("0", "0", "0", "0")), "..12....3" FOUR (".........") FOUR (".........") },
    { LISTED ("{\"V2\":5,\"V9\":7}", "{}"), IN_ROW_1 },
    { LISTED ("{\"8\":7,\"1\":5,\"0\":null}", "{}"), IN_ROW_1 },
    { LISTED ("{\"row2\":5,\"row9\":7}", "{}"), IN_COLUMN_1 },
    { NUMBERED ("row_", CLUES, ZEROS), IN_ROW_1 },
    { NUMBERED ("V", CLUES, ZEROS), IN_COLUMN_1 },
    { NUMBERED ("", "{\"c2\":5,\"c9\":7}", "{}"), IN_ROW_1 },
    { "{\"puzzle\":" NUMBERED ("col", "{\"1\":5,\"8\":7}", "{\"0\":0}") "}", IN_COLUMN_1 },
    { "{\"columns\":" LISTED (ZEROS, CLUES) ",\"rows\":" LISTED (CLUES, ZEROS) "}", IN_ROW_1 },
    { NUMBERED ("", CLUES, ZEROS), UNORIENTED },
    { NUMBERED ("", NUMBERED ("", "5", "0"), "{}"), UNORIENTED },
    { NUMBERED ("row", NUMBERED ("row", "5", "0"), "{}"), UNORIENTED },
    { "{\"columns\":" LISTED (CLUES, ZEROS) "}", REGROUPED },
    { "{\"boxes\":" LISTED (CLUES, ZEROS) "}", REGROUPED },
    { LISTED ("{\"V2\":5,\"V9\":17}", "{}"), "refused at 1: field 9 is not a digit: “17”" },
    { LISTED ("{\"V2\":5,\"V8\":7}", "{}"), "refused at 1: this row has 8 fields, not 9" },
    { NUMBERED ("row", "[0,5,0,0,0,0,0,7]", ZEROS), NO_PUZZLE },
    { LISTED ("{\"note\":1,\"A\":0,\"C\":1,\"D\":2,\"I\":0}", "{\"A\":0,\"C\":0,\"D\":0,\"I\":0}"), NO_PUZZLE },
    { "{\"r1\":" CLUES ",\"r9\":" CLUES "}", NO_PUZZLE },
    { "[" RCV (1, 2, 5) "," RCV (1, 9, 7) "," RCV (2, 1, 0) "," RCV (3, 1, 0) "," RCV (4, 1, 0) "," RCV (5, 1, 0) "," RCV (9, 1, 0) "]", IN_ROW_1 },
    { NUMBERED ("puzzle", STRING_ROWS, STRING_ROWS), FOUR (IN_ROW_1 "\n") FOUR (IN_ROW_1 "\n") IN_ROW_1 });
}

static void
triples_count_from_what_they_show (void **state)
{
  CHECK (
    { "row,col,value\n1,2,3\n9,1,4\n", ".3.*4........" },
    { "col;row;value\n1;2;3\n9;1;4\n", "........43.*" },
    { "x y v\n0 1 3\n8 0 4\n", "........43.*" },
    { ",value,row,column\n0,3,1,2\n1,4,9,1\n", ".3.*4........" },
    { "1,2,1\n" TRIPLES_REST "9,1,8\n", ".1........2.*8........" },
    { "8\n1,2,1\n" TRIPLES_REST "9,1,8\n", ".1........2.*8........" },
    { "0,2,1\n" TRIPLES_REST "8,0,8\n", "..1.*8........" },
    { "[{\"row\":0,\"col\":1,\"value\":3},{\"row\":8,\"col\":0,\"value\":4}]", ".3.*4........" },
    { "row,col,value\n1,2,3\n9,1,4\nrow,col,value\n1,1,3\n9,9,4\n", ".3.*4........\n3.*4" },
    { "row,col,value\n1,2,3\n8,1,4\n", "refused at 2: no row or column is numbered 0 or 9*" },
    { "row,col,value\n0,2,3\n9,1,4\n", "refused at 3: *both 0 and 9" },
    { "row,col,value\n9,2,3\n9,2,4\n", "refused at 3: r9c2 is given a second, different value" },
    { "row,col,value\n9,2,3\n10,2,4\n", "refused at 3: field 1 is not the number of a row or column: “10”" },
    { "row,col,value\n9,2,3\n1,2,z\n2,2,1\n", "refused at 3: field 3 is not a digit: “z”" },
    { "row,col,value\n9,2,3\n1,two,five\n2,2,1\n", "refused at 3: field 2 *" },
    { "row,col,value\none,two,3\n9,2,1\n", "refused at 2: field 1 *" },
    { "inf,2,1\n" TRIPLES_REST "9,1,8\n9,2,1\n", "refused at 1: field 1 *" },
    { "row,col,value\n9,2,3\n1,2\n", "refused at 3: this line has 2 fields, not 3" });
}

static void
lines_of_81_fields_keep_to_one_layout (void **state)
{
#define ROW "1,0,0,0,0,0,0,0,0"
#define WIDE ROW FOUR ("," ROW) FOUR ("," ROW)
#define FULL "1,2,3,4,5,6,7,8,9" FOUR (",1,2,3,4,5,6,7,8,9") FOUR (",1,2,3,4,5,6,7,8,9")
#define READ NINE ("1........")
  CHECK (
    { WIDE "," FULL, READ },
    { FULL "," WIDE, READ },
    { "c10," FOUR (NINE ("c2,c2,")) FOUR ("c2,") "c2,c2,c2,c2\n" WIDE, "refused at 2: the header has its columns out of order at field 2*" },
    { FOUR (NINE (",c2,c2")) FOUR (",c2,c2") "\n" WIDE, "refused at 2: this line has 81 fields, not 82" },
    { NINE (NINE ("-,")) "\n" WIDE, READ },
    { "Puzzle A," WIDE ",25", READ },
    { WIDE "\n0," WIDE "\n" WIDE, READ "\n2: this line has 82 fields, not 81\n" READ },
    { "0," WIDE, "refused at 1: this line has 82 fields, not 81" },
    { WIDE "," WIDE, "refused at 1: this line has two puzzles*" },
    { WIDE "\na,0,0,0,0,0,0,0,0" FOUR ("," ROW) FOUR ("," ROW), READ "\n2: field 1 is not a digit: “a”" },
    { NINE (ROW ",," "1,2,3,4,5,6,7,8,9\n"), READ "\n" NINE ("123456789") });
}

static void
other_sizes_and_other_files_are_refused_by_name (void **state)
{
  CHECK (
    { FOUR ("1,0,0,2\n"), "refused at 1: this is a 4×4 puzzle*" },
    { FOUR ("1..2\n"), "refused at 1: this is a 4×4 puzzle*" },
    { "1 . | . 2\n1 . | . 2\n----+----\n1 . | . 2\n1 . | . 2\n", "refused at 1: this is a 4×4 puzzle*" },
    { "1..2.3..4..1..2.", "refused at 1: this is a 4×4 puzzle*" },
    { "[[1,0,0,2],[1,0,0,2],[1,0,0,2],[1,0,0,2]]", "refused at 1: this is a 4×4 puzzle*" },
    { FOUR ("1;;;2;;6\n") "1;;;2;;6\n1;;;2;;6\n", "refused at 1: this is a 6×6 puzzle*" },
    { FOUR (FOUR ("1 0 0 12 0 0 16 0 0 0 0 0 3 0 0 0\n")), "refused at 1: this is a 16×16 puzzle*" },
    { FOUR (FOUR ("1..A..F.....3...\n") "\n"), "refused at 1: this is a 16×16 puzzle*" },
    { FOUR (FOUR ("1..A..F.....3...")), "refused at 1: this is a 16×16 puzzle*" },
    { FOUR (FOUR ("1,0,0,12,0,0,16,0,0,0,0,0,3,0,0,0,")), "refused at 1: this is a 16×16 puzzle*" },
    { FOUR ("1,0,0,12,0,0,0,0,3,0,0,0\n" "1,0,0,12,0,0,0,0,3,0,0,0\n" "1,0,0,12,0,0,0,0,3,0,0,0\n\n"), "refused at 1: this is a 12×12 puzzle*" },
    { FOUR (FOUR (ROW_OF_25)) NINE (ROW_OF_25), "refused at 1: this is a 25×25 puzzle*" },
    { "PK\3\4xl/workbook.xml", "refused at 1: this workbook or ZIP archive is damaged*" },
    { "\xd0\xcf\x11\xe0\xa1\xb1", "refused at 1: this is an old spreadsheet workbook*save it as CSV*" },
    { "<?xml version=\"1.0\"?><Workbook/>", "refused at 1: this is a spreadsheet workbook*" },
    { "\x1f\x8b\x08", "refused at 1: this file is compressed*" },
    { "{\n\"puzzle\": [1,\n2 3]}", "refused at 3: this is not valid JSON" },
    { "{\n\"puzzle\": [1,\n2", "refused at 3: the JSON document is cut off here" },
    { "<opensudoku>\n<game></opensudoku>", "refused at 2: this is not well-formed XML" });
}
/* clang-format on */

static void
assert_outcome (const char *head, const char *filler, gsize count, const char *tail,
                const char *outcome)
{
  g_autoptr (GString) text = g_string_new (head);

  for (gsize i = 0; i < count; i++)
    g_string_append (text, filler);
  g_string_append (text, tail);

  g_autofree char *result = read_text (text->str);

  assert_contains (result, outcome);
}

static void
a_line_of_too_many_fields_is_counted_in_full (void **state)
{
  assert_outcome ("5", ",0", 4999, "", "this line has 5000 fields, not 81");
  assert_outcome ("5", " 0", 4999, "", "this line has 5000 fields, not 81");
  assert_outcome (WIDE "\n5", ",0", 1024, "", "2: this line has 1025 fields, not 81");
}

static void
the_encoding_is_named_once_for_a_file (void **state)
{
  /* The two letters in the title are also a Chinese character, but the dots after them are none. */
  static const char western[] = "Gr\xfc\xdf"
                                "e\n" NINE ("\xb7"
                                            "1\xb7"
                                            "2\xb7\xb7"
                                            "47\xb7\n");
  static const char chinese[] = "\xca\xfd\xb6\xc0\n" NINE ("1\xa3\xac\xa3\xb2\xa3\xac,,,,,,\n");
  static const char lone_surrogate[] = "\xff\xfe"
                                       "1\0\n\0\0\xd8"
                                       "2\0";
  g_autofree char *flawed =
      read_bytes (lone_surrogate, sizeof lone_surrogate - 1, (ReadOptions){ 0 });

  assert_outcome (western, "", 0, "", NINE (".1.2..47."));
  assert_outcome (chinese, "", 0, "", NINE ("12......."));
  /* What names it may come late, and a flaw after that spoils only its own line. */
  assert_outcome ("", "# ASCII\n", 10000, western, NINE (".1.2..47."));
  assert_outcome ("# Café\n", "# UTF-8\n", 10000, "Caf\xe9\n" GRID, P);
  assert_string_equal (flawed, "refused at 2: this is not valid UTF-16LE text\n");
}

/* In UTF-16LE, the first start is like a TGA picture's, and the second like ASCII. */
static void
wide_text_is_known_however_it_starts (void **state)
{
  static const char *const texts[] = { "1\n" GRID, "╔═══════════╗\n" GRID };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    for (gsize chunk = 0; chunk < 30; chunk++)
      {
        gsize size = 0;
        g_autofree char *bytes = g_convert (texts[i], -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
        g_autofree char *result = read_bytes (bytes, size, (ReadOptions){ .chunk = chunk });

        assert_string_equal (result, P "\n");
      }
}

/* As a sheet gives them: never text, with a margin, and with signs that would split a line. */
static void
the_locator_takes_cells_from_any_source (void **state)
{
  static const char line[] = P;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (NfRow));
  g_autoptr (GArray) records = nf_records_new ();
  NfFields cells = { .count = NF_SIDE + 2, .at[NF_SIDE + 1] = nf_span_of ("a, b; c") };
  NfRow row;

  for (int i = 0; i < NF_SIDE; i++)
    {
      cells.at[0] = cells.line = (NfSpan){ &line[0], &line[0] };
      for (int j = 0; j < NF_SIDE; j++)
        cells.at[j + 1] = (NfSpan){ &line[nf_cell_at (i, j)], &line[nf_cell_at (i, j) + 1] };
      assert_true (nf_row_read_cells (&row, &cells, ',', i + 3));
      g_array_append_val (rows, row);
    }
  nf_locate_grids (nf_rows_in (rows, NF_NO_HEADING), records);

  const NfRecord *record = &g_array_index (records, NfRecord, 0);

  assert_int_equal (records->len, 1);
  assert_int_equal (record->line, 3);
  assert_string_equal (nf_grid_to_line (&record->game.puzzle.clues).text, P);
}

static void
limits_are_exact (void **state)
{
  static const char json[] = "{\"puzzle\":\"" P "\"";
  static const char xml[] = "<a><game data=\"" P "\"/>";
  g_autofree char *closers = g_strnfill (NF_MAX_NESTING, ']');
  g_autofree char *deepest = g_strconcat ("\"" P "\"", closers, NULL);

  assert_outcome ("", "[", NF_MAX_NESTING, deepest, P);
  assert_outcome ("", "[", NF_MAX_NESTING + 1, deepest, "refused at 1: the nesting");
  assert_outcome ("", "{\"a\":\n", NF_MAX_NESTING + 1, "", "refused at 33: the nesting");
  assert_outcome ("x = ", "(", NF_MAX_NESTING + 1, "", "refused at 1: the nesting");
  assert_outcome ("x = ", "[", NF_MAX_NESTING + 1, "1, 2, 3]", "refused at 1: the nesting");
  assert_outcome ("", "<a>", NF_MAX_NESTING, "", "cut off");
  assert_outcome ("", "<a>", NF_MAX_NESTING + 1, "", "refused at 1: the nesting");

  assert_outcome ("\n#", "x", NF_MAX_LINE_BYTES - 1, "\n" P, P);
  assert_outcome ("\n#", "x", NF_MAX_LINE_BYTES, "\n" P, "refused at 2: this line is longer");

  /* Here the limit on lines does not hold. */
  g_autofree char *spaces = g_strnfill (NF_MAX_DOCUMENT_BYTES - sizeof json, ' ');

  assert_outcome (json, spaces, 1, "}", P);
  assert_outcome (json, spaces, 1, " }", "refused at 1: this document is larger");
  assert_outcome ("[\"" P "\"]", spaces, 1, "", P);
  assert_outcome (xml, spaces, 1, "</a>", "refused at 1: this document is larger");
}

static void
a_list_of_81_puzzles_is_no_list_of_cells (void **state)
{
  g_autofree char *text =
      g_strconcat ("[", NINE (NINE ("{\"number\":1,\"grid\":\"" P "\"},")), "]", NULL);
  g_autofree char *result = read_text (text);

  assert_string_equal (result, NINE (NINE (P "\n")));
}

/* With a blank row above each grid and at its foot, the grids could all start a row higher. No
 * clues would clash there, so only their solutions tell. */
static void
a_long_stack_is_placed_by_its_solutions (void **state)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int i = 0; i < 100; i++)
    {
      g_string_append (text, B FOOTLESS B);
      g_string_append (expected, FOOTLESS_LINE "\n");
    }

  g_autofree char *result = read_text (text->str);

  assert_string_equal (result, expected->str);
}

static void
check_corpus_file (const char *name, int puzzles, const char *first)
{
  /* The refusals are described in words of their own, so only these parts are compared. */
  static const char *const causes[][2] = {
    { "line 3, field 5", "3: field 5 is not a digit" },
    { "rounded number", "rounded number" },
    { "no puzzle in it", "no puzzle in it" },
    { "16x16", "16×16" },
    { "4x4", "4×4" },
    { "line 5 has 8", "5: this row has 8" },
  };
  g_autofree char *relative = g_build_filename ("files", name, NULL);
  g_autofree char *path = corpus_path (relative);
  g_autofree char *bytes = NULL;
  gsize size = 0;
  int count = 0;

  assert_true (g_file_get_contents (path, &bytes, &size, NULL));

  g_autofree char *result = g_strchomp (read_bytes (bytes, size, (ReadOptions){ 0 }));
  g_auto (GStrv) lines = g_strsplit (result, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    count += strchr (*line, ':') == NULL;
  if (count != puzzles
      || (puzzles > 0 && (!g_str_has_prefix (result, first) || strchr (result, ':') != NULL)))
    fail_msg ("%s gave %s", name, result);
  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (strstr (first, causes[i][0]) != NULL)
      assert_contains (result, causes[i][1]);
}

static void
the_corpus_is_read_as_expected (void **state)
{
  g_autoptr (GPtrArray) rows = corpus_table ("files/expected.tsv");

  if (rows == NULL)
    {
      skip ();
      return;
    }
  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];

      check_corpus_file (fields[0], g_ascii_strtoll (fields[1], NULL, 10), fields[2]);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (blank_rows_are_data_dividers_or_padding),
    cmocka_unit_test (a_flawed_grid_is_refused_with_line_field_and_cause),
    cmocka_unit_test (a_bad_record_hides_no_others),
    cmocka_unit_test (what_a_spreadsheet_spoilt_is_never_guessed),
    cmocka_unit_test (what_is_left_out_is_said),
    cmocka_unit_test (json_names_tell_rows_from_columns),
    cmocka_unit_test (triples_count_from_what_they_show),
    cmocka_unit_test (lines_of_81_fields_keep_to_one_layout),
    cmocka_unit_test (other_sizes_and_other_files_are_refused_by_name),
    cmocka_unit_test (a_line_of_too_many_fields_is_counted_in_full),
    cmocka_unit_test (the_encoding_is_named_once_for_a_file),
    cmocka_unit_test (wide_text_is_known_however_it_starts),
    cmocka_unit_test (the_locator_takes_cells_from_any_source),
    cmocka_unit_test (limits_are_exact),
    cmocka_unit_test (a_list_of_81_puzzles_is_no_list_of_cells),
    cmocka_unit_test (a_long_stack_is_placed_by_its_solutions),
    cmocka_unit_test (the_corpus_is_read_as_expected),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
