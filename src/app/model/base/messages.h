/* What any part of a window has to tell the user: toasts, which pass, and the notice, which stays.
 * All text is plain.
 *
 * Properties:
 *   notice  its text, or NULL
 *
 * Signals:
 *   toast            (NfToast) takes the place of any toast on show
 *   toast-dismissed  the toast on show is out of date */
#pragma once

#include <glib-object.h>

#define NF_TYPE_MESSAGES (nf_messages_get_type ())
G_DECLARE_FINAL_TYPE (NfMessages, nf_messages, NF, MESSAGES, GObject)

struct _NfMessages
{
  GObject parent_instance;
  char *notice; /* (nullable) */
};

typedef struct
{
  const char *text;
  const char *button_label; /* (nullable) */
  const char *action;       /* of the button */
} NfToast;

void nf_messages_show_toast (NfMessages *self, const char *text);
void nf_messages_show_toast_with_button (NfMessages *self, const char *text, const char *label,
                                         const char *action);
void nf_messages_dismiss_toast (NfMessages *self);

/* Stays above the board until it is dismissed or another puzzle is opened. @text may be NULL. */
void nf_messages_set_notice (NfMessages *self, const char *text);
