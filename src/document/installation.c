#include "installation.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

/* A program that is not installed lies two folders below its build folder, as src/app/pleat does.
 * Meson leaves a folder meson-info in every build folder. */
static char *
find_folder (const char *when_built, const char *when_installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *build = g_canonicalize_filename ("../../..", program ? program : "/");
  g_autofree char *sign_of_a_build = g_build_filename (build, "meson-info", NULL);

  if (g_file_test (sign_of_a_build, G_FILE_TEST_IS_DIR))
    return g_build_filename (build, when_built, NULL);
  return g_strdup (when_installed);
}

void
installation_set_up_language (void)
{
  g_autofree char *folder = find_folder ("po", LOCALE_DIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
installation_find_schemas (void)
{
  return find_folder ("resources", SCHEMA_DIR);
}

char *
installation_find_manual (void)
{
  g_autofree char *folder = find_folder ("docs", MANUAL_DIR);

  return g_build_filename (folder, "manual.html", NULL);
}

char *
installation_find_state (void)
{
  return g_build_filename (g_get_user_state_dir (), "pleat", NULL);
}
