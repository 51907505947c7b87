/* A row for each technique. A part that needs a column defines NF_TECHNIQUE and includes this file,
 * so it has no include guard. The order of the rows means nothing.
 *
 *   NF_TECHNIQUE (CONSTANT, symbol, id, family, pattern, rank, lowest, highest, name, summary)
 *
 * symbol   logic/ finds the technique with nf_find_<symbol>().
 * pattern  The NfPatternKind of its steps, from which their sentences and figure follow. A step
 *          may be restated as another, as an ALS-XZ that is a Sue de Coq is.
 * rank     Lower ranks are tried first, and count as easier where difficulties are equal. No two
 *          are the same, and the gaps are for new techniques.
 * lowest   Its difficulty, and with highest its range. Some patterns have the lowest only where a
 *          single follows at once. A chain or net rates higher the longer it is.
 * summary  A line on how it works, for someone who has not met it. */

/* clang-format off */
NF_TECHNIQUE (FULL_HOUSE, full_house, "full-house", SINGLES, SINGLE, 10, 10, 10,
  N_("Full House"),
  N_("The last empty cell of a row, column or box takes the one digit that is missing."))
NF_TECHNIQUE (HIDDEN_SINGLE, hidden_single, "hidden-single", SINGLES, SINGLE, 20, 12, 15,
  N_("Hidden Single"),
  N_("A digit with only one place left in a row, column or box must go there."))
NF_TECHNIQUE (NAKED_SINGLE, naked_single, "naked-single", SINGLES, SINGLE, 30, 23, 23,
  N_("Naked Single"),
  N_("A cell with only one candidate left must hold it."))
NF_TECHNIQUE (POINTING, pointing, "pointing", INTERSECTIONS, INTERSECTION, 40, 17, 26,
  N_("Pointing"),
  N_("When a box has a digit only along one row or column, the rest of that line cannot have it."))
NF_TECHNIQUE (CLAIMING, claiming, "claiming", INTERSECTIONS, INTERSECTION, 50, 19, 28,
  N_("Claiming"),
  N_("When a row or column has a digit only inside one box, the rest of that box cannot have it."))
NF_TECHNIQUE (NAKED_PAIR, naked_pair, "naked-pair", SUBSETS, SUBSET, 60, 30, 30,
  N_("Naked Pair"),
  N_("Two cells with only the same two candidates take both from the rest of their row, column or box."))
NF_TECHNIQUE (X_WING, x_wing, "x-wing", FISH, FISH, 70, 32, 32,
  N_("X-Wing"),
  N_("Two rows that have a digit only in the same two columns use it up in both. Rows and columns can swap roles."))
NF_TECHNIQUE (HIDDEN_PAIR, hidden_pair, "hidden-pair", SUBSETS, SUBSET, 80, 20, 34,
  N_("Hidden Pair"),
  N_("Two digits that fit only in the same two cells of a row, column or box fill both of them."))
NF_TECHNIQUE (NAKED_TRIPLE, naked_triple, "naked-triple", SUBSETS, SUBSET, 90, 36, 36,
  N_("Naked Triple"),
  N_("Three cells with only three candidates between them take all three from the rest of their row, column or box."))
NF_TECHNIQUE (SWORDFISH, swordfish, "swordfish", FISH, FISH, 100, 38, 38,
  N_("Swordfish"),
  N_("Three rows that have a digit only within three columns use it up in all three. Rows and columns can swap roles."))
NF_TECHNIQUE (HIDDEN_TRIPLE, hidden_triple, "hidden-triple", SUBSETS, SUBSET, 110, 25, 40,
  N_("Hidden Triple"),
  N_("Three digits that fit only in three cells of a row, column or box fill all three."))
NF_TECHNIQUE (SKYSCRAPER, skyscraper, "skyscraper", SINGLE_DIGIT, TURBOT, 120, 40, 40,
  N_("Skyscraper"),
  N_("Two rows have two places each for a digit. Two of those share a column, so one of the other two holds it. Rows and columns can swap roles."))
