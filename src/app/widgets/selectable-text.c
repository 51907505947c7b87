#include "app/widgets/selectable-text.h"

#include "app/widgets/widgets.h"

void
nf_label_make_selectable (GtkLabel *label)
{
  gtk_label_set_selectable (label, TRUE);
  gtk_widget_set_can_focus (GTK_WIDGET (label), FALSE);
}

static gboolean
copy_selection (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (GTK_IS_LABEL (widget))
    return gtk_label_get_selection_bounds (GTK_LABEL (widget), NULL, NULL)
           && gtk_widget_activate_action (widget, "clipboard.copy", NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && copy_selection (child, arguments, data))
      return TRUE;
  return FALSE;
}

void
nf_widget_copy_selected_text (GtkWidget *container)
{
  gpointer key = nf_widget_add_key (container, "<Control>c",
                                    gtk_callback_action_new (copy_selection, NULL, NULL));

  gtk_event_controller_set_propagation_phase (key, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (key, GTK_SHORTCUT_SCOPE_GLOBAL);
}
