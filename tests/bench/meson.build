executable(
  'ttt-bench',
  files('baseline.c', 'bench.c', 'growth.c', 'limits.c', 'race.c'),
  dependencies: [libttt_dep, dependency('threads'), cc.find_library('m', required: false)],
)
