#include "settings.h"

#include "card-options.h"
#include "config.h"
#include "installation.h"

/* From the program's own folder, so that it runs from any prefix and from the build folder. */
static GSettings *
open_settings (void)
{
  g_autofree char *folder = installation_find_schemas ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, &error);

  if (!source)
    g_error ("%s", error->message);

  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, APP_ID, FALSE);

  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
settings_get (void)
{
  static GSettings *settings;

  if (!settings)
    settings = open_settings ();
  return settings;
}

PageSetup
settings_get_page_setup (void)
{
  GSettings *settings = settings_get ();
  g_autofree char *name = g_settings_get_string (settings, "paper");
  int paper = (int) page_setup_default ().paper;

  parse_choice (name, paper_names, &paper, NULL);
  return (PageSetup){ .paper = paper,
                      .scale = g_settings_get_double (settings, "scale") / 100,
                      .copies = 1,
                      .outlines = g_settings_get_boolean (settings, "outlines"),
                      .sheet_side = g_settings_get_double (settings, "sheet-side"),
                      .pattern_only = g_settings_get_boolean (settings, "pattern-only"),
                      .pilot_holes = g_settings_get_boolean (settings, "pilot-holes"),
                      .offset = { g_settings_get_double (settings, "offset-x"),
                                  g_settings_get_double (settings, "offset-y") },
                      .is_perforated = g_settings_get_boolean (settings, "perforated") };
}

void
settings_remember (const char *key, gpointer object, const char *property)
{
  g_settings_bind (settings_get (), key, object, property,
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET);
}
