/* Shares the stage's room out. The board comes first: it is square, as large as the window allows,
 * and of one size whatever the controls and the panel hold. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *head;
  GtkWidget *board;
  GtkWidget *controls;
  GtkWidget *panel;
} NfStageWidgets;

typedef enum
{
  NF_PANEL_HIDDEN,
  /* A sheet of which only the handle shows. */
  NF_PANEL_HANDLE,
  /* Beside the board, or a sheet in the room that the controls leave. */
  NF_PANEL_OPEN,
  /* A sheet in place of the controls, under a board that stays as it was. */
  NF_PANEL_OVER_CONTROLS,
  /* The board is small, and has no controls. */
  NF_PANEL_LARGE,
} NfPanelState;

typedef struct
{
  gboolean narrow;
  NfPanelState panel;
  gboolean controls_spread; /* over all spare room */
  gboolean panel_in_margin;
  double text_scale;
} NfStagePlan;

void nf_place_stage (const NfStageWidgets *widgets, const NfStagePlan *plan, int width, int height);
/* Whether a panel in the margin leaves the board about in the middle. */
gboolean nf_stage_plan_has_wide_margins (const NfStagePlan *plan, int width, int height);
