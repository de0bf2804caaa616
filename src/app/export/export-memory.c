#include "export-memory.h"

#include "settings.h"

static const char subjects_key[] = "export-subjects";
static const char formats_key[] = "export-formats";

/* Gives "" if nothing is stored under the name. */
static char *
look_up (const char *key, const char *name)
{
  g_autoptr (GVariant) table = g_settings_get_value (settings_get (), key);
  char *value = NULL;

  return g_variant_lookup (table, name, "s", &value) ? value : g_strdup ("");
}

static void
store (const char *key, const char *name, const char *value)
{
  g_autoptr (GVariant) table = g_settings_get_value (settings_get (), key);
  GVariantBuilder changed = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));
  GVariantIter entries;
  const char *old_name = NULL;
  const char *old_value = NULL;

  g_variant_iter_init (&entries, table);
  while (g_variant_iter_next (&entries, "{&s&s}", &old_name, &old_value))
    if (!g_str_equal (old_name, name))
      g_variant_builder_add (&changed, "{ss}", old_name, old_value);
  g_variant_builder_add (&changed, "{ss}", name, value);
  g_settings_set_value (settings_get (), key, g_variant_builder_end (&changed));
}

/* A page goes by the name of its first subject. */
static const char *
get_page_name (PleatPage *page)
{
  return PLEAT_PAGE_GET_CLASS (page)->subjects[0].file_name;
}

static char *
name_format_memory (PleatPage *page, ExportFormat usual)
{
  return g_strconcat (get_page_name (page), export_format_get_info (usual)->ending, NULL);
}

static gboolean
has_pictures (PleatPage *page, const ExportSubject *subject)
{
  return (!subject->applies || subject->applies (page)) &&
         !(subject->is_empty && subject->is_empty (page));
}

const ExportSubject *
export_suggest_subject (PleatPage *page)
{
  const PleatPageClass *class = PLEAT_PAGE_GET_CLASS (page);

  return &class->subjects[class->suggest_subject ? class->suggest_subject (page) : 0];
}

const ExportSubject *
export_recall_subject (PleatPage *page)
{
  g_autofree char *name = look_up (subjects_key, get_page_name (page));

  for (const ExportSubject *subject = PLEAT_PAGE_GET_CLASS (page)->subjects; subject->label;
       subject++)
    if (g_str_equal (subject->file_name, name) && has_pictures (page, subject))
      return subject;
  return export_suggest_subject (page);
}

ExportFormat
export_recall_format (PleatPage *page, ExportFormat usual)
{
  g_autofree char *name = name_format_memory (page, usual);
  g_autofree char *ending = look_up (formats_key, name);
  ExportFormat format = usual;

  export_format_from_path (ending, &format);
  return format;
}

void
export_remember (PleatPage *page, const ExportSubject *subject, ExportFormat format)
{
  g_autofree char *format_memory = name_format_memory (page, subject->format);

  store (formats_key, format_memory, export_format_get_info (format)->ending);
  if (subject != export_recall_subject (page))
    store (subjects_key, get_page_name (page),
           subject == export_suggest_subject (page) ? "" : subject->file_name);
}
