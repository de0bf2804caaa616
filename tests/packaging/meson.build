if not get_option('app')
  python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
endif

harness = files('harness.py')

# It builds and installs a copy of its own, so it is the same in every kind of build folder.
test('library', python,
  args: [harness, 'test_library'],
  env: {'LC_ALL': 'C.UTF-8', 'PYTHONDONTWRITEBYTECODE': '1'},
  suite: 'packaging', protocol: 'tap', timeout: 300,
)

test('released', python,
  args: [harness, 'test_released'],
  env: {'LC_ALL': 'C.UTF-8', 'PYTHONDONTWRITEBYTECODE': '1', 'PLEAT_LIBRARY': libpleat.full_path()},
  suite: 'packaging', protocol: 'tap', timeout: 300, depends: libpleat,
)

if not get_option('app')
  subdir_done()
endif

packaging_env = test_env
packaging_env.set('PLEAT_APP_ID', app_id)
packaging_env.set('PYTHONPATH', meson.current_source_dir())

foreach name : ['catalogues', 'desktop-files', 'includes', 'manual']
  test(name, python,
    args: [harness, 'test_' + name.underscorify()],
    suite: 'packaging', env: packaging_env, protocol: 'tap', timeout: 300,
    depends: [pleat_cli, catalogues, desktop_files, manual],
  )
endforeach

foreach name : ['help', 'languages']
  test(name, python,
    args: [files('../e2e/runner.py'), 'test_' + name],
    suite: 'e2e', env: packaging_env, protocol: 'tap', timeout: 900, priority: 1,
    depends: programs,
  )
endforeach
