#include "app/clues/clue-pad.h"

#include "app/widgets/widgets.h"

struct _NfCluePad
{
  NfView parent_instance;
  GtkMenuButton *shift_button;
  GMenuModel *shift_menu;
};

G_DEFINE_FINAL_TYPE (NfCluePad, nf_clue_pad, NF_TYPE_VIEW)

static void
nf_clue_pad_class_init (NfCluePadClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               NF_UI_RESOURCE ("clue-pad.ui"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), NfCluePad, shift_button);
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), NfCluePad, shift_menu);
}

static void
nf_clue_pad_init (NfCluePad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_menu_button_set_lazy_menu (self->shift_button, self->shift_menu);
}