NF_TECHNIQUE (TWO_STRING_KITE, two_string_kite, "two-string-kite", SINGLE_DIGIT, TURBOT, 130, 41, 41,
  N_("Two-String Kite"),
  N_("A row and a column have two places each for a digit. Two of those ends share a box, so one of the other two holds it."))
NF_TECHNIQUE (XY_WING, xy_wing, "xy-wing", WINGS, WING, 140, 42, 42,
  N_("XY-Wing"),
  N_("Whichever of its two digits a cell holds, it forces one of two other cells to the same third digit."))
NF_TECHNIQUE (FINNED_X_WING, finned_x_wing, "finned-x-wing", FISH, FISH, 150, 43, 43,
  N_("Finned X-Wing"),
  N_("An X-Wing with extra places in one box, its fin. Either the fin holds the digit or the X-Wing works, so what both would rule out is false."))
NF_TECHNIQUE (EMPTY_RECTANGLE, empty_rectangle, "empty-rectangle", SINGLE_DIGIT, TURBOT, 160, 43, 43,
  N_("Empty Rectangle"),
  N_("A box has a digit only along one row and one column. If the row gets that digit elsewhere, the box puts it in the column, and the other way round."))
NF_TECHNIQUE (XYZ_WING, xyz_wing, "xyz-wing", WINGS, WING, 170, 44, 44,
  N_("XYZ-Wing"),
  N_("A cell with three candidates either holds a digit itself, or forces one of two other cells to hold it."))
NF_TECHNIQUE (UNIQUE_RECTANGLE, unique_rectangle, "unique-rectangle", UNIQUENESS, RECTANGLE, 180, 45, 48,
  N_("Unique Rectangle"),
  N_("In a puzzle with one solution, four open cells in two rows, two columns and two boxes never end up with just two digits."))
NF_TECHNIQUE (NAKED_QUAD, naked_quad, "naked-quad", SUBSETS, SUBSET, 190, 50, 50,
  N_("Naked Quad"),
  N_("Four cells with only four candidates between them take all four from the rest of their row, column or box."))
NF_TECHNIQUE (JELLYFISH, jellyfish, "jellyfish", FISH, FISH, 200, 52, 52,
  N_("Jellyfish"),
  N_("Four rows that have a digit only within four columns use it up in all four. Rows and columns can swap roles."))
NF_TECHNIQUE (HIDDEN_QUAD, hidden_quad, "hidden-quad", SUBSETS, SUBSET, 210, 54, 54,
  N_("Hidden Quad"),
  N_("Four digits that fit only in four cells of a row, column or box fill all four."))
NF_TECHNIQUE (X_CHAIN, x_chain, "x-chain", CHAINS, LINKS, 220, 41, NF_NO_LIMIT,
  N_("X-Chain"),
  N_("Follow one digit from place to place: if it is not here, it is there. One end of such a chain is always true."))
NF_TECHNIQUE (W_WING, w_wing, "w-wing", WINGS, W_WING, 230, 55, 55,
  N_("W-Wing"),
  N_("Two cells have the same two candidates. If putting one digit in both would leave some row, column or box no place for it, one of them holds the other digit."))
NF_TECHNIQUE (ALS_XZ, als_xz, "als-xz", ALMOST_LOCKED_SETS, SETS, 240, 55, 73,
  N_("ALS-XZ"),
  N_("Two sets of cells, each with one candidate to spare, compete for a digit. The loser must hold all its others, so one of them holds any other digit that they share."))
NF_TECHNIQUE (BUG_PLUS_ONE, bug_plus_one, "bug-plus-one", UNIQUENESS, BUG, 250, 56, 56,
  N_("Bivalue Universal Grave + 1"),
  N_("A puzzle with one solution never has all its candidates paired off, so a single candidate that prevents this is true."))
NF_TECHNIQUE (FINNED_SWORDFISH, finned_swordfish, "finned-swordfish", FISH, FISH, 260, 57, 57,
  N_("Finned Swordfish"),
  N_("A Swordfish with extra places in one box, its fin. Either the fin holds the digit or the Swordfish works, so what both would rule out is false."))
NF_TECHNIQUE (FINNED_JELLYFISH, finned_jellyfish, "finned-jellyfish", FISH, FISH, 270, 61, 61,
  N_("Finned Jellyfish"),
  N_("A Jellyfish with extra places in one box, its fin. Either the fin holds the digit or the Jellyfish works, so what both would rule out is false."))
