test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PLEAT_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
})

support_dep = declare_dependency(
  link_with: static_library('support',
    'support/commands.c',
    'support/fixtures.c',
    'support/pictures.c',
    'support/reprint.c',
    'support/sheet-model.c',
    'support/strip-families.c',
    'support/strip-oracles.c',
    dependencies: [render_dep, gio_dep],
  ),
  include_directories: 'support',
  dependencies: [render_dep, gio_dep],
)

unit_tests = {
  'core/card': [],
  'core/motif': [],
  'core/reader': [],
  'core/sheet': [],
  'core/strip': [],
  'render/cut-paint': [],
  'render/export': [document_dep],
  'render/media': [],
  'render/motion': [],
  'render/sheet-paint': [],
  'render/panel-paint': [],
  'render/snap': [],
  'render/strip-paint': [],
  'document/pile': [document_dep],
  'cli/commands': [],
}

foreach name, dependencies : unit_tests
  folder = name.split('/')[0]
  subject = name.split('/')[1]
  test(subject,
    executable('test-@0@-@1@'.format(folder, subject), '@0@/test-@1@.c'.format(folder, subject),
      dependencies: [support_dep, dependencies]),
    suite: folder, env: test_env, protocol: 'tap', timeout: 300, depends: pleat_cli,
  )
endforeach

# The system's Python, which is the one that has PyGObject.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

e2e_runner = files('e2e/runner.py')

foreach name : ['pages', 'folding']
  test(name, python,
    args: [e2e_runner, 'test_' + name],
    suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
  )
endforeach

subdir('app')
subdir('free')
subdir('punch')
subdir('bench')
subdir('cards')
subdir('diagram')
subdir('document')
subdir('fuzz')
subdir('opened')
subdir('paper')
subdir('printing')
