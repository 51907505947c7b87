#include "app/picture/corner-editor.h"

#include "app/picture/texture.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  CORNERS = 4,
  HANDLE_SIZE = 32,
  MIN_SIZE = 200,
  /* In the widget's pixels, for an arrow key; with Shift, it is one. */
  KEY_STEP = 8,
};

struct _NfCornerEditor
{
  GtkWidget parent_instance;
  GdkTexture *texture;
  NfPicturePoint corners[CORNERS];
  GtkWidget *handles[CORNERS];

  graphene_rect_t area; /* where the picture is drawn */
  int dragged;
  NfPicturePoint drag_start;
};

G_DEFINE_FINAL_TYPE (NfCornerEditor, nf_corner_editor, GTK_TYPE_WIDGET)

static double
get_scale (const NfCornerEditor *self)
{
  return self->area.size.width / (double) gdk_texture_get_width (self->texture);
}

static NfPicturePoint
to_widget (const NfCornerEditor *self, NfPicturePoint point)
{
  return (NfPicturePoint){ self->area.origin.x + point.x * get_scale (self),
                           self->area.origin.y + point.y * get_scale (self) };
}

/* @by is in the widget's pixels. */
static void
move_corner (NfCornerEditor *self, int corner, NfPicturePoint from, NfPicturePoint by)
{
  self->corners[corner] = (NfPicturePoint){
    CLAMP (from.x + by.x / get_scale (self), 0, gdk_texture_get_width (self->texture)),
    CLAMP (from.y + by.y / get_scale (self), 0, gdk_texture_get_height (self->texture)),
  };
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
distance_to (const NfCornerEditor *self, int corner, double x, double y)
{
  const NfPicturePoint point = to_widget (self, self->corners[corner]);

  return hypot (point.x - x, point.y - y);
}

/* The nearest corner follows, so that a finger need not cover it. */
static void
drag_begin_cb (NfCornerEditor *self, double x, double y, GtkGesture *gesture)
{
  self->dragged = 0;
  for (int corner = 1; corner < CORNERS; corner++)
    if (distance_to (self, corner, x, y) < distance_to (self, self->dragged, x, y))
      self->dragged = corner;
  self->drag_start = self->corners[self->dragged];
  gtk_widget_grab_focus (self->handles[self->dragged]);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
drag_update_cb (NfCornerEditor *self, double x, double y)
{
  move_corner (self, self->dragged, self->drag_start, (NfPicturePoint){ x, y });
}

static gboolean
key_pressed_cb (NfCornerEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  const int step = (modifiers & GDK_SHIFT_MASK) != 0 ? 1 : KEY_STEP;
  const NfPicturePoint by = { step * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                              step * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)) };

  for (int corner = 0; corner < CORNERS; corner++)
    if (gtk_widget_is_focus (self->handles[corner]) && (by.x != 0 || by.y != 0))
      {
        move_corner (self, corner, self->corners[corner], by);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
nf_corner_editor_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NfCornerEditor *self = NF_CORNER_EDITOR (widget);
  const float picture_width = (float) gdk_texture_get_width (self->texture);
  const float picture_height = (float) gdk_texture_get_height (self->texture);
  const float scale = MIN ((float) (width - HANDLE_SIZE) / picture_width,
                           (float) (height - HANDLE_SIZE) / picture_height);

  graphene_rect_init (&self->area, ((float) width - scale * picture_width) / 2,
                      ((float) height - scale * picture_height) / 2, scale * picture_width,
                      scale * picture_height);
  for (int corner = 0; corner < CORNERS; corner++)
    {
      const NfPicturePoint point = to_widget (self, self->corners[corner]);
      const GtkAllocation place = { (int) point.x - HANDLE_SIZE / 2,
                                    (int) point.y - HANDLE_SIZE / 2, HANDLE_SIZE, HANDLE_SIZE };

      gtk_widget_measure (self->handles[corner], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->handles[corner], &place, -1);
    }
}

static void
nf_corner_editor_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfCornerEditor *self = NF_CORNER_EDITOR (widget);
  const NfColour colour = nf_palette_for (FALSE, FALSE).cursor;

  gtk_snapshot_append_texture (snapshot, self->texture, &self->area);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &self->area);

  for (int corner = 0; corner < CORNERS; corner++)
    {
      const NfPicturePoint point = to_widget (self, self->corners[corner]);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  nf_paint_stroke (cr, colour, 2);
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (nf_corner_editor_parent_class)->snapshot (widget, snapshot);
}

GtkWidget *
nf_corner_editor_new (NfPicture *picture, const NfPicturePoint corners[4])
{
  NfCornerEditor *self = g_object_new (NF_TYPE_CORNER_EDITOR, NULL);
  const double reach = 0.35 * MIN (picture->width, picture->height);

  self->texture = nf_picture_to_texture (picture);
  for (int i = 0; i < CORNERS; i++)
    self->corners[i] = corners != NULL
                           ? corners[i]
                           : (NfPicturePoint){ picture->width / 2.0 + (i % 3 == 0 ? -reach : reach),
                                               picture->height / 2.0 + (i < 2 ? -reach : reach) };
  return GTK_WIDGET (self);
}

const NfPicturePoint *
nf_corner_editor_get_corners (NfCornerEditor *self)
{
  return self->corners;
}

static void
nf_corner_editor_dispose (GObject *object)
{
  NfCornerEditor *self = NF_CORNER_EDITOR (object);

  for (int corner = 0; corner < CORNERS; corner++)
    g_clear_pointer (&self->handles[corner], gtk_widget_unparent);
  g_clear_object (&self->texture);
  G_OBJECT_CLASS (nf_corner_editor_parent_class)->dispose (object);
}

static void
nf_corner_editor_class_init (NfCornerEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_corner_editor_dispose;
  widget_class->size_allocate = nf_corner_editor_size_allocate;
  widget_class->snapshot = nf_corner_editor_snapshot;
  gtk_widget_class_set_css_name (widget_class, "corner-editor");
}

static void
nf_corner_editor_init (NfCornerEditor *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (int corner = 0; corner < CORNERS; corner++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Corner %d"), corner + 1);

      self->handles[corner] = g_object_new (GTK_TYPE_IMAGE, "focusable", TRUE, "accessible-role",
                                            GTK_ACCESSIBLE_ROLE_BUTTON, NULL);
      nf_accessible_set_name (self->handles[corner], name);
      gtk_widget_set_parent (self->handles[corner], GTK_WIDGET (self));
    }
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_SIZE, MIN_SIZE);
}
