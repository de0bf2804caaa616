#include "application.h"
#include "installation.h"

#include <signal.h>

int
main (int argc, char **argv)
{
  installation_set_up_language ();
  /* A size limit is then a failed write that can be reported, and not the end of the program. */
  signal (SIGXFSZ, SIG_IGN);

  g_autoptr (PleatApplication) application = pleat_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
