#include "sheet-tools.h"

#include "punch-chooser.h"

struct _PleatSheetTools {
  AdwBin parent_instance;
  GtkToggleButton *over, *under, *corner, *crease, *punch, *scissors, *inside, *outside;
  AdwBin *punches_holder;
  PleatPunchChooser *punches; /* made when Punch is first chosen */
  GtkCheckButton *halves, *any_line, *all_layers;
  GtkSpinButton *layer;
  GtkWidget *reverse_row, *grid_row, *layer_row;
  gboolean is_plain, keeps_to_grid;
};

G_DEFINE_FINAL_TYPE (PleatSheetTools, pleat_sheet_tools, ADW_TYPE_BIN)

static guint changed_signal;

gboolean
pleat_sheet_tools_offer_any_line (PleatSheetTools *self)
{
  return self->is_plain || gtk_check_button_get_active (self->any_line);
}

static PleatVerb
get_verb (const PleatSheetTools *self)
{
  GtkToggleButton *const buttons[] = {
    [PLEAT_VERB_OVER] = self->over,     [PLEAT_VERB_UNDER] = self->under,
    [PLEAT_VERB_INSIDE] = self->inside, [PLEAT_VERB_OUTSIDE] = self->outside,
    [PLEAT_VERB_CREASE] = self->crease,
  };

  for (PleatVerb verb = 0; verb < G_N_ELEMENTS (buttons); verb++)
    if (gtk_toggle_button_get_active (buttons[verb]))
      return verb;
  return PLEAT_VERB_OVER;
}

static Cutter
get_cutter (const PleatSheetTools *self)
{
  if (gtk_toggle_button_get_active (self->punch) && self->punches &&
      pleat_punch_chooser_is_shaped (self->punches))
    return CUTTER_PUNCH;
  return gtk_toggle_button_get_active (self->scissors) ? CUTTER_SCISSORS : CUTTER_NONE;
}

SheetTool
pleat_sheet_tools_get (PleatSheetTools *self)
{
  const PleatVerb verb = get_verb (self);
  const gboolean punches = gtk_toggle_button_get_active (self->punch);
  const gboolean has_halves = self->is_plain || gtk_check_button_get_active (self->halves);
  const gboolean takes_all =
      gtk_check_button_get_active (self->all_layers) && !pleat_verb_reverses (verb);
  const Aim fold_aim = gtk_toggle_button_get_active (self->corner) ? AIM_CORNER : AIM_EDGE;

  return (SheetTool){
    .cutter = get_cutter (self),
    .punch = self->punches ? pleat_punch_chooser_get (self->punches) : (Punch){ 0 },
    .is_free =
        pleat_sheet_tools_offer_any_line (self) && !punches && get_cutter (self) == CUTTER_NONE,
    .grid = { .aim = punches ? AIM_PUNCH : fold_aim,
              .direction = verb == PLEAT_VERB_UNDER ? PLEAT_UNDER : PLEAT_OVER,
              .grain = has_halves ? PLEAT_HALF_UNIT : PLEAT_UNIT,
              .keeps_to_corners = self->keeps_to_grid && !has_halves },
    .verb = verb,
    .reach = takes_all ? PLEAT_ALL_LAYERS : PLEAT_ONE_FLAP,
    .layer = takes_all ? 0 : (guint) gtk_spin_button_get_value_as_int (self->layer) - 1,
  };
}

static void
on_changed (PleatSheetTools *self)
{
  if (!self->punches && gtk_toggle_button_get_active (self->punch)) {
    self->punches = g_object_new (PLEAT_TYPE_PUNCH_CHOOSER, NULL);
    pleat_punch_chooser_set_plain (self->punches, self->is_plain);
    g_signal_connect_swapped (self->punches, "changed", G_CALLBACK (on_changed), self);
    adw_bin_set_child (self->punches_holder, GTK_WIDGET (self->punches));
  }

  const SheetTool tool = pleat_sheet_tools_get (self);

  gtk_widget_set_visible (GTK_WIDGET (self->punches_holder),
                          gtk_toggle_button_get_active (self->punch) && !self->keeps_to_grid);
  gtk_widget_set_visible (self->layer_row, tool.is_free);
  gtk_widget_set_sensitive (GTK_WIDGET (self->all_layers), !pleat_verb_reverses (tool.verb));
  gtk_widget_set_sensitive (GTK_WIDGET (self->layer), tool.reach == PLEAT_ONE_FLAP);
  g_signal_emit (self, changed_signal, 0);
}

