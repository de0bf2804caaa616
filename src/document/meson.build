document_needs = [base_dep, gio_dep]

document_dep = declare_dependency(
  link_with: static_library('document',
    'document.c',
    'input.c',
    'installation.c',
    'item.c',
    'messages.c',
    'pile.c',
    'words.c',
    dependencies: document_needs,
  ),
  include_directories: '.',
  dependencies: document_needs,
)
