/* Messages and questions. The classes behind them are deprecated in newer GTK and libadwaita, so
 * this is the one place that names them. All text is plain. A callback is given @owner, a GObject,
 * and does not come once that is gone. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} NfAnswer;

typedef void (*NfAnsweredFunc) (gpointer owner, const char *id);

typedef struct
{
  const char *heading;
  const char *body;
  GtkWidget *extra;    /* (nullable) shown under the body */
  NfAnswer answers[3]; /* Escape gives the first; so does Enter, unless one is suggested */
} NfQuestion;

/* @parent is the window, or any widget in it. */
void nf_dialog_ask (gpointer parent, const NfQuestion *question, NfAnsweredFunc answered,
                    gpointer owner);
void nf_dialog_show_error (gpointer parent, const char *heading, const char *body);

/* (transfer none): a modal window around @page, yet to be presented. */
GtkWindow *nf_dialog_new_for_page (GtkWindow *parent, const char *title, AdwPreferencesPage *page,
                                   int width, int height);
/* (transfer none): the new group. @title may be empty. */
AdwPreferencesGroup *nf_page_add_group (AdwPreferencesPage *page, const char *title);
/* A row for the boolean setting @key. */
void nf_group_add_switch (AdwPreferencesGroup *group, const char *title, const char *subtitle,
                          GSettings *settings, const char *key);

void nf_dialog_show_about (GtkWindow *parent);
