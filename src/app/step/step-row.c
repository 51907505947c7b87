#include "app/step/step-row.h"

#include "app/model/base/signals.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

#define NF_TYPE_STEP_ROW (nf_step_row_get_type ())
G_DECLARE_FINAL_TYPE (NfStepRow, nf_step_row, NF, STEP_ROW, GtkBox)

struct _NfStepRow
{
  GtkBox parent_instance;
  GtkLabel *number;
  GtkLabel *title;
  GtkLabel *outcome;
  GtkLabel *badge;
};

G_DEFINE_FINAL_TYPE (NfStepRow, nf_step_row, GTK_TYPE_BOX)

void
nf_difficulty_badge_set (GtkLabel *badge, int difficulty, gboolean is_single)
{
  static const char *const levels[] = {
    [NF_LEVEL_EASY] = "easy",     [NF_LEVEL_MEDIUM] = "medium",   [NF_LEVEL_HARD] = "hard",
    [NF_LEVEL_EXPERT] = "expert", [NF_LEVEL_EXTREME] = "extreme",
  };
  g_autofree char *text = nf_format_difficulty (difficulty);
  const char *level = is_single ? "single" : levels[nf_level_for_difficulty (difficulty)];

  nf_label_show_text (badge, text);
  gtk_widget_set_css_classes (GTK_WIDGET (badge),
                              (const char *[]){ "difficulty", "numeric", level, NULL });
}

void
nf_difficulty_badge_show (GtkLabel *badge, const NfStep *step)
{
  if (step != NULL && nf_step_is_rated (step))
    nf_difficulty_badge_set (badge, step->difficulty, nf_step_is_single (step));
  else
    nf_label_show_text (badge, NULL);
}

static char *
make_name (const NfStep *step, const char *number, const char *outcome)
{
  g_autofree char *difficulty = nf_format_difficulty (step->difficulty);

  if (number == NULL)
    return g_strdup_printf (_ ("%s, %s, difficulty %s"), nf_step_title (step), outcome, difficulty);
  if (nf_step_is_rated (step))
    return g_strdup_printf (_ ("Step %s: %s, %s, difficulty %s"), number, nf_step_title (step),
                            outcome, difficulty);
  return g_strdup_printf (_ ("Step %s: %s, %s"), number, nf_step_title (step), outcome);
}

static void
show_item (NfStepRow *self, NfStepItem *item)
{
  const NfStep *step = item->step;
  g_autofree char *number = item->number != 0 ? nf_format_count (item->number) : NULL;
  g_autofree char *outcome = step != NULL ? nf_step_outcome (step) : NULL;
  g_autofree char *name = step != NULL ? make_name (step, number, outcome) : g_strdup (number);
  const char *kind = step == NULL               ? NULL
                     : nf_step_is_single (step) ? "single"
                                                : nf_step_kind_id (step->kind);

  nf_label_show_text (self->number, number);
  gtk_label_set_text (self->title, step != NULL ? nf_step_title (step) : "…");
  gtk_widget_set_css_classes (GTK_WIDGET (self->title),
                              (const char *[]){ "step-title", kind, NULL });
  gtk_label_set_text (self->outcome, outcome != NULL ? outcome : "");
  nf_difficulty_badge_show (self->badge, step);
  /* Focus goes to the list's own row widget, so that is what needs the name. */
  nf_accessible_set_name (gtk_widget_get_parent (GTK_WIDGET (self)), name);
}

void
nf_step_row_put_in (GtkListItem *list_item, NfStepItem *item)
{
  NfStepRow *row = g_object_new (NF_TYPE_STEP_ROW, NULL);

  gtk_list_item_set_child (list_item, GTK_WIDGET (row));
  show_item (row, item);
}

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (NF_TYPE_STEP_ROW, NULL));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  NfStepRow *row = NF_STEP_ROW (gtk_list_item_get_child (item));

  show_item (row, gtk_list_item_get_item (item));
  nf_observe (gtk_list_item_get_item (item), "loaded", show_item, row);
}

static void
unbind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item),
                                        gtk_list_item_get_child (item));
}

GtkListItemFactory *
nf_step_row_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_cb), NULL);
  return factory;
}

static void
nf_step_row_class_init (NfStepRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("step-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfStepRow, number);
  gtk_widget_class_bind_template_child (widget_class, NfStepRow, title);
  gtk_widget_class_bind_template_child (widget_class, NfStepRow, outcome);
  gtk_widget_class_bind_template_child (widget_class, NfStepRow, badge);
}

static void
nf_step_row_init (NfStepRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
