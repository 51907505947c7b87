#include "app/widgets/digit-keys.h"

int
nf_key_event_get_digit (GdkEvent *event, GdkModifierType modifiers)
{
  const guint keyval = gdk_key_event_get_keyval (event);
  const int value = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (value >= 0)
    return gdk_key_event_matches (event, keyval, modifiers) != GDK_KEY_MATCH_NONE ? value : -1;

  /* A layout without digits borrows those of the user's other layouts, as shortcuts do. */
  for (int digit = 0; digit <= 9; digit++)
    if (gdk_key_event_matches (event, GDK_KEY_0 + digit, modifiers) != GDK_KEY_MATCH_NONE)
      return digit;
  return -1;
}

int
nf_key_event_get_shifted_digit (GdkEvent *event)
{
  const GdkModifierType held = gdk_event_get_modifier_state (event);
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  if ((held & gtk_accelerator_get_default_mod_mask ()) != GDK_SHIFT_MASK)
    return -1;
  gdk_display_map_keycode (gdk_event_get_display (event), gdk_key_event_get_keycode (event), &keys,
                           &keyvals, &count);
  for (int i = 0; i < count; i++)
    {
      const int value = g_unichar_digit_value (gdk_keyval_to_unicode (keyvals[i]));

      if (value > 0 && keys[i].level <= 1)
        return value;
    }
  return -1;
}
