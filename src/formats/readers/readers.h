/* For each row of the table in table.c, how to recognise the format and how to read it. */
#pragma once

#include "formats/scan.h"

gboolean nf_recognise_picture (NfScan *scan);
void nf_read_picture (NfScan *scan);

gboolean nf_recognise_pdf (NfScan *scan);
void nf_read_pdf (NfScan *scan);

gboolean nf_recognise_workbook (NfScan *scan);
void nf_read_workbook (NfScan *scan);

gboolean nf_recognise_foreign_file (NfScan *scan);
void nf_read_foreign_file (NfScan *scan);

gboolean nf_recognise_foreign_document (NfScan *scan);
void nf_read_foreign_document (NfScan *scan);

gboolean nf_recognise_xml (NfScan *scan);
void nf_read_xml (NfScan *scan);

gboolean nf_recognise_gnome_sudoku (NfScan *scan);
void nf_read_gnome_sudoku (NfScan *scan);

gboolean nf_recognise_json (NfScan *scan);
void nf_read_json (NfScan *scan);

gboolean nf_recognise_sadman (NfScan *scan);
void nf_read_sadman (NfScan *scan);

gboolean nf_recognise_simple_sudoku (NfScan *scan);
void nf_read_simple_sudoku (NfScan *scan);

gboolean nf_recognise_three_grids (NfScan *scan);
void nf_read_three_grids (NfScan *scan);

gboolean nf_recognise_sudocue (NfScan *scan);
void nf_read_sudocue (NfScan *scan);

gboolean nf_recognise_minizinc (NfScan *scan);
void nf_read_minizinc (NfScan *scan);

gboolean nf_recognise_section (NfScan *scan);
void nf_read_section (NfScan *scan);

gboolean nf_recognise_declaration (NfScan *scan);
void nf_read_declaration (NfScan *scan);

gboolean nf_recognise_empty_line (NfScan *scan);

gboolean nf_recognise_gnome_share (NfScan *scan);
void nf_read_gnome_share (NfScan *scan);

gboolean nf_recognise_comment (NfScan *scan);
void nf_read_comment (NfScan *scan);

gboolean nf_recognise_game_line (NfScan *scan);
void nf_read_game_line (NfScan *scan);

gboolean nf_recognise_puzzle_line (NfScan *scan);
void nf_read_puzzle_line (NfScan *scan);

gboolean nf_recognise_annotated_marks (NfScan *scan);

gboolean nf_recognise_latex (NfScan *scan);
void nf_read_latex (NfScan *scan);

gboolean nf_recognise_lists (NfScan *scan);
void nf_read_lists (NfScan *scan);

gboolean nf_recognise_quoted_rows (NfScan *scan);
void nf_read_quoted_rows (NfScan *scan);

gboolean nf_recognise_aside (NfScan *scan);
void nf_read_aside (NfScan *scan);

gboolean nf_recognise_row (NfScan *scan);
void nf_read_row (NfScan *scan);

gboolean nf_recognise_ruler (NfScan *scan);
void nf_read_ruler (NfScan *scan);

gboolean nf_recognise_foreign_link (NfScan *scan);
void nf_read_foreign_link (NfScan *scan);

gboolean nf_recognise_html_table (NfScan *scan);
void nf_read_html_table (NfScan *scan);

gboolean nf_recognise_text (NfScan *scan);
void nf_read_text (NfScan *scan);

gboolean nf_recognise_sudokuwiki (NfScan *scan);
void nf_read_sudokuwiki (NfScan *scan);

gboolean nf_recognise_sudoku_coach (NfScan *scan);
void nf_read_sudoku_coach (NfScan *scan);

gboolean nf_recognise_solo (NfScan *scan);
void nf_read_solo (NfScan *scan);
