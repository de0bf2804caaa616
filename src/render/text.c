#include "text.h"

#include "pen.h"

#include <pango/pangocairo.h>

/* Text is set at one size and scaled, so that it breaks alike on screen and on paper. */
static const double set_size = 64;
static const double shrink_step = 0.9;
static const double badge_text_size = 13;
static const Size badge_padding = { 20, 8 };

static PangoContext *
get_context (void)
{
  static GPrivate of_this_thread = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&of_this_thread);

  if (!context) {
    cairo_font_options_t *options = cairo_font_options_create ();

    context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
    cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options (context, options);
    pango_context_set_round_glyph_positions (context, FALSE);
    cairo_font_options_destroy (options);
    g_private_set (&of_this_thread, context);
  }
  return context;
}

static Box
measure (PangoLayout *layout, double size)
{
  const double scale = size / set_size / PANGO_SCALE;
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);
  return camera_box_to_view (
      (Camera){ .scale = scale },
      (Box){ extents.x, extents.y, extents.x + extents.width, extents.y + extents.height });
}

static PangoFontDescription *
describe_font (const TextStyle *style)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (
      font, style->monospace ? "monospace" : "Adwaita Sans,Cantarell,sans-serif");
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, set_size * PANGO_SCALE);
  return font;
}

/* Lowers the style's size where the text would not fit. */
static PangoLayout *
set_text (const char *text, TextStyle *style)
{
  static const PangoAlignment alignments[] = { [ALIGN_CENTRE] = PANGO_ALIGN_CENTER,
                                               [ALIGN_LEFT] = PANGO_ALIGN_LEFT,
                                               [ALIGN_RIGHT] = PANGO_ALIGN_RIGHT };
  PangoLayout *layout = pango_layout_new (get_context ());
  g_autoptr (PangoFontDescription) font = describe_font (style);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, alignments[style->alignment]);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  while (style->width > 0) {
    pango_layout_set_width (layout, (int) (style->width / style->size * set_size * PANGO_SCALE));
    if (style->height == 0 || box_height (measure (layout, style->size)) <= style->height)
      break;
    style->size *= shrink_step;
  }
  return layout;
}

static void
show (cairo_t *cr, PangoLayout *layout, Point anchor, const TextStyle *style)
{
  const Box box = measure (layout, style->size);
  const double held_at[] = {
    [ALIGN_CENTRE] = box_centre (box).x, [ALIGN_LEFT] = box.left, [ALIGN_RIGHT] = box.right
  };

  cairo_save (cr);
  cairo_translate (cr, anchor.x - held_at[style->alignment],
                   anchor.y - (style->hangs ? box.top : box_centre (box).y));
  cairo_scale (cr, style->size / set_size, style->size / set_size);
  cairo_new_path (cr);
  pen_set_colour (cr, style->colour);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

void
text_draw (cairo_t *cr, const char *text, Point anchor, TextStyle style)
{
  g_autoptr (PangoLayout) layout = set_text (text, &style);

  show (cr, layout, anchor, &style);
}

void
text_draw_badge (const Stage *stage, const char *text, Point centre, Colour colour)
{
  TextStyle style = { .size = badge_text_size, .colour = stage->palette->on_accent, .bold = TRUE };
  g_autoptr (PangoLayout) layout = set_text (text, &style);
  const Box extents = measure (layout, style.size);
  const Size size = { box_width (extents) + badge_padding.width,
                      box_height (extents) + badge_padding.height };
  const Box room = box_grown (stage->view, -badge_padding.height);

  centre.x = round (MAX (MIN (centre.x, room.right - size.width / 2), room.left + size.width / 2));
  centre.y =
      round (MAX (MIN (centre.y, room.bottom - size.height / 2), room.top + size.height / 2));
  pen_trace_rounded_box (stage->cr, box_around (centre, size), size.height / 2);
  pen_fill (stage->cr, colour);
  show (stage->cr, layout, centre, &style);
}

void
text_draw_letters (cairo_t *cr, const Letter *letters, gsize count, TextStyle style)
{
  const double half_capital = 0.36 * style.size;
  g_autoptr (PangoFontDescription) description = describe_font (&style);
  g_autoptr (PangoFont) font = pango_context_load_font (get_context (), description);
  g_autofree cairo_glyph_t *glyphs = g_new (cairo_glyph_t, count);

  if (!font || count == 0)
    return;

  hb_font_t *shapes = pango_font_get_hb_font (font);

  for (gsize i = 0; i < count; i++) {
    hb_codepoint_t glyph = 0;

    hb_font_get_nominal_glyph (shapes, letters[i].character, &glyph);

    const double advance =
        hb_font_get_glyph_h_advance (shapes, glyph) * style.size / set_size / PANGO_SCALE;

    glyphs[i] = (cairo_glyph_t){ .index = glyph,
                                 .x = letters[i].centre.x - advance / 2,
                                 .y = letters[i].centre.y + half_capital };
  }
  cairo_save (cr);
  cairo_set_scaled_font (cr, pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
  cairo_set_font_size (cr, style.size);
  pen_set_colour (cr, style.colour);
  cairo_show_glyphs (cr, glyphs, (int) count);
  cairo_restore (cr);
}