/* If the chosen tool is hidden in the new mode, Over is chosen instead. */
static void
on_mode_changed (PleatSheetTools *self)
{
  const gboolean is_free = pleat_sheet_tools_offer_any_line (self);

  gtk_widget_set_visible (GTK_WIDGET (self->corner), !is_free);
  gtk_widget_set_visible (GTK_WIDGET (self->crease), is_free);
  gtk_widget_set_visible (self->reverse_row, is_free);
  gtk_widget_set_visible (self->grid_row, !self->is_plain);
  if (is_free ? gtk_toggle_button_get_active (self->corner) : get_verb (self) > PLEAT_VERB_UNDER)
    gtk_toggle_button_set_active (self->over, TRUE);
  on_changed (self);
}

void
pleat_sheet_tools_set_plain (PleatSheetTools *self, gboolean is_plain)
{
  if (self->is_plain == is_plain)
    return;
  self->is_plain = is_plain;
  if (self->punches)
    pleat_punch_chooser_set_plain (self->punches, is_plain);
  on_mode_changed (self);
}

/* A toggle would take the focus, and with it the arrows that move the cursor on the paper. */
static gboolean
choose_without_focus (GtkToggleButton *button)
{
  gtk_toggle_button_set_active (button, TRUE);
  return GDK_EVENT_STOP;
}

void
pleat_sheet_tools_take_for_step (PleatSheetTools *self, PleatStep step)
{
  GtkToggleButton *folder = side_is_corner (step.fold.side) ? self->corner : self->over;

  gtk_toggle_button_set_active (step.kind == PLEAT_STEP_PUNCH ? self->punch : folder, TRUE);
}

void
pleat_sheet_tools_keep_to_grid (PleatSheetTools *self, PleatFoldLines lines)
{
  GtkToggleButton *const buttons[] = { self->over, self->under, self->corner, self->punch };

  for (gsize i = 0; !self->keeps_to_grid && i < G_N_ELEMENTS (buttons); i++)
    g_signal_connect (buttons[i], "mnemonic-activate", G_CALLBACK (choose_without_focus), NULL);
  self->keeps_to_grid = TRUE;
  gtk_widget_hide (GTK_WIDGET (self->scissors));
  gtk_widget_hide (self->grid_row);
  gtk_check_button_set_active (self->halves, lines == PLEAT_LINES_ALL);
  gtk_toggle_button_set_active (self->over, TRUE);
}

void
pleat_sheet_tools_hold_scissors (PleatSheetTools *self, gboolean holds)
{
  if (holds != gtk_toggle_button_get_active (self->scissors))
    gtk_toggle_button_set_active (holds ? self->scissors : self->over, TRUE);
}

void
pleat_sheet_tools_set_layer (PleatSheetTools *self, guint layer)
{
  gtk_spin_button_set_value (self->layer, layer + 1.0);
}

static void
pleat_sheet_tools_class_init (PleatSheetToolsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  changed_signal = g_signal_new ("changed", PLEAT_TYPE_SHEET_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/pleat/ui/sheet-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, over);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, under);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, corner);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, crease);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, punch);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, punches_holder);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, scissors);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, inside);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, outside);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, halves);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, any_line);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, all_layers);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, layer);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, reverse_row);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, grid_row);
  gtk_widget_class_bind_template_child (widget_class, PleatSheetTools, layer_row);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_changed);
}

static void
pleat_sheet_tools_init (PleatSheetTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->layer, 1, PLEAT_MAX_FACETS);
}
