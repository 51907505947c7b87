#include "app/clues/clues-views.h"
#include "app/widgets/widgets.h"

struct _NfCluePad
{
  NfView parent_instance;
  GtkMenuButton *shift_button;
  GMenuModel *shift_menu;
};

NF_DEFINE_VIEW (NfCluePad, nf_clue_pad, "clue-pad.ui")

static void
nf_clue_pad_bind (NfCluePad *self, NfWorkspace *workspace)
{
  nf_menu_button_set_lazy_menu (self->shift_button, self->shift_menu);
}

static void
nf_clue_pad_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfCluePad, shift_button);
  gtk_widget_class_bind_template_child (klass, NfCluePad, shift_menu);
}
