/* Reads the Sudokus in a photo, a screenshot or a page. docs/pictures.md has the method. */
#pragma once

#include "core/game.h"
#include "core/mistakes.h"
#include "picture/picture.h"

#include <gio/gio.h>

typedef struct NfPictureReading
{
  NfGame game;
  NfCellSet doubtful;      /* worth a look */
  NfCellSet changed;       /* those of them where the rules chose a less likely reading */
  NfCellSet unread_marks;  /* have pencil marks that were left out */
  gboolean may_be_variant; /* the clues make no puzzle, and diagonals or regions are drawn */

  NfPicturePoint corners[4]; /* in the picture, clockwise from that of row 1, column 1 */
  NfPicture *straight;       /* square and upright, with a ninth of it for each row and column */
} NfPictureReading;

/* Blocks. (transfer full) (nullable): an NfPictureReading for each grid, in reading order, but with
 * small or finished grids after the others. NULL with NF_PICTURE_ERROR_NO_GRID, or when cancelled.
 * It depends on nothing but @picture, so any number of threads may call it. */
GPtrArray *nf_picture_read (NfPicture *picture, GCancellable *cancellable, GError **error);

/* Blocks. Reads whatever is within @corners, which may go round either way and start anywhere.
 * Fails with NF_PICTURE_ERROR_CORNERS where they cross, or enclose next to nothing. */
NfPictureReading *nf_picture_read_within (NfPicture *picture, const NfPicturePoint corners[4],
                                          GCancellable *cancellable, GError **error);

/* The doubtful entries, and the clues that the rules chose. */
NfCellSet nf_picture_reading_find_unsure (const NfPictureReading *reading);
/* Those of the @unsure digits that, if misread, may be the cause of @mistakes. */
NfCellSet nf_find_misread_suspects (NfCellSet unsure, const NfGame *game,
                                    const NfMistakes *mistakes);
/* The same for the game as it was read. @reading may be NULL. */
NfCellSet nf_picture_reading_find_suspects (const NfPictureReading *reading,
                                            const NfMistakes *mistakes);

void nf_picture_reading_free (NfPictureReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPictureReading, nf_picture_reading_free)
