opened_sources = files(
  'pattern-album.c',
  'pattern-svg.c',
)
