# The app's parts that need no display.
# Each is built from its own sources alone, so a use of the toolkit there does not compile.
foreach subject, sources : {
  'playhead': ['../../src/app/widgets/playhead.c'],
  'scene-cache': [
    '../../src/app/sheet/opened-motion.c',
    '../../src/app/sheet/scene-cache.c',
    '../../src/app/sheet/scene-job.c',
    '../../src/app/sheet/scene-walk.c',
    '../../src/app/sheet/trail.c',
  ],
  'trail': ['../../src/app/sheet/trail.c'],
  'strip-solving': ['../../src/app/strip/strip-solving.c'],
}
  test(subject,
    executable('test-' + subject, 'test-@0@.c'.format(subject), sources,
      include_directories: '../../src/app',
      dependencies: [support_dep, document_dep]),
    suite: 'app', env: test_env, protocol: 'tap',
  )
endforeach

test('examples',
  executable('test-examples', 'test-examples.c', '../../src/app/gallery/examples.c', app_resources,
    include_directories: '../../src/app',
    dependencies: document_dep),
  suite: 'app', env: test_env, protocol: 'tap',
)

test('gallery', python,
  args: [e2e_runner, 'test_gallery'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)

test('cutting', python,
  args: [e2e_runner, 'test_cutting'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 1, depends: programs,
)

test('free-folds', python,
  args: [e2e_runner, 'test_free_folds'],
  suite: 'e2e', env: test_env, protocol: 'tap', timeout: 900, priority: 2, depends: programs,
)
