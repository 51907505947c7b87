/* Puzzles that we generated, by the hardest technique that each needs. */
#pragma once

#define PUZZLE_POINTING                                                                            \
  "3...1...5...3...48..95.2.3....1...8...4...9...9...6....8.6.14..12...4...9...5...3"
#define PUZZLE_XY_WING                                                                             \
  ".8...47...67..8...13.......5....7..1.9..5..8.4..3....2.......73...2..59...98...4."
#define PUZZLE_FORCING_CHAIN                                                                       \
  "9.6...4.7...84.....5...7.8.8......1.1.2.6.8.4.6......2.1.4...2.....23...2.3...1.6"
#define PUZZLE_FORCING_NET                                                                         \
  "8...19..2...6....9...3..71.....7.8.6..8...9..1.4.6.....71..6...9....1...3..79...8"
/* It has several solutions. */
#define PUZZLE_NESTED_NET                                                                          \
  ".......35..8.1.....3.6.....196.83..2.275.9.......2.8........5..75..........2.71.4"
