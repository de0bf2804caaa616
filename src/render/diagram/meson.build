diagram_sources = files(
  'diagrams.c',
)
