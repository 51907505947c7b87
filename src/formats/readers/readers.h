/* The rows of the table in table.c. */
#pragma once

#include "formats/scan.h"

gboolean nf_read_foreign_file (NfScan *scan);
gboolean nf_read_foreign_document (NfScan *scan);
gboolean nf_read_gnome_sudoku (NfScan *scan);
gboolean nf_read_sadman (NfScan *scan);
gboolean nf_read_simple_sudoku (NfScan *scan);
gboolean nf_read_three_grids (NfScan *scan);
gboolean nf_read_sudocue (NfScan *scan);
gboolean nf_read_minizinc (NfScan *scan);
gboolean nf_read_section (NfScan *scan);
gboolean nf_read_declaration (NfScan *scan);
gboolean nf_read_empty_line (NfScan *scan);
gboolean nf_read_gnome_share (NfScan *scan);
gboolean nf_read_comment (NfScan *scan);
gboolean nf_read_game_line (NfScan *scan);
gboolean nf_read_puzzle_line (NfScan *scan);
gboolean nf_read_annotated_marks (NfScan *scan);
gboolean nf_read_latex (NfScan *scan);
gboolean nf_read_lists (NfScan *scan);
gboolean nf_read_quoted_rows (NfScan *scan);
gboolean nf_read_aside (NfScan *scan);
gboolean nf_read_row (NfScan *scan);
gboolean nf_read_ruler (NfScan *scan);
gboolean nf_read_foreign_link (NfScan *scan);
gboolean nf_read_html_table (NfScan *scan);
gboolean nf_read_sudokuwiki (NfScan *scan);
gboolean nf_read_sudoku_coach (NfScan *scan);
gboolean nf_read_solo (NfScan *scan);

/* As nf_read_puzzle_line(), for the @fields of a part of the line. */
gboolean nf_read_puzzle_in (NfScan *scan, const NfFields *fields);

gboolean nf_recognise_picture (NfScan *scan);
void nf_read_picture (NfScan *scan);

gboolean nf_recognise_pdf (NfScan *scan);
void nf_read_pdf (NfScan *scan);

gboolean nf_open_workbook (NfScan *scan);
void nf_read_workbook (NfScan *scan);

gboolean nf_recognise_xml (NfScan *scan);
void nf_read_xml (NfScan *scan);

gboolean nf_recognise_json (NfScan *scan);
void nf_read_json (NfScan *scan);

/* Adds the game in an attribute of OpenSudoku's XML, or its problem. FALSE for 81 plain digits. */
gboolean nf_opensudoku_read (const char *data, guint64 line, GArray *records);
