# Every build compiles the entry points; only the one that `run` sets up links libFuzzer.
fuzz_entry = static_library('fuzz-entry', 'fuzzer.c', dependencies: round_trip_dep)

if cc.get_id() == 'clang'
  executable('fuzzer',
    link_whole: fuzz_entry,
    link_args: '-fsanitize=fuzzer',
    dependencies: round_trip_dep,
    build_by_default: false,
  )
endif

test('seeds', executable('test-seeds', 'test-seeds.c', dependencies: round_trip_dep),
  suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 300,
)
