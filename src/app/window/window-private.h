/* The window's own state, for the files that make it up. Every other part is handed what it needs.
 */
#pragma once

#include "app/export/exporter.h"
#include "app/window/stage.h"
#include "app/window/tutor.h"
#include "app/window/window.h"

struct _NfWindow
{
  AdwApplicationWindow parent_instance;

  NfWorkspace *workspace;
  NfOpener *opener;
  NfTutor *tutor;
  NfExporter *exporter;

  GtkWidget *bin;
  GtkWidget *header;
  AdwSplitButton *open_button;
  AdwSplitButton *new_button;
  GtkWidget *history_buttons;
  GtkWidget *switcher;
  GtkWidget *solve_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenuModel *open_menu;
  GMenuModel *new_menu;
  GMenu *recent_menu;
  GMenu *example_menu;
  GtkWidget *banners; /* in one of the next two */
  AdwBin *top;
  AdwClamp *corner;
  GtkWidget *notice;
  GtkLabel *notice_label;
  NfActivityBar *opening_bar;
  NfActivityBar *activity_bar;
  NfStage *stage;
  NfBoard *board;
  AdwBin *bottom_bar;

  char *announced;
  guint tick_id;
  gint64 advanced_us;
  const char *logout_reason;
  guint logout_cookie;
};

/* clock.c */
void nf_window_update_clock (NfWindow *self);

/* layout.c */
void nf_window_init_layout (NfWindow *self);
void nf_window_remember_size (NfWindow *self);

/* logout.c */
void nf_window_guard_logout (NfWindow *self);

/* window-actions.c */
void nf_window_add_own_actions (NfWindow *self);
