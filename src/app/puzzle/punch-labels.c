#include "punch-labels.h"

#include "sheet/move-labels.h"

#include <glib/gi18n.h>

/* Takes the sentence over. */
static void
add_sentence (GString *text, const char *separator, char *sentence)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", sentence);
  g_free (sentence);
}

char *
label_for_target (PleatTarget target)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < target.rows; row++) {
    g_autoptr (GString) columns = g_string_new (NULL);

    for (int column = 0; column < target.columns; column++)
      if (target.holes & PLEAT_TARGET_HOLE (row, column))
        add_sentence (columns, ", ", g_strdup_printf ("%d", column + 1));
    if (columns->len > 0)
      add_sentence (text, " ", g_strdup_printf (_ ("Holes in row %d: %s."), row + 1, columns->str));
  }
  return g_string_free (text, FALSE);
}

char *
label_for_faults (PleatFaults faults)
{
  GString *text = g_string_new (NULL);

  if (faults.missing > 0)
    add_sentence (
        text, " ",
        g_strdup_printf (ngettext ("%zu hole is missing (dashed ring).",
                                   "%zu holes are missing (dashed rings).", faults.missing),
                         faults.missing));
  if (faults.extra > 0)
    add_sentence (text, " ",
                  g_strdup_printf (ngettext ("%zu hole is extra (crossed out).",
                                             "%zu holes are extra (crossed out).", faults.extra),
                                   faults.extra));
  return g_string_free (text, FALSE);
}

char *
label_for_hint (const Findings *findings, size_t folds)
{
  const size_t wrong = folds - findings->folds_kept;
  const size_t total = pleat_plan_count_steps (findings->answer) - 1;
  g_autofree char *step =
      label_for_step (pleat_plan_get_step (findings->answer, findings->folds_kept));

  if (wrong > 0)
    return g_strdup_printf (ngettext ("It cannot be done from here. Undo %zu fold.",
                                      "It cannot be done from here. Undo %zu folds.", wrong),
                            wrong);
  if (total == folds)
    return g_strdup (_ ("The rings all lie together. Punch there."));
  /* Translators: the first is a step, such as "Right over 2". */
  return g_strdup_printf (ngettext ("%s. You can finish with %zu fold in all.",
                                    "%s. You can finish with %zu folds in all.", total),
                          step, total);
}

char *
label_for_findings (const Findings *findings, PleatTarget target)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; findings->answer && i < pleat_plan_count_steps (findings->answer); i++)
    add_sentence (text, "\n", label_for_step (pleat_plan_get_step (findings->answer, i)));
  if (findings->repairs & ~target.holes)
    add_sentence (text, " ", g_strdup (_ ("Adding any one hole marked + makes it possible.")));
  if (findings->repairs & target.holes)
    add_sentence (text, " ", g_strdup (_ ("Removing any one hole marked − makes it possible.")));
  if (text->len == 0)
    g_string_assign (text, _ ("No single hole, added or removed, makes it possible."));
  return g_string_free (text, FALSE);
}
