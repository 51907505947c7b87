/* One pass over an input: what the formats read from, add to, and share. */
#pragma once

#include "formats/listing/puzzle-fields.h"
#include "formats/locate/locator.h"
#include "formats/split/lines.h"
#include "picture/picture.h"

enum
{
  NF_MAX_STRAY_LINES = 256
};

/* Where the scan is in a listing, which is a collection with a puzzle on each line. */
typedef enum
{
  NF_LISTING_AHEAD,
  NF_LISTING_UNDER_TITLE, /* still ahead, and the last line was a title */
  NF_LISTING_WITHIN,
  NF_LISTING_INTERRUPTED, /* by an empty line, a header or a grid */
} NfListingPlace;

/* In a listing, a line of text is a title or a spoilt record. Which, shows in what comes next. */
typedef struct
{
  NfListingPlace place;
  gboolean is_titled; /* its first puzzle had a title */
  NfColumnRoles columns;
  guint64 strays[NF_MAX_STRAY_LINES]; /* lines that are records if a puzzle follows */
  int stray_count;
} NfListing;

typedef enum
{
  NF_SECTION_NONE,
  NF_SECTION_PUZZLE,
  NF_SECTION_LEFT_OUT,
} NfSection;

typedef struct
{
  NfInput input;
  char *content_type; /* (nullable) as nf_input_open() gives it */
  GArray *records;
  GArray *omissions; /* as records with a problem: what is left out, but is no bad record */
  NfLocator locator;
  NfListing listing;
  GCancellable *cancellable; /* (nullable) for a format that works long between reads */
  NfPicture *picture;        /* (nullable) (unowned) that the input is */
  int pages;                 /* 0 unless it is a PDF */
  guint n_threads;           /* for its pages; 0 for one on each core */

  /* What the text has declared. */
  guint64 first_line; /* that is not empty, or 0 */
  char separator;
  NfSection section;
  int list_depth;
  guint64 last_plain_line; /* where the last grid starts that the fast path has seen in a run */

  /* The current line, and room for a format to take it apart. */
  NfLine line;
  NfFields other_fields;
  GArray *finds; /* of NfFind */
  GArray *found; /* its records, until nf_scan_add_found() */
  NfRow row;
  char *word; /* (nullable) of the line, without its URL escapes */

  /* The state of a format that takes many steps. It is called again for as long as this is set. */
  gpointer document;
  GDestroyNotify clear_document;
} NfScan;

void nf_scan_init (NfScan *scan, NfReadFunc read, gpointer user_data);
void nf_scan_clear (NfScan *scan);
/* (transfer none): the new document, all zeros. */
gpointer nf_scan_start_document (NfScan *scan, gsize size, GDestroyNotify clear);
void nf_scan_end_document (NfScan *scan);

/* The separator that the next line is expected to have, or 0. */
char nf_scan_get_separator (const NfScan *scan);

/* Each line is accounted for by one of these, or by going to the locator. */

/* Call it before adding the record of a line that holds a whole puzzle. */
void nf_scan_note_puzzle (NfScan *scan);
/* That, and adds the line's records. FALSE, and does neither, where none were found. */
gboolean nf_scan_add_found (NfScan *scan);
void nf_scan_note_empty_line (NfScan *scan);
/* A title, a header, a note or a spoilt record. */
gboolean nf_read_text (NfScan *scan); /* the last format, so always TRUE */
void nf_scan_note_comment (NfScan *scan);
/* What follows has nothing to do with what went before. */
void nf_scan_note_break (NfScan *scan);

/* Reads the rows that the locator holds. */
void nf_scan_end_rows (NfScan *scan, gboolean at_end_of_input);
