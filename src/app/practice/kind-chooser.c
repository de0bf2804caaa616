#include "kind-chooser.h"

struct _PleatKindChooser {
  AdwBin parent_instance;
  GtkDropDown *style, *level;
  GtkStringList *styles, *levels;
  QuizKind known; /* as last chosen or set; setting the lists to it emits no signal */
};

G_DEFINE_FINAL_TYPE (PleatKindChooser, pleat_kind_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_chosen (PleatKindChooser *self, GParamSpec *property, GtkDropDown *list)
{
  const QuizKind before = self->known;
  const guint selected = gtk_drop_down_get_selected (list);

  if (list == self->style)
    self->known.style = selected;
  else
    self->known.level = (int) selected;
  gtk_widget_set_visible (GTK_WIDGET (self->level), self->known.style != PLEAT_STYLE_EXAM);
  if (self->known.style != before.style || self->known.level != before.level)
    g_signal_emit (self, chosen_signal, 0);
}

static void
pleat_kind_chooser_class_init (PleatKindChooserClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  chosen_signal = g_signal_new ("chosen", PLEAT_TYPE_KIND_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/kind-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatKindChooser, style);
  gtk_widget_class_bind_template_child (widget_class, PleatKindChooser, level);
  gtk_widget_class_bind_template_child (widget_class, PleatKindChooser, styles);
  gtk_widget_class_bind_template_child (widget_class, PleatKindChooser, levels);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
pleat_kind_chooser_init (PleatKindChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int style = 0; style < STYLE_COUNT; style++)
    gtk_string_list_append (self->styles, label_for_style (style));
  for (int level = 0; level <= PLEAT_QUIZ_LEVELS; level++)
    gtk_string_list_take (self->levels, label_for_level (level));
}

QuizKind
pleat_kind_chooser_get (PleatKindChooser *self)
{
  return self->known;
}

void
pleat_kind_chooser_set (PleatKindChooser *self, QuizKind kind)
{
  self->known = kind;
  gtk_drop_down_set_selected (self->style, kind.style);
  gtk_drop_down_set_selected (self->level, kind.level);
}
