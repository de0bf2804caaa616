#include "recent.h"

#include "settings.h"

#include <glib/gi18n.h>

#define KEY "recent-files"

enum {
  MOST_RECENT = 10,
  MOST_LETTERS = 28,
};

static void
update (GFile *file, gboolean puts_first)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old = g_settings_get_strv (settings_get (), KEY);
  const char *uris[MOST_RECENT + 1] = { puts_first ? uri : NULL };
  guint count = puts_first ? 1 : 0;

  for (char **each = old; *each && count < MOST_RECENT; each++)
    if (!g_str_equal (*each, uri))
      uris[count++] = *each;
  g_settings_set_strv (settings_get (), KEY, uris);
}

void
recent_add (GFile *file)
{
  update (file, TRUE);
}

void
recent_remove (GFile *file)
{
  update (file, FALSE);
}

void
recent_clear (void)
{
  g_settings_reset (settings_get (), KEY);
}

/* A menu is as wide as its widest label, on any of its pages. Names tend to differ at their ends,
 * so a long one loses its middle. */
static char *
name_of (GFile *file)
{
  g_autofree char *name = file ? g_file_get_basename (file) : NULL;
  g_autofree char *whole = g_filename_display_name (name ? name : "");
  const glong length = g_utf8_strlen (whole, -1);

  if (length <= MOST_LETTERS)
    return g_steal_pointer (&whole);

  g_autofree char *start = g_utf8_substring (whole, 0, MOST_LETTERS / 2 - 1);

  return g_strconcat (start, "…", g_utf8_offset_to_pointer (whole, length - MOST_LETTERS / 2),
                      NULL);
}

static gboolean
shares_its_name (const char *uri, char **uris)
{
  const char *name = strrchr (uri, '/');

  for (; name && *uris; uris++)
    if (*uris != uri && g_str_has_suffix (*uris, name))
      return TRUE;
  return FALSE;
}

static char *
label_for (const char *uri, char **uris)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = name_of (file);
  g_autofree char *folder_name = name_of (folder);
  GString *label = g_string_new (name);

  if (shares_its_name (uri, uris))
    g_string_append_printf (label, " (%s)", folder_name);
  g_string_replace (label, "_", "__", 0); /* a single one would mark a mnemonic */
  return g_string_free (label, FALSE);
}

void
recent_fill_menu (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings_get (), KEY);

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri; uri++) {
    g_autofree char *label = label_for (*uri, uris);
    g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

    g_menu_item_set_action_and_target (item, "app.open-recent", "s", *uri);
    g_menu_append_item (menu, item);
  }
  /* An item whose action does not exist is shown greyed out. */
  if (*uris)
    g_menu_append (menu, _ ("_Clear the List"), "app.clear-recent");
  else
    g_menu_append (menu, _ ("No Recent Documents"), "app.none");
}
