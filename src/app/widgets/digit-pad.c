#include "app/widgets/digit-pad.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _NfDigitPad
{
  GtkBox parent_instance;
  GtkWidget *buttons[NF_SIDE];
};

G_DEFINE_FINAL_TYPE (NfDigitPad, nf_digit_pad, GTK_TYPE_BOX)

enum
{
  PROP_ACTION_NAME = 1
};

GtkWidget *
nf_digit_pad_get_button (NfDigitPad *self, int digit)
{
  return self->buttons[digit - 1];
}

static void
nf_digit_pad_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  for (int i = 0; i < NF_SIDE; i++)
    g_object_set_property (G_OBJECT (NF_DIGIT_PAD (object)->buttons[i]), "action-name", value);
}

static void
nf_digit_pad_class_init (NfDigitPadClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = nf_digit_pad_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_ACTION_NAME,
                                   g_param_spec_string ("action-name", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nf_digit_pad_init (NfDigitPad *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_box_set_spacing (GTK_BOX (self), 4);
  gtk_widget_add_css_class (GTK_WIDGET (self), "digit-pad");
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  nf_accessible_set_name (self, _ ("Digit Pad"));
  for (int i = 0; i < NF_SIDE; i++)
    {
      const char label[] = { (char) ('1' + i), '\0' };

      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE,
                                       "action-target", g_variant_new_int32 (i + 1), NULL);
      gtk_box_append (GTK_BOX (self), self->buttons[i]);
    }
}
