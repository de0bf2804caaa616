document_needs = [base_dep, gio_dep]

document_dep = declare_dependency(
  link_with: static_library('document',
    'autosave.c',
    'contents.c',
    'document.c',
    'format/outline.c',
    'format/read.c',
    'format/write.c',
    'card-options.c',
    'card-text.c',
    'files.c',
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
