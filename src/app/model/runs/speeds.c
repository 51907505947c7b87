#include "app/model/runs/speeds.h"

#include "words/numbers.h"

#include <glib/gi18n.h>

/* Where the keys take Auto to stand. */
enum
{
  AUTO_NOTCH = 2
};

static const guint offered[] = { NF_SPEED_AUTO, 1, 5, 30, 1000, 1000000 };
static const guint notches[] = { 1, 2, 5, 10, 30, 100, 1000, 10000, 100000, 1000000, 10000000 };

/* Written out, these would not fit a narrow window. */
static const struct
{
  guint speed;
  const char *label;
} short_labels[] = {
  { NF_SPEED_AUTO, N_ ("Auto") },
  /* Translators: this and the next four are steps per second, on a small button. */
  { 1000, N_ ("1k/s") },
  { 10000, N_ ("10k/s") },
  { 100000, N_ ("100k/s") },
  { 1000000, N_ ("1M/s") },
  { 10000000, N_ ("10M/s") },
};

static void
add_item (GMenu *menu, guint speed)
{
  g_autofree char *count = nf_format_count (speed);
  g_autofree char *label =
      g_strdup_printf (ngettext ("%s step a second", "%s steps a second", speed), count);
  g_autofree char *action = g_strdup_printf ("win.speed(uint32 %u)", speed);

  g_menu_append (menu, speed == NF_SPEED_AUTO ? _ ("Auto") : label, action);
}

GMenuModel *
nf_speed_menu_new (guint current)
{
  GMenu *menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (offered); i++)
    {
      add_item (menu, offered[i]);
      if (current > offered[i] && (i + 1 == G_N_ELEMENTS (offered) || current < offered[i + 1]))
        add_item (menu, current);
    }
  return G_MENU_MODEL (menu);
}

char *
nf_speed_label (guint speed)
{
  g_autofree char *count = nf_format_count (speed);

  for (gsize i = 0; i < G_N_ELEMENTS (short_labels); i++)
    if (short_labels[i].speed == speed)
      return g_strdup (_ (short_labels[i].label));
  /* Translators: steps per second, on a small button. */
  return g_strdup_printf (_ ("%s/s"), count);
}

guint
nf_speed_next (guint speed, gboolean faster)
{
  const guint from = speed == NF_SPEED_AUTO ? AUTO_NOTCH : speed;
  const gsize last = G_N_ELEMENTS (notches) - 1;

  for (gsize i = 0; i <= last; i++)
    {
      const guint notch = notches[faster ? i : last - i];

      if (faster ? notch > from : notch < from)
        return notch;
    }
  return from;
}
