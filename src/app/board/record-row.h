/* A record in the list of a collection. It asks for its difficulty only while it is in view. */
#pragma once

#include "app/model/document/record-ratings.h"

#include <gtk/gtk.h>

#define NF_TYPE_RECORD_ROW (nf_record_row_get_type ())
G_DECLARE_FINAL_TYPE (NfRecordRow, nf_record_row, NF, RECORD_ROW, GtkBox)

NfRecordRow *nf_record_row_new (NfRecordRatings *ratings);
/* @is_open is for the puzzle on the board. */
void nf_record_row_show (NfRecordRow *self, guint index, gboolean is_open);
