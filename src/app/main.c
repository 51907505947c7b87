#include "app/application.h"
#include "core/language.h"

int
main (int argc, char **argv)
{
  nf_language_init ();
  /* GTK would undo that. */
  gtk_disable_setlocale ();

  g_autoptr (NfApplication) application = nf_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
