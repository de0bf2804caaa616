formats_needs = [base_dep, gio_dep]

formats_dep = declare_dependency(
  link_with: static_library('formats',
    'chart/chart-lines.c',
    'chart/chart-text.c',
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
