/* What the panels of a hint and of a review both show of an aid's page. */
#pragma once

#include "app/step/legend.h"
#include "app/step/link-list.h"
#include "app/widgets/view.h"

/* Children of the panel's template, by these names. */
typedef struct
{
  GtkButton *next;
  GtkWidget *words;
  GtkLabel *text;
  GtkLabel *detail;
  NfLinkList *links;
  NfLegend *legend;
} NfAidWidgets;

/* @offset is theirs in the panel's struct. */
void nf_aid_widgets_bind_template (GtkWidgetClass *klass, gssize offset);
/* Calls @update with @panel now, and whenever the aid or the room changes. */
void nf_aid_widgets_follow (const NfAidWidgets *self, NfView *panel, void (*update) (gpointer));
void nf_aid_widgets_show (const NfAidWidgets *self, const NfAidPage *page);
