# Printing, against a mock of the print portal.
printing_env = test_env
printing_env.set('PYTHONPATH', meson.current_source_dir())

test('portal', python,
  args: [e2e_runner, 'test_portal'],
  suite: 'printing', env: printing_env, protocol: 'tap', timeout: 900, priority: 1,
  depends: programs,
)