NF_TECHNIQUE (XY_CHAIN, xy_chain, "xy-chain", CHAINS, LINKS, 280, 66, NF_NO_LIMIT,
  N_("XY-Chain"),
  N_("Follow cells with two candidates, each of which forces the next. One end of such a chain is always true."))
NF_TECHNIQUE (AIC, aic, "aic", CHAINS, LINKS, 290, 70, NF_NO_LIMIT,
  N_("Alternating Inference Chain"),
  N_("Follow candidates that are false and true in turn, each because of the one before. One end of such a chain is always true."))
NF_TECHNIQUE (SUE_DE_COQ, sue_de_coq, "sue-de-coq", ALMOST_LOCKED_SETS, SUE_DE_COQ, 300, 75, 75,
  N_("Sue de Coq"),
  N_("Cells in a line and a box that have only as many digits to draw on as there are cells use all of them up."))
NF_TECHNIQUE (GROUPED_AIC, grouped_aic, "grouped-aic", CHAINS, LINKS, 310, 43, NF_NO_LIMIT,
  N_("Grouped Chain"),
  N_("A chain of candidates that are false and true in turn, where a digit’s places in one line of a box count as one."))
NF_TECHNIQUE (ALS_XY_WING, als_xy_wing, "als-xy-wing", ALMOST_LOCKED_SETS, SETS, 320, 80, 80,
  N_("ALS-XY-Wing"),
  N_("An XY-Wing made of sets of cells, each with one candidate to spare. The middle one takes a digit from one of the other two, which must then hold all the rest."))
NF_TECHNIQUE (ALS_AIC, als_aic, "als-aic", CHAINS, LINKS, 330, 78, NF_NO_LIMIT,
  N_("Chain with Almost Locked Sets"),
  N_("A chain through sets of cells with one candidate to spare: a set that loses a digit must hold all its others."))
NF_TECHNIQUE (FORCING_CHAIN, forcing_chain, "forcing-chain", FORCING, LINKS, 340, 80, NF_NO_LIMIT,
  N_("Forcing Chain"),
  N_("Try every digit of a cell, or every place of a digit, in turn. Whatever follows in every case is true."))
NF_TECHNIQUE (SK_LOOP, sk_loop, "sk-loop", BIG_PATTERNS, LOCKED_SET, 342, 85, 85,
  N_("SK Loop"),
  N_("Eight pairs of cells form a ring through four boxes. If the rows, columns and boxes that join them supply just one digit for each cell, they use them all up."))
NF_TECHNIQUE (MSLS, msls, "msls", BIG_PATTERNS, LOCKED_SET, 344, 85, 85,
  N_("Multi-Sector Locked Set"),
  N_("Where some rows cross some columns, the cells may have only as many digits to draw on as there are cells. Then they use them all up."))
NF_TECHNIQUE (TRIDAGON, tridagon, "tridagon", BIG_PATTERNS, TRIDAGON, 346, 85, 85,
  N_("Tridagon"),
  N_("Twelve cells on diagonals in four boxes cannot be filled with just three digits if one diagonal slants against the other three."))
NF_TECHNIQUE (EXOCET, exocet, "exocet", BIG_PATTERNS, EXOCET, 348, 85, 85,
  N_("Junior Exocet"),
  N_("Whichever two digits a pair of cells holds, three crossing lines force the same two into a cell in each of the neighbouring boxes."))
NF_TECHNIQUE (FORCING_NET, forcing_net, "forcing-net", FORCING, LINKS, 350, 85, NF_NO_LIMIT,
  N_("Forcing Net"),
  N_("Suppose that a candidate is true, and fill in what follows. If that breaks the rules, the candidate is false."))
NF_TECHNIQUE (NESTED_FORCING_NET, nested_forcing_net, "nested-forcing-net", FORCING, LINKS, 360, 95, NF_NO_LIMIT,
  N_("Nested Forcing Net"),
  N_("Suppose that a candidate is true, and refute others in the same way under that supposition, until it breaks the rules itself."))
/* clang-format on */
