opened_sources = files(
  'blade-path.c',
  'cutter-album.c',
  'paper-shape.c',
  'pattern-album.c',
  'pattern-svg.c',
  'result-album.c',
  'template-album.c',
  'template-paint.c',
  'template.c',
  'true-size.c',
)
