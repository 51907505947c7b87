/* A workspace without a window. */
#pragma once

#include "app/model/aids/hint.h"
#include "app/model/aids/reviewer.h"
#include "app/model/workspace/compose.h"
#include "app/model/workspace/help.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* For a test that starts without kept games or drafts. Its state is the folder that holds those. */
int empty_state_folder (void **state);
#define keeping_test(test) cmocka_unit_test_setup (test, empty_state_folder)
/* While it is broken, no game can be read or written. */
void set_disk_broken (gboolean broken);

/* @line is NULL for the empty grid. */
NfWorkspace *workspace_for (const char *line);
/* Until the document is no longer writing, saving or looking for a game. */
void settle (NfDocument *document);
/* Takes @loader, and waits for it. */
NfOrigin *origin_for (NfLoader *loader);
void begin_save (NfDocument *document, GFile *file);

void enter (NfWorkspace *workspace, int cell, int digit);
NfHint *get_hint (NfWorkspace *workspace);
NfReviewer *review (NfWorkspace *workspace);
void start_run (NfWorkspace *workspace, NfStrategy strategy, NfStartMode start);

/* Runs the main loop; the test runner's time limit catches a condition that never holds. */
#define wait_until(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    while (!(condition))                                                                           \
      if (!g_main_context_iteration (NULL, FALSE))                                                 \
        g_usleep (200);                                                                            \
  }                                                                                                \
  G_STMT_END
