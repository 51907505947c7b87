#include "app/window/keys.h"

#include "app/widgets/digit-keys.h"
#include "app/widgets/widgets.h"
#include "app/window/modes.h"

/* A key of one window. */
typedef struct
{
  const NfKey *key;
  NfBoard *board;
  const NfModeParts *mode; /* NULL for a key of every mode */
} BoundKey;

/* These come after the focused widget's own keys, so an entry, list or slider keeps those, and
 * after the mode's. */
static const NfKey keys[] = {
  { "period|KP_Decimal|KP_Separator", NF_KEY_ANYWHERE, "enter(0)" },
  { "space|KP_Space", NF_KEY_ON_BOARD, "enter(0)" },
  { "Delete|KP_Delete", NF_KEY_ON_BOARD, "clear-cell" },
  { "BackSpace", NF_KEY_ON_BOARD, "backspace" },
  { "Left|KP_Left|<Control>Left", NF_KEY_ON_BOARD, "move-cursor((0, -1))" },
  { "Right|KP_Right|<Control>Right", NF_KEY_ON_BOARD, "move-cursor((0, 1))" },
  { "Up|KP_Up|<Control>Up", NF_KEY_ON_BOARD, "move-cursor((-1, 0))" },
  { "Down|KP_Down|<Control>Down", NF_KEY_ON_BOARD, "move-cursor((1, 0))" },
  { "Home|KP_Home", NF_KEY_ON_BOARD, "move-cursor((0, -9))" },
  { "End|KP_End", NF_KEY_ON_BOARD, "move-cursor((0, 9))" },
  { "l", NF_KEY_ANYWHERE, "next-link" },
  { "<Shift>l", NF_KEY_ANYWHERE, "previous-link" },
  { "h", NF_KEY_ANYWHERE, "hint" },
  { "f", NF_KEY_ANYWHERE, "flip(1)" },
  { "<Shift>f", NF_KEY_ANYWHERE, "flip(-1)" },
  { "m", NF_KEY_ANYWHERE, "pencil-marks" },
  { "<Shift>m", NF_KEY_ANYWHERE, "heat-map" },
  { "<Alt>c", NF_KEY_ANYWHERE, "mode::edit" },
  { "<Alt>p", NF_KEY_ANYWHERE, "mode::play" },
  { "<Alt>e", NF_KEY_ANYWHERE, "mode::explain" },
  { "<Alt>m", NF_KEY_ANYWHERE, "mode::compare" },
  { "Escape", NF_KEY_ANYWHERE, "escape" },
  { "Page_Up|KP_Page_Up", NF_KEY_ANYWHERE, "previous-puzzle" },
  { "Page_Down|KP_Page_Down", NF_KEY_ANYWHERE, "next-puzzle" },
  { "<Control>c", NF_KEY_ANYWHERE, "copy" },
  { "<Control><Shift>c", NF_KEY_ANYWHERE, "copy-marks" },
  { "<Control>v|<Shift>Insert", NF_KEY_ANYWHERE, "paste" },
  { "<Control>z", NF_KEY_ANYWHERE, "undo" },
  { "<Control><Shift>z|<Control>y", NF_KEY_ANYWHERE, "redo" },
  { 0 },
};

static const struct
{
  const char *action;
  const char *accelerators[3];
} accelerators[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.quit", { "<Control>q" } },
  { "app.shortcuts", { "<Control>question" } },
  { "win.apply-fix(0)", { "<Control>r" } },
  { "win.close", { "<Control>w" } },
  { "win.export::solution", { "<Control>e" } },
  { "win.fullscreen", { "F11" } },
  { "win.go-to-step", { "<Control>g" } },
  { "win.help", { "F1" } },
  { "win.new", { "<Control>n" } },
  { "win.new-puzzle", { "F2" } },
  { "win.open", { "<Control>o" } },
  { "win.print", { "<Control>p" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.show-page::steps", { "<Alt>1" } },
  { "win.show-page::search", { "<Alt>2" } },
  { "win.show-page::compare", { "<Alt>3" } },
  { "win.show-page::code", { "<Alt>4" } },
  { "win.side-panel", { "F9" } },
  { "win.ask-to-solve", { "<Control>Return", "<Control>KP_Enter" } },
  { "win.ask-to-watch", { "F5" } },
};

void
nf_keys_install_accelerators (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action,
                                           accelerators[i].accelerators);
}

static const NfModeParts *
get_mode_parts (NfBoard *board)
{
  return nf_mode_get_parts (nf_view_get_workspace (board)->mode);
}

static gboolean
is_in_scope (NfBoard *board, NfKeyScope scope)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (board));
  GtkWidget *focus = gtk_root_get_focus (window);
  const gboolean on_board = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (board));

  /* What a menu or an entry leaves unused is not meant for the board. */
  if (focus != NULL && gtk_widget_get_mapped (focus)
      && (GTK_IS_EDITABLE (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (window)))
    return FALSE;

  if (scope == NF_KEY_IN_FULL_SCREEN)
    return gtk_window_is_fullscreen (GTK_WINDOW (window));
  return on_board || scope == NF_KEY_ANYWHERE;
}

