/* Shows the colour in the player's hand, and offers the others. */
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "render/player-marks.h"

#include <glib/gi18n.h>

enum
{
  BLOT_SIZE = 20
};

G_DECLARE_FINAL_TYPE (NfColourButton, nf_colour_button, NF, COLOUR_BUTTON, NfView)

struct _NfColourButton
{
  NfView parent_instance;
  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (NfColourButton, nf_colour_button, NF_TYPE_VIEW)

static void
draw_blot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  const NfPalette palette = nf_current_palette ();
  const double side = width / 2.0 - 1;

  if (colour != NULL)
    nf_draw_blot (cr, &palette, GPOINTER_TO_INT (colour), (NfRect){ 0, 0, width, height });
  else
    for (int i = 1; i <= NF_PLAYER_COLOURS; i++)
      nf_draw_blot (
          cr, &palette, i,
          (NfRect){ i == 1 || i == 4 ? width - side : 0, i <= 2 ? height - side : 0, side, side });
}

/* For 0, all the colours, like the petals of a flower. */
static GtkWidget *
make_blot (int colour)
{
  GtkWidget *area = nf_drawing_area_new (NULL, draw_blot, GINT_TO_POINTER (colour));

  g_object_set (area, "content-width", BLOT_SIZE, "content-height", BLOT_SIZE, "halign",
                GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  return area;
}

static GtkWidget *
make_choice (GtkWidget *popover, int colour)
{
  const char *name = colour != 0 ? nf_player_colour_name (colour) : _ ("No Colour");
  GtkWidget *button = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "hexpand", TRUE, "tooltip-text", name, "child",
      colour != 0 ? make_blot (colour) : gtk_image_new_from_icon_name ("document-edit-symbolic"),
      NULL);

  nf_accessible_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", colour);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.colour");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
  return button;
}

static void
make_popover (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  GtkWidget *clear = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Clear All Colours"), "action-name",
                                   "win.clear-colours", NULL);

  for (int colour = 0; colour <= NF_PLAYER_COLOURS; colour++)
    gtk_box_append (GTK_BOX (choices), make_choice (popover, colour));
  gtk_box_append (GTK_BOX (box), choices);
  gtk_box_append (
      GTK_BOX (box),
      g_object_new (
          GTK_TYPE_LABEL, "label",
          _ ("Click a cell to colour it. For a note, press its digit, or click it with Notes on."),
          "wrap", TRUE, "max-width-chars", 30, "xalign", 0.0, "css-classes",
          (const char *[]){ "caption", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), clear);
  g_signal_connect_swapped (clear, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
  gtk_menu_button_set_popover (button, popover);
}

static void
update (NfColourButton *self)
{
  const int colour = nf_view_get_workspace (self)->pen->colour;

  gtk_menu_button_set_child (self->button, make_blot (colour));
}

static void
nf_colour_button_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->pen, "notify::colour", update, view);
  update (NF_COLOUR_BUTTON (view));
}

static void
nf_colour_button_class_init (NfColourButtonClass *klass)
{
  NF_VIEW_CLASS (klass)->bind = nf_colour_button_bind;
}

static void
nf_colour_button_init (NfColourButton *self)
{
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "focus-on-click",
                               FALSE, "tooltip-text", _ ("Colours"), NULL);
  gtk_menu_button_set_create_popup_func (self->button, make_popover, NULL, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
