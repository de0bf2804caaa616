test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
})

support_dep = declare_dependency(
  link_with: static_library('support',
    'support/fixtures.c',
    'support/reprint.c',
    'support/sheet-model.c',
    'support/strip-families.c',
    'support/strip-oracles.c',
    dependencies: base_dep,
  ),
  include_directories: 'support',
  dependencies: base_dep,
)

unit_tests = {
  'core/card': [],
  'core/reader': [],
  'core/sheet': [],
  'core/strip': [],
}

foreach name, dependencies : unit_tests
  folder = name.split('/')[0]
  subject = name.split('/')[1]
  test(subject,
    executable('test-@0@-@1@'.format(folder, subject), '@0@/test-@1@.c'.format(folder, subject),
      dependencies: [support_dep, dependencies]),
    suite: folder, env: test_env, protocol: 'tap', timeout: 300,
  )
endforeach