/* A key whose action is disabled is still used up: it must not move the focus instead. */
static gboolean
key_pressed_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const BoundKey *bound = data;
  const NfKey *key = bound->key;
  g_autofree char *action = g_strconcat ("win.", key->action, NULL);

  if ((bound->mode != NULL && bound->mode != get_mode_parts (bound->board))
      || !is_in_scope (bound->board, key->scope))
    return GDK_EVENT_PROPAGATE;
  /* A player's hand is still on the arrows, and must not answer Explain's question by a slip. */
  if (bound->mode == NULL || !nf_view_get_workspace (bound->board)->veiled)
    nf_widget_activate_detailed (widget, action);
  return GDK_EVENT_STOP;
}

/* A trigger names one script's digit, so digits have no row in the table of keys, and Alt with
 * another script's digit is sent to the accelerator that was meant. */
static gboolean
digit_pressed_cb (GtkEventController *controller, guint keyval, guint keycode,
                  GdkModifierType state, NfBoard *board)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (board));
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  const int digit = nf_key_event_get_digit (event, 0);
  /* Where digits are typed with Shift, as in France, they stay plain digits. */
  const int control_digit = digit >= 0 ? -1
                                       : MAX (nf_key_event_get_digit (event, GDK_CONTROL_MASK),
                                              nf_key_event_get_shifted_digit (event));
  const char *action = digit >= 0 ? "enter" : get_mode_parts (board)->control_digit_action;
  const int alt_digit = nf_key_event_get_digit (event, GDK_ALT_MASK);

  if (MAX (digit, control_digit) >= 0 && action != NULL && is_in_scope (board, NF_KEY_ANYWHERE))
    {
      g_action_group_activate_action (G_ACTION_GROUP (window), action,
                                      g_variant_new_int32 (MAX (digit, control_digit)));
      return GDK_EVENT_STOP;
    }
  if (alt_digit < 0)
    return GDK_EVENT_PROPAGATE;

  g_autofree char *accelerator = gtk_accelerator_name (GDK_KEY_0 + alt_digit, GDK_ALT_MASK);
  g_auto (GStrv) actions = gtk_application_get_actions_for_accel (
      gtk_window_get_application (GTK_WINDOW (window)), accelerator);

  return actions[0] != NULL && nf_widget_activate_detailed (window, actions[0]);
}

static void
add_shortcuts (GListStore *shortcuts, const NfKey *table, NfBoard *board, const NfModeParts *mode)
{
  for (const NfKey *key = table; key != NULL && key->trigger != NULL; key++)
    {
      const BoundKey bound = { key, board, mode };
      g_autoptr (GtkShortcut) shortcut = gtk_shortcut_new (
          gtk_shortcut_trigger_parse_string (key->trigger),
          gtk_callback_action_new (key_pressed_cb, g_memdup2 (&bound, sizeof bound), g_free));

      g_list_store_append (shortcuts, shortcut);
    }
}

void
nf_keys_install (NfBoard *board, GtkWidget *outer, GtkWidget *inner)
{
  GtkWidget *const widgets[] = { inner, outer };
  g_autoptr (GListStore) of_modes = g_list_store_new (GTK_TYPE_SHORTCUT);
  g_autoptr (GListStore) shared = g_list_store_new (GTK_TYPE_SHORTCUT);

  for (NfMode mode = 0; mode < NF_MODES; mode++)
    add_shortcuts (of_modes, nf_mode_get_parts (mode)->keys, board, nf_mode_get_parts (mode));
  add_shortcuts (shared, keys, board, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (widgets); i++)
    {
      GtkEventController *digits = gtk_event_controller_key_new ();

      /* One controller would take turns between the rows that share a key. The last added is asked
       * first. */
      gtk_widget_add_controller (widgets[i],
                                 gtk_shortcut_controller_new_for_model (G_LIST_MODEL (shared)));
      gtk_widget_add_controller (widgets[i],
                                 gtk_shortcut_controller_new_for_model (G_LIST_MODEL (of_modes)));
      /* With Shift, a digit of the keypad would otherwise be taken for its arrow. */
      g_signal_connect (digits, "key-pressed", G_CALLBACK (digit_pressed_cb), board);
      gtk_widget_add_controller (widgets[i], digits);
    }
}
