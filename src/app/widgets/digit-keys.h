/* Which digit a key stands for, whatever the keyboard's layout. */
#pragma once

#include <gtk/gtk.h>

/* 0 to 9 for a digit of any script, on the digit row or the keypad, that is pressed with exactly
 * these @modifiers; otherwise -1. A Shift that the layout needs for the digit does not count. */
int nf_key_event_get_digit (GdkEvent *event, GdkModifierType modifiers);
/* The digit from 1 to 9 that is on a key pressed with Shift alone, whatever that types; or -1. */
int nf_key_event_get_shifted_digit (GdkEvent *event);
