formats_needs = [base_dep, gio_dep, dependency('gdk-pixbuf-2.0', version: '>= 2.42')]

formats_dep = declare_dependency(
  link_with: static_library('formats',
    'card-drawing.c',
    'chart/chart-lines.c',
    'chart/chart-text.c',
    'chart/picture.c',
    'chart/picture-blocks.c',
    'chart/picture-chart.c',
    'chart/picture-ending.c',
    'chart/picture-file.c',
    'chart/picture-ruling.c',
    'file-kind.c',
    'fold/mesh.c',
    'fold/sheet-fold.c',
    'fold/strip-fold.c',
    'remarks.c',
    dependencies: formats_needs,
  ),
  include_directories: '.',
  dependencies: formats_needs,
)
