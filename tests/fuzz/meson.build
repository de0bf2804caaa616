fuzz_targets_dep = declare_dependency(
  link_with: static_library('fuzz-targets', 'paper-checks.c', 'targets.c', 'text-checks.c',
    dependencies: [papers_dep, round_trip_dep],
  ),
  dependencies: glib_dep,
)

# Every build compiles the entry points; only the one that `run` sets up links libFuzzer.
fuzz_entry = static_library('fuzz-entry', 'fuzzer.c', dependencies: glib_dep)

if cc.get_id() == 'clang'
  executable('fuzzer',
    link_whole: fuzz_entry,
    link_args: '-fsanitize=fuzzer',
    dependencies: fuzz_targets_dep,
    build_by_default: false,
  )
endif

test('seeds', executable('test-seeds', 'test-seeds.c', dependencies: fuzz_targets_dep),
  suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 300,
)
