/* What the pictures of the tests show, beside the clues of PUZZLE_EASY. */
#pragma once

#define EMPTY_BAND "..........................."
#define NO_ENTRIES EMPTY_BAND EMPTY_BAND EMPTY_BAND
/* For PUZZLE_EASY. The 2 in r1c4 is a mistake, and the other digits are the solution's. */
#define ENTRIES                                                                                    \
  "..42...12..1..24.72.7.4...."                                                                    \
  "1..2....4"                                                                                      \
  "..2......"                                                                                      \
  "......7.1" EMPTY_BAND
#define MARKS                                                                                      \
  EMPTY_BAND EMPTY_BAND "xx...5.xx"                                                                \
                        "xxx.x5xxx"                                                                \
                        "........."
/* Too few of those clues. */
#define SPARSE_CLUES                                                                               \
  "5...7....9......6..6.9.1.3......7.5..7.1..3.....4.......5.6.1...............2..7."
